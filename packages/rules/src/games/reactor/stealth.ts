import type { Seat } from '../../index.ts';
import type { Draft } from './draft.ts';
import { distance, type Hex } from './hex.ts';
import { SENSOR_RANGE } from './map.ts';
import { seekingSide } from './options.ts';
import type { Giveaway } from './types.ts';
import { figureOf } from './view.ts';

/** Shows a Casket for good, with its charges. Its route stays secret until the game is over. */
export function reveal(draft: Draft, seat: Seat, by: Giveaway): void {
  if (!draft.casket(seat).hidden) return;
  draft.setCasket(seat, { hidden: false });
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
    if (draft.state.mission === 'two-saboteurs') draft.tell(seat, { type: 'caught' });
  }
}

export function scan(draft: Draft, seat: Seat, hex: Hex): void {
  const found = uncaughtWithin(draft, hex, draft.state.options.scanRadius);
  draft.tell(seat, { type: 'scanned', hex, found: found.length > 0 });
  catchAll(draft, found, 'scan');
}

/** Puts a Casket on another hex. The sensors look after every step of either side. */
export function moveTo(draft: Draft, seat: Seat, hex: Hex, type: 'stepped' | 'blinked'): void {
  const { hex: from, moved, sp } = draft.body(seat);
  const { trail, hidden } = draft.casket(seat);
  draft.setBody(seat, { hex, moved: moved + distance(from, hex) });
  draft.setCasket(seat, { trail: [...trail, { hex, round: draft.state.round, hidden }] });
  draft.tell(seat, { type, hex, sp });
  catchAll(draft, uncaughtWithin(draft, draft.body(seekerIn(draft)).hex, SENSOR_RANGE), 'sensor');
}
