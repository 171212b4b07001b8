import { without } from '../../list.ts';
import type { Seat } from '../../seat.ts';
import { cardOfShape } from '../../tunnels/index.ts';
import type { Card, Event, MineView } from './types.ts';

/** What a seat can tell of another's cards from this round's events. */
export interface Recalled {
  /** How many it has put down unseen. */
  discards: number;
  /** Cards that it was seen to get in a swap and has not played. It holds them, or has discarded them. */
  got: Card[];
}

export function recall({ seat, shared, own }: MineView, events: readonly Event[]): Recalled[] {
  const seats = shared.handSizes.map((): Recalled => ({ discards: 0, got: [] }));
  const change = (holder: Seat, to: (got: Card[]) => Card[]): void => {
    const recalled = seats[holder];
    if (recalled) recalled.got = to(recalled.got);
  };
  for (const event of events.slice(events.findLastIndex(({ type }) => type === 'round-began') + 1)) {
    if (event.type === 'saw-cards') change(seat, (got) => [...(event.how === 'drawn' ? got : []), ...event.cards]);
    else if (event.type === 'laid') change(event.seat, (got) => without(got, [cardOfShape(event.shape)]));
    else if (event.type === 'discarded') {
      const recalled = seats[event.seat];
      if (recalled) recalled.discards += event.count;
    } else if (event.type === 'played') {
      change(event.seat, (got) => without(got, [event.card]));
      if (event.card !== 'swap' || event.target.kind !== 'seat') continue;
      // Only what the seat itself hands over is sure to be in the hand. Its discards are not told in order.
      const given = without(seats[seat]?.got ?? [], own.lost);
      const pair = [event.seat, event.target.seat];
      for (const holder of pair) change(holder, () => (pair.includes(seat) && holder !== seat ? given : []));
    }
  }
  return seats;
}
