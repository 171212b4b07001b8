import type { Seat } from '../../index.ts';
import type { Draft } from './draft.ts';
import { searchRangeOf } from './figures.ts';
import { distance, type Hex } from './hex.ts';
import { SENSOR_RANGE, waysFrom } from './map.ts';
import { isManhunt, seekingSide } from './options.ts';
import type { Giveaway } from './types.ts';
import { figureOf } from './view.ts';

/** Shows a Casket for good, with its charges. Its route stays secret until the game is over. */
export function reveal(draft: Draft, seat: Seat, by: Giveaway): void {
  if (!draft.casket(seat).hidden) return;
  draft.setCasket(seat, { hidden: false, revealed: { round: draft.state.round, by } });
  const charges = draft.state.charges.flatMap((charge) => (charge.by === seat ? [charge.reactor] : []));
  draft.tell(seat, { type: 'revealed', by, figure: figureOf(draft.casket(seat), draft.body(seat)), charges });
}

export function seekerIn({ state }: Draft): Seat {
  return state.caskets.findIndex(({ side }) => side === seekingSide(state));
}

function uncaughtWithin(draft: Draft, centre: Hex, range: number): Seat[] {
  const seeker = seekerIn(draft);
  return draft.standing.filter(
    (seat) => seat !== seeker && !draft.casket(seat).caught && distance(draft.body(seat).hex, centre) <= range,
  );
}

function catchAll(draft: Draft, seats: readonly Seat[], by: 'sensor' | 'scan'): void {
  for (const seat of seats) {
    reveal(draft, seat, by);
    draft.setCasket(seat, { caught: true });
    if (isManhunt(draft.state)) draft.tell(seat, { type: 'caught' });
  }
}

export function scan(draft: Draft, seat: Seat, hex: Hex): void {
  const found = uncaughtWithin(draft, hex, draft.state.options.scanRadius);
  draft.tell(seat, { type: 'scanned', hex, found: found.length > 0 });
  catchAll(draft, found, 'scan');
}

/** Whom the sensors find now that this Casket has moved. */
function sensedAfter(draft: Draft, mover: Seat): Seat[] {
  const seeker = seekerIn(draft);
  const post = draft.body(seeker).hex;
  if (mover === seeker) return uncaughtWithin(draft, post, searchRangeOf(draft.state));
  const near = uncaughtWithin(draft, post, SENSOR_RANGE);
  return draft.state.options.sensors === 'motion' ? near.filter((seat) => seat === mover) : near;
}

/** Puts a Casket on another hex. A step never meets a hidden Casket, since one that is next to the seeker is found. */
export function moveTo(draft: Draft, seat: Seat, hex: Hex, type: 'stepped' | 'blinked'): void {
  const { hex: from, moved, sp } = draft.body(seat);
  const { trail, hidden } = draft.casket(seat);
  draft.setBody(seat, { hex, moved: moved + distance(from, hex) });
  draft.setCasket(seat, { trail: [...trail, { hex, round: draft.state.round, hidden }] });
  draft.tell(seat, { type, hex, sp });
  catchAll(draft, sensedAfter(draft, seat), 'sensor');
}

/**
 * A teleport may be aimed at a hidden Casket, and a refusal would give that away for free. So it finds the Casket,
 * and comes down beside it on the near side, or where it began if there is no room.
 */
export function blink(draft: Draft, seat: Seat, aim: Hex): void {
  const from = draft.body(seat).hex;
  const beside = waysFrom(aim)
    .filter((hex) => distance(from, hex) <= distance(from, aim))
    .sort((a, b) => distance(from, a) - distance(from, b));
  for (const hex of [aim, ...beside]) {
    if (draft.standing.every((other) => draft.body(other).hex !== hex)) return moveTo(draft, seat, hex, 'blinked');
    catchAll(draft, uncaughtWithin(draft, hex, 0), 'sensor');
  }
  moveTo(draft, seat, from, 'blinked');
}
