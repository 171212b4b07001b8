import { at, type Seat } from '@foolsgold/rules';
import { type Clan, type ClanSum, isSaboteur, tally, worksFor } from '@foolsgold/rules/dark-cave';
import type { VNode } from 'preact';
import { Icon } from '../../../shell/Icon.tsx';
import { Picture } from '../../../stage/Picture.tsx';
import { labelOf } from '../../tabletop/players.ts';
import { roleArt, roleBackArt } from '../art/index.ts';
import type { CaveScene } from '../scene.ts';
import { Emblem, Portrait, TokenIcon } from '../table/Figures.tsx';
import { thingName } from '../words/naming.ts';
import { t } from './page-words.ts';
import '../../tabletop/suspense.css';
import './reveal.css';

const CLANS: readonly Clan[] = ['yellow', 'blue'];

interface RevealProps {
  readonly scene: CaveScene;
}

function Worker({ scene, seat }: RevealProps & { readonly seat: Seat }): VNode {
  const { clan, role, gold, space } = at(scene.shared.dwarfs, seat);
  const saboteur = role !== null && isSaboteur(role);
  return (
    <li class="dc-worker" style={{ '--beat': seat }} data-mine={seat === scene.seat || undefined}>
      <span class="dc-flip">
        <Picture class="tn-face" of={roleBackArt} args={[clan]} />
        <Picture class="tn-face" of={roleArt} args={[role ?? clan]} />
        <Portrait seat={seat} clan={clan} />
      </span>
      <bdi>{labelOf(scene, seat)}</bdi>
      <span class="tt-later" data-says={saboteur ? 'saboteur' : undefined}>
        {t(saboteur ? 'saboteur' : 'loyal')}
      </span>
      {space === null ? (
        <b class="tt-later" role="img" aria-label={t('out.label', { gold })}>
          {t('out', { gold })} <TokenIcon name="gold" />
        </b>
      ) : (
        <span class="tt-later">{t('inside')}</span>
      )}
    </li>
  );
}

function Sum({ sum: { gold, rivals, score }, beat }: { readonly sum: ClanSum; readonly beat: number }): VNode {
  const terms = [
    ['', gold, t('sum.gold')],
    ['×', rivals, t('sum.rivals', { rivals })],
    ['=', score, t('sum.score', { score })],
  ] as const;
  return (
    <p class="dc-sum">
      {terms.map(([sign, value, unit], index) => (
        <span key={unit} class="tt-later" style={{ '--beat': beat + index }}>
          <i>{sign}</i> <b>{value}</b> <small>{unit}</small>
        </span>
      ))}
    </p>
  );
}

/** The clan cards turn over one by one, each side's sum is worked out, and then the winner is named. */
export function Reveal({ scene }: RevealProps): VNode {
  const { dwarfs } = scene.shared;
  const { clans, winner, byTieBreak } = tally(scene.shared);
  const mine = scene.own && worksFor(scene.own.role);
  const scores = CLANS.map((clan) => clans[clan].score);
  const sumsAt = dwarfs.length;

  return (
    <div class="tt-reveal" style={{ '--beat': sumsAt + 3 }}>
      <p class="tt-suspense" aria-hidden="true">
        {t('suspense')}
      </p>
      <div class="tt-verdict tt-later" data-clan={winner ?? undefined}>
        <h2>
          {winner && <Emblem clan={winner} />} {winner ? t('wins', { side: thingName(winner) }) : t('nobody')}
        </h2>
        <p>
          {winner && !byTieBreak && t('by-score', { most: Math.max(...scores), least: Math.min(...scores) })}{' '}
          {mine && winner && t(mine === winner ? 'you.won' : 'you.lost', { side: thingName(mine) })}{' '}
          {winner ? byTieBreak && t('tie-break') : t('nobody.why')}
        </p>
      </div>
      {CLANS.map((clan) => (
        <section key={clan} class="dc-team" data-clan={clan} data-won={clan === winner || undefined}>
          <h3>
            <Emblem clan={clan} /> {t('workers', { side: thingName(clan) })}
            {clan === winner && (
              <span class="tt-later">
                <Icon name="trophy" />
              </span>
            )}
          </h3>
          <ul class="plain">
            {clans[clan].workers.map((seat) => (
              <Worker key={seat} scene={scene} seat={seat} />
            ))}
            {clans[clan].workers.length === 0 && <li class="hint">{t('workers.none')}</li>}
          </ul>
          <Sum sum={clans[clan]} beat={sumsAt} />
        </section>
      ))}
    </div>
  );
}
