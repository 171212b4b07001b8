import { at } from '@foolsgold/rules';
import {
  cardOf,
  distance,
  figureAt,
  type Hex,
  isTaken,
  type Move,
  movesWith,
  type Outlook,
  routesFrom,
} from '@foolsgold/rules/reactor';

/** One way to get to a hex in this turn. */
export interface Leg {
  readonly hex: Hex;
  /** The hexes stepped on. */
  readonly route: readonly Hex[];
  /** Hexes moved in the whole turn by then. */
  readonly moved: number;
  /** The SP that are left there. */
  readonly sp: number;
  /** None, for staying put. */
  readonly first: Move | undefined;
}

/** Something to do with the rest of a turn. With no first move, the turn is over. */
export interface Plan {
  readonly first: Move | undefined;
  readonly worth: number;
}

/** The cheapest way to pay for some steps, and the card to begin with. */
export interface Fare {
  readonly sp: number;
  readonly card: string | undefined;
}

function fareOf({ field, seat, hand }: Outlook, steps: number): Fare {
  let owed = Math.max(0, steps - figureAt(field, seat).steps);
  let sp = 0;
  let first: string | undefined;
  const boosts = hand
    .map((name) => ({ name, card: cardOf(field.content, name) }))
    .filter(({ card }) => card.kind === 'action' && card.steps > 0 && card.burn + card.blink === 0)
    .sort((a, b) => b.card.steps - a.card.steps);
  for (const { name, card } of boosts) {
    const { steps: gain, cost } = card;
    if (Math.min(gain, owed) <= cost) continue;
    [owed, sp] = [Math.max(0, owed - gain), sp + cost];
    first ??= name;
  }
  return { sp: sp + owed, card: first };
}

/** The fare of no step, of one, and so on, as far as this turn can pay. */
export function faresOf(outlook: Outlook): Fare[] {
  const { sp } = figureAt(outlook.field, outlook.seat);
  const fares: Fare[] = [];
  for (let fare = fareOf(outlook, 0); fare.sp <= sp; fare = fareOf(outlook, fares.length)) fares.push(fare);
  return fares;
}

export function firstMoveOf(route: readonly Hex[], fares: readonly Fare[]): Move | undefined {
  const [card, hex] = [fares[route.length]?.card, route[0]];
  if (card) return { type: 'play', card, hex: null };
  return hex ? { type: 'step', hex } : undefined;
}

/** Every hex that this turn can reach without entering a shunned one, staying put first. */
export function legsOf(outlook: Outlook, isShunned: (hex: Hex) => boolean = () => false): Leg[] {
  const { field, seat, hand } = outlook;
  const me = figureAt(field, seat);
  const fares = faresOf(outlook);
  const legs: Leg[] = [];
  for (const [hex, route] of routesFrom(me.hex, fares.length - 1, (next) => isTaken(field, next) || isShunned(next))) {
    const [{ sp }, first] = [at(fares, route.length), firstMoveOf(route, fares)];
    legs.push({ hex, route, moved: me.moved + route.length, sp: me.sp - sp, first });
  }
  const teleport = hand.find((card) => cardOf(field.content, card).blink > 0);
  for (const first of teleport ? movesWith(outlook, teleport) : []) {
    if (first.type !== 'play' || first.hex === null || isShunned(first.hex)) continue;
    const sp = me.sp - cardOf(field.content, first.card).cost;
    legs.push({ hex: first.hex, route: [first.hex], moved: me.moved + distance(me.hex, first.hex), sp, first });
  }
  return legs;
}
