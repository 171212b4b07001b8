import { at, type Seat } from '@foolsgold/rules';
import type { Content, RoundResult } from '@foolsgold/rules/saboteur';
import { type Cell, pointOf, START } from '@foolsgold/rules/tunnels';
import type { VNode } from 'preact';
import { Picture } from '../../../stage/Picture.tsx';
import { labelOf } from '../../tabletop/players.ts';
import { nuggetArt, nuggetBackArt, tileArt } from '../art/index.ts';
import { linksOf } from '../mine/survey.ts';
import type { MineScene } from '../scene.ts';
import { GoalFace, Portrait, RoleFace, Token } from '../table/Figures.tsx';
import { thingName } from '../words/naming.ts';
import { describeEvent, describeFinish } from '../words/story.ts';
import { gainOf, nuggetsOf, partiesOf, sumOf } from './accounts.ts';
import { t } from './page-words.ts';
import './summary.css';

/** In Saboteur 2 the prize is this less the number of winners, and at least 1. */
const PRIZE_BASE = 6;

interface RoundProps {
  readonly scene: MineScene;
  readonly round: number;
}

/** The finished mine, small, with every goal face up. */
function OldMine({
  result: { tiles, goals },
  content,
}: {
  readonly result: RoundResult;
  readonly content: Content;
}): VNode {
  const cells = Object.keys({ ...tiles, ...goals });
  const [xs, ys] = [cells.map((cell) => pointOf(cell).x), cells.map((cell) => pointOf(cell).y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const faceOf = (cell: Cell): VNode => {
    const [goal, shape] = [goals[cell], tiles[cell]];
    if (goal !== undefined) return <GoalFace goal={goal} shape={shape ?? content.goals[goal]} />;
    return (
      <Picture of={tileArt} args={[shape ?? content.start, { seed: 0, kind: cell === START ? 'start' : 'path' }]} />
    );
  };
  return (
    <div
      class="sb-old-mine"
      role="img"
      aria-label={t('mine')}
      style={{ '--columns': Math.max(...xs) - left + 1, '--rows': Math.max(...ys) - top + 1 }}
    >
      {cells.map((cell) => (
        <span
          key={cell}
          style={{ gridArea: `${pointOf(cell).y - top + 1} / ${pointOf(cell).x - left + 1}` }}
          data-dark={linksOf(tiles).get(cell)?.linked.length === 0 || undefined}
        >
          {faceOf(cell)}
        </span>
      ))}
    </div>
  );
}

function Member({ scene, round, seat }: RoundProps & { readonly seat: Seat }): VNode {
  const result = at(scene.shared.results, round - 1);
  const { won, gold: share, nuggets: count } = at(result.shares, seat);
  const sum = sumOf(result, seat);
  const gold = sum ? gainOf(scene, round, seat) : share;
  const nuggets = nuggetsOf(scene, round, seat);
  const worth = nuggets?.reduce((sum, value) => sum + value, 0);
  return (
    <li data-mine={seat === scene.seat || undefined}>
      <Portrait seat={seat} />
      <bdi>{labelOf(scene, seat)}</bdi>
      {(gold > 0 || sum || (won && count === 0)) && (
        <b role="img" aria-label={t('gain', { gold })}>
          {gold < 0 ? `−${-gold}` : `+${gold}`}
          <Token name="gold" />
        </b>
      )}
      {sum && <small>({sum})</small>}
      {count > 0 && (
        <b role="img" aria-label={worth ? t('gain', { gold: worth }) : t('gain.cards', { count })}>
          {worth && `+${worth}`}
          {Array.from({ length: count }, (_, index) =>
            nuggets ? (
              <Picture key={index} class="tn-face" of={nuggetArt} args={[at(nuggets, index)]} />
            ) : (
              <Picture key={index} class="tn-face" of={nuggetBackArt} args={[]} />
            ),
          )}
        </b>
      )}
    </li>
  );
}

function OwnGain({ scene, round, seat }: RoundProps & { readonly seat: Seat }): VNode {
  const gold = gainOf(scene, round, seat);
  const isSecret = scene.shared.ending === null && (nuggetsOf(scene, round, seat)?.length ?? 0) > 0;
  return (
    <p class="sb-own-gain" data-paid={gold > 0 || undefined}>
      <b>{t(gold < 0 ? 'you.robbed' : 'you.got', { gold: Math.abs(gold) })}</b> {isSecret && t('you.secret')}
    </p>
  );
}

/** Who was what in a finished round, what each got, and why. */
export function RoundSummary({ scene, round }: RoundProps): VNode {
  const { results, content } = scene.shared;
  const result = at(results, round - 1);
  const winners = result.shares.filter(({ won }) => won).length;
  const paysNuggets = content.nuggets.length > 0;
  return (
    <div class="sb-summary">
      <header>
        <h2>{t(result.finisher === null ? 'headline.lost' : 'headline.found', { round })}</h2>
        <p>
          {describeFinish(result, scene)}{' '}
          {paysNuggets
            ? !result.roles.includes('saboteur') && t('no-saboteur')
            : t('prize', { winners, prize: Math.max(1, PRIZE_BASE - winners) })}
        </p>
        {scene.seat !== null && <OwnGain scene={scene} round={round} seat={scene.seat} />}
        {result.thefts.map(({ thief, victim }) => (
          <p key={thief} class="sb-theft">
            <Token name="theft" /> {describeEvent({ type: 'stole', seat: thief, from: victim }, scene)}
          </p>
        ))}
      </header>
      <ul class="sb-parties plain">
        {partiesOf(result).map(({ role, won, reason, seats }) => (
          <li key={role + reason} class="sb-party" data-won={won || undefined}>
            <RoleFace role={role} />
            <p>
              <b>{thingName(role)}</b> {reason}
            </p>
            <ul class="plain">
              {seats.map((seat) => (
                <Member key={seat} scene={scene} round={round} seat={seat} />
              ))}
            </ul>
          </li>
        ))}
      </ul>
      <OldMine result={result} content={content} />
    </div>
  );
}
