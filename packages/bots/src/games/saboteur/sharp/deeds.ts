import type { Event, Shared } from '@foolsgold/rules/saboteur';
import { Mine } from '../mine.ts';
import { CARD, pieceOf } from '../pieces.ts';

// An event is public and belongs to one position, so what is worked out for one seat serves all.
const known = new WeakMap<Event, readonly number[]>();

/**
 * For each card laid or brought down in this round, by how many cards it shortened the way to each goal.
 * It takes the moves back from the present table, one by one.
 */
export function gainsOf(shared: Shared, events: readonly Event[]): (event: Event) => readonly number[] {
  const changes = events.filter(({ type }) => type === 'laid' || type === 'collapsed' || type === 'goal-revealed');
  const first = changes.findIndex((event) => event.type !== 'goal-revealed' && !known.has(event));
  if (first >= 0) {
    const mine = new Mine(shared);
    let after = mine.distances();
    for (const event of changes.slice(first).toReversed()) {
      if (!('cell' in event)) continue;
      mine.put(mine.indexOf(event.cell), event.type === 'collapsed' ? pieceOf(event.shape) : undefined);
      if (event.type === 'goal-revealed') continue;
      const before = mine.distances();
      known.set(
        event,
        before.map((distance, goal) => (distance - (after[goal] ?? distance)) / CARD),
      );
      after = before;
    }
  }
  return (event) => known.get(event) ?? [];
}
