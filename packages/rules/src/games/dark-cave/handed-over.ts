import type { Chance } from '../../chance.ts';
import { at, without } from '../../list.ts';
import { cardsOf } from '../../tunnels/cards.ts';
import { cardOfShape } from '../../tunnels/index.ts';
import type { Card, CaveView, Event } from './types.ts';

/**
 * For each other seat, the cards that this one drew, gave up in a swap, and has not seen played since. A card that was
 * put face down meanwhile may have been one of them, which is left to chance. No event names the cards of the deal.
 */
export function handedOver({ seat: me, shared, own }: CaveView, events: readonly Event[], chance: Chance): Card[][] {
  const held = shared.handSizes.map((): Card[] => []);
  if (!events.some((event) => event.type === 'saw-cards' && event.how === 'swapped')) return held;

  for (const event of events) {
    if (event.type === 'saw-cards' && event.how !== 'lost') at(held, me).push(...event.cards);
    else if (event.type === 'laid') held[event.seat] = without(at(held, event.seat), [cardOfShape(event.shape)]);
    else if (event.type === 'played') {
      const { seat, card, target } = event;
      held[seat] = without(at(held, seat), [card]);
      if (card !== 'swap' || target.kind !== 'seat') continue;
      held[me] = without(at(held, me), own.lost);
      [held[seat], held[target.seat]] = [at(held, target.seat), at(held, seat)];
      // What this seat got is told in full by the next event.
      if (seat === me || target.seat === me) held[me] = [];
    } else if ((event.type === 'discarded' || event.type === 'lost-card') && event.seat !== me) {
      const size = Math.max(1, at(shared.handSizes, event.seat));
      const count = event.type === 'discarded' ? event.count : 1;
      for (let gone = 0; gone < count; gone++) at(held, event.seat).splice(chance.below(size), 1);
    }
  }

  // A mod's card can move cards unannounced, so no more is claimed than the view leaves room for.
  let unseen = without(shared.content.levels.flatMap(cardsOf), [...cardsOf(shared.played), ...own.hand, ...own.lost]);
  return held.map((cards, seat) => {
    const kept = seat === me ? [] : without(cards, without(cards, unseen)).slice(0, at(shared.handSizes, seat));
    unseen = without(unseen, kept);
    return kept;
  });
}
