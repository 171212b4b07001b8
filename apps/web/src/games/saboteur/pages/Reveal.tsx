import { at, type Seat } from '@foolsgold/rules';
import { goldIn } from '@foolsgold/rules/saboteur';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Choice } from '../../../shell/Choice.tsx';
import { Icon } from '../../../shell/Icon.tsx';
import { listOf } from '../../../shell/words.ts';
import { labelOf, nameOf } from '../../tabletop/players.ts';
import type { MineScene } from '../scene.ts';
import { Emblem, Portrait } from '../table/Figures.tsx';
import { thingName } from '../words/naming.ts';
import { gainOf } from './accounts.ts';
import { t } from './page-words.ts';
import { RoundSummary } from './RoundSummary.tsx';
import '../../tabletop/suspense.css';
import './reveal.css';

/** Beats between one round's column and the next. */
const COLUMN_BEATS = 2;

function verdictOf(scene: MineScene, winners: readonly Seat[]): string {
  const count = winners.length;
  if (count === 0 || count === scene.players.length) return t('wins.all');
  if (scene.seat !== null && winners.includes(scene.seat)) return t('wins.you', { count });
  return t('wins', { count, names: listOf(winners.map((seat) => nameOf(scene, seat))) });
}

/** Each round's gold is counted out in turn, then the totals, and then the winner is named. */
export function Reveal({ scene }: { readonly scene: MineScene }): VNode {
  const { results, purses, ending } = scene.shared;
  const totals = (purses ?? []).map(goldIn);
  const most = Math.max(...totals);
  const ranking = [...totals.keys()].sort((a, b) => at(totals, b) - at(totals, a));
  const winners = scene.outcome?.winners ?? [];
  const rounds = results.map((_, index) => index + 1);
  const [round, setRound] = useState(results.length);

  return (
    <div class="tt-reveal sb-reveal" style={{ '--beat': (rounds.length + 1) * COLUMN_BEATS }}>
      <p class="tt-suspense" aria-hidden="true">
        {t('suspense')}
      </p>
      <div class="tt-verdict tt-later">
        <h2>{verdictOf(scene, winners)}</h2>
        <p>
          {t('wins.with', { gold: most })} {ending === 'stopped' && t('wins.stopped')}
        </p>
      </div>
      <table class="sb-standings" aria-label={t('standings')}>
        <thead>
          <tr>
            <th scope="col">{t('player')}</th>
            {rounds.map((each) => (
              <th key={each} scope="col">
                {t('round', { round: each })}
              </th>
            ))}
            <th scope="col">{t('total')}</th>
          </tr>
        </thead>
        <tbody>
          {ranking.map((seat, place) => (
            <tr
              key={seat}
              style={{ '--climb': seat - place }}
              data-mine={seat === scene.seat || undefined}
              data-won={winners.includes(seat) || undefined}
            >
              <th scope="row">
                <span>
                  <Portrait seat={seat} />
                  <bdi>{labelOf(scene, seat)}</bdi>
                </span>
              </th>
              {results.map(({ roles }, index) => (
                <td key={index} style={{ '--beat': index * COLUMN_BEATS }}>
                  <span class="tt-later" title={thingName(at(roles, seat))}>
                    <Emblem role={at(roles, seat)} />
                    <span class="visually-hidden">{thingName(at(roles, seat))}</span> {gainOf(scene, index + 1, seat)}
                  </span>
                </td>
              ))}
              <td style={{ '--beat': rounds.length * COLUMN_BEATS }}>
                <b class="tt-later">
                  {winners.includes(seat) && most > 0 && <Icon name="trophy" />} {totals[seat]}
                </b>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {round > 0 && (
        <div class="sb-rounds stack tt-later">
          {rounds.length > 1 && (
            <Choice
              label={t('rounds')}
              value={round}
              options={rounds.map((value) => ({ value, label: t('round', { round: value }) }))}
              onChange={setRound}
            />
          )}
          <RoundSummary scene={scene} round={round} />
        </div>
      )}
    </div>
  );
}
