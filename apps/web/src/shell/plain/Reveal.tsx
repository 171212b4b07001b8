import type { VNode } from 'preact';
import { labelOf, nameOf } from '../../games/tabletop/players.ts';
import type { Scene } from '../game-page.ts';
import { Icon } from '../Icon.tsx';
import { listOf } from '../words.ts';
import { Facts, factsAt } from './Facts.tsx';
import { Tracks } from './Middle.tsx';
import { Art, CardBack, Face, SmallTrack, stepLines } from './Pieces.tsx';
import { type Modded, spreadOf } from './spread.ts';
import { tellingOf } from './telling.ts';
import { t } from './words.ts';
import '../../games/tabletop/suspense.css';
import './reveal.css';

/** However many sit at the table, the roles have turned over after this many beats. */
const MOST_BEATS = 6;

/** The roles turn over one by one, and then the winners are named. */
export function Reveal({ modded, scene }: { readonly modded: Modded; readonly scene: Scene }): VNode {
  const spread = spreadOf(modded, scene);
  const { names } = tellingOf(scene);
  const { winners = [], scores = [] } = scene.outcome ?? {};
  const bySeat = Array.isArray(scores) ? (scores as number[]) : undefined;
  // A point for each winner and none for the others says nothing more.
  const hasPoints = bySeat?.some((score, seat) => score !== Number(winners.includes(seat)));
  const beats = spread?.seats.some(({ role }) => role) ? Math.min(MOST_BEATS, names.length) : 0;
  const won = t('won', { count: winners.length, names: listOf(winners.map((seat) => nameOf(scene, seat))) });
  return (
    <div class="pl-reveal" style={{ '--beat': beats, '--last': beats }}>
      <div class="pl-banner tt-later" data-pictured={spread?.backdrop && ''}>
        {spread?.backdrop && <Art class="pl-backdrop" svg={spread.backdrop} />}
        <h2>{spread?.result ?? won}</h2>
        {spread && <Tracks tracks={spread.tracks.map((track) => ({ ...track, at: undefined }))} />}
        {!bySeat && <Facts value={scores} names={names} />}
      </div>
      <ul class="plain" aria-label={t('players')}>
        {names.map((_, seat) => {
          const { role, steps = [] } = spread?.seats[seat] ?? {};
          const facts = !spread && factsAt(scene.shared, modded.mod.perSeat ?? [], seat);
          const hasWon = winners.includes(seat);
          return (
            <li key={seat} data-won={hasWon || undefined} style={{ '--beat': (seat * beats) / names.length }}>
              <span class="pl-turning">
                {role && <CardBack />}
                {role && <Art class="pl-later" svg={role.svg} />}
                <Face seat={seat} />
              </span>
              <div>
                <p class="pl-name">
                  <bdi>{labelOf(scene, seat)}</bdi>
                  {hasWon && (
                    <span class="pl-cup" role="img" aria-label={t('winner')}>
                      <Icon name="trophy" />
                    </span>
                  )}
                </p>
                <p class="pl-later hint">
                  {[role?.name, hasPoints && t('score', { score: bySeat?.[seat] ?? 0 })].filter(Boolean).join(' · ')}
                  <span class="visually-hidden"> {stepLines(steps).join(', ')}</span>
                </p>
                <div class="pl-later">
                  {facts ? <Facts value={facts} names={names} /> : <SmallTrack steps={steps} />}
                </div>
              </div>
            </li>
          );
        })}
      </ul>
    </div>
  );
}
