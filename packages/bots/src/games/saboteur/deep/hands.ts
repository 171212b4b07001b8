import { at, type Chance, type Seat } from '@foolsgold/rules';
import type { Part } from './model/cast.ts';
import { HINDRANCES, type Kind } from './model/kinds.ts';
import type { Round, World } from './model/round.ts';

const GRAIN = 2 ** 30;
/** The exchanges that are tried for each card. */
const STIRS = 4;
/** How likely a seat is to hold a card that it would have played, against any other. It may have drawn one since. */
const UNPLAYED = 0.12;
/** A card of the highest promise is e to the power of this times less likely to be discarded than a useless one. */
const THRIFT = 4;

/** A hand, a seat's discards or the pile, and how well each card fits there. */
interface Place {
  readonly cards: Kind[];
  fit(kind: Kind): number;
}

/** What the real position shows of the cards. */
export interface Clues {
  /** At the real position. */
  readonly round: Round;
  /** The cards that would carry the tunnel on. */
  readonly wanted: ReadonlySet<Kind>;
  /** The seats whose cards must stay as they are, because some of them are known. */
  readonly known: ReadonlySet<Seat>;
}

function fitInHand({ round, wanted }: Clues, seat: Seat, { zeal }: Part): Place['fit'] {
  const { repute, fronts } = round;
  const front = at(fronts, seat) & HINDRANCES;
  const hasIdled = front === 0 && zeal > 0 && repute.idled(seat) > 0;
  const hasWaited = repute.waited(seat) > 0;
  return (kind) => ((hasIdled && wanted.has(kind)) || (hasWaited && kind.removes & front) ? UNPLAYED : 1);
}

/**
 * Moves the unseen cards of a world to where they are likely to be, by Metropolis's walk. A seat has discarded what its
 * role has least use for, a digger who passes cannot go on, and a seat that sits with a broken tool cannot mend it.
 */
export function withLikelyCards(world: World, setAside: readonly Kind[], clues: Clues, chance: Chance): World {
  const [hands, lost] = [world.hands.map((cards) => [...cards]), world.lost.map((cards) => [...cards])];
  const pile = [...world.pile];
  const places: Place[] = [pile, [...setAside]].map((cards) => ({ cards, fit: () => 1 }));
  world.parts.forEach((part, seat) => {
    if (clues.known.has(seat)) return;
    places.push(
      { cards: at(hands, seat), fit: fitInHand(clues, seat, part) },
      { cards: at(lost, seat), fit: ({ promises }) => Math.exp(-THRIFT * (promises[part.rank] ?? 0)) },
    );
  });
  const slots = places.flatMap((place) => place.cards.map((_, index) => ({ place, index })));
  for (let time = 0; time < STIRS * slots.length; time++) {
    const [one, other] = [chance.pick(slots), chance.pick(slots)];
    const [first, second] = [at(one.place.cards, one.index), at(other.place.cards, other.index)];
    const before = one.place.fit(first) * other.place.fit(second);
    if (one.place.fit(second) * other.place.fit(first) * GRAIN <= before * chance.below(GRAIN)) continue;
    one.place.cards[one.index] = second;
    other.place.cards[other.index] = first;
  }
  return { ...world, hands, lost, pile };
}
