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

/** The cheapest way to pay for so many steps, and the card to begin with. */
function fareOf({ field, seat, hand }: Outlook, steps: number): { sp: number; card: string | undefined } {
  let owed = Math.max(0, steps - figureAt(field, seat).steps);
  let sp = 0;
  let first: string | undefined;
  const boosts = hand
    .map((name) => ({ name, ...cardOf(field.content, name) }))
    .filter(({ kind, steps: gain, burn, blink }) => kind === 'action' && gain > 0 && burn + blink === 0)
    .sort((a, b) => b.steps - a.steps);
  for (const { name, steps: gain, cost } of boosts) {
    if (Math.min(gain, owed) <= cost) continue;
    [owed, sp] = [Math.max(0, owed - gain), sp + cost];
    first ??= name;
  }
  return { sp: sp + owed, card: first };
}

/** Every hex that this turn can reach without entering a shunned one, staying put first. */
export function legsOf(outlook: Outlook, isShunned: (hex: Hex) => boolean = () => false): Leg[] {
  const { field, seat, hand } = outlook;
  const me = figureAt(field, seat);
  const fares: ReturnType<typeof fareOf>[] = [];
  for (let fare = fareOf(outlook, 0); fare.sp <= me.sp; fare = fareOf(outlook, fares.length)) fares.push(fare);

  const legs: Leg[] = [];
  for (const [hex, route] of routesFrom(me.hex, fares.length - 1, (next) => isTaken(field, next) || isShunned(next))) {
    const [{ sp = 0, card } = {}, step] = [fares[route.length], route[0]];
    const first: Move | undefined = card
      ? { type: 'play', card, hex: null }
      : step
        ? { type: 'step', hex: step }
        : undefined;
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
