import { at, type Seat } from '../../index.ts';
import { encounterNamed, eventNamed, type Hooks, type Parts, possessionNamed } from './parts.ts';
import type { Blow, Creature, Hero, Prey, Shared } from './types.ts';

export const FULL_LIFE = 100;

export function heroAt(board: Shared, seat: Seat): Hero {
  return at(board.heroes, seat);
}

export function isAlive(board: Shared, seat: Seat): boolean {
  return heroAt(board, seat).life > 0;
}

export function seatsOf({ heroes }: Shared): Seat[] {
  return heroes.map((_, seat) => seat);
}

export function living(board: Shared): Seat[] {
  return seatsOf(board).filter((seat) => isAlive(board, seat));
}

export function rivalsOf(board: Shared, seat: Seat): Seat[] {
  return living(board).filter((other) => other !== seat);
}

/** Whether it must yet die. */
export function isFoe({ life, guards }: Creature): boolean {
  return life > 0 && guards === null;
}

export function foes({ creatures }: Pick<Shared, 'creatures'>): Creature[] {
  return creatures.filter(isFoe);
}

/** The living, and the dead who play a creature. */
export function players(board: Shared): Seat[] {
  return seatsOf(board).filter((seat) => isAlive(board, seat) || foes(board).some((foe) => foe.seat === seat));
}

/** The blows that have been revealed and can still be answered. */
export function pending({ stack }: Shared): Blow[] {
  return stack.filter(({ face, landed, foiled }) => face !== 'down' && !landed && foiled === null);
}

export function faceDown({ stack }: Shared): Blow[] {
  return stack.filter(({ face }) => face === 'down');
}

export function isVictim({ strikes }: Shared, seat: Seat): boolean {
  return strikes.some(({ victim }) => victim === seat);
}

/** All that share the highest measure, in the order given. */
export function highest<Item>(items: readonly Item[], measure: (item: Item) => number): Item[] {
  const most = Math.max(...items.map(measure));
  return items.filter((item) => measure(item) === most);
}

/** The one with the highest measure, unless it is shared. */
export function soleHighest<Item>(items: readonly Item[], measure: (item: Item) => number): Item | undefined {
  const top = highest(items, measure);
  return top.length === 1 ? top[0] : undefined;
}

/** Whom a rule of attack picks now. A tie goes against the earlier initiative. */
export function preyOf(board: Shared, prey: Prey): Seat[] {
  const { initiative, stack } = board;
  if (prey === 'nobody' || initiative.length === 0) return [];
  if (prey === 'everyone') return [...initiative];
  if (prey === 'front-half') return initiative.slice(0, Math.ceil(board.heroes.length / 2));
  if (typeof prey === 'number') return [at(initiative, (prey - 1) % initiative.length)];
  const hits = stack.filter(({ seat, damage }) => damage > 0 && isAlive(board, seat));
  const dealt = (seat: Seat): number => hits.reduce((sum, hit) => sum + (hit.seat === seat ? hit.damage : 0), 0);
  const measures: Record<typeof prey, (seat: Seat) => number> = {
    last: (seat) => initiative.indexOf(seat),
    'first-hitter': (seat) => Number(hits[0]?.seat === seat),
    hardest: dealt,
    softest: (seat) => -dealt(seat),
    leader: (seat) => heroAt(board, seat).prestige,
    weakest: (seat) => -heroAt(board, seat).life,
    richest: (seat) => heroAt(board, seat).items.length,
  };
  return highest(initiative, measures[prey]).slice(0, 1);
}

export function isFoggy(parts: Parts, { encounter }: Shared): boolean {
  return eventNamed(parts, encounter?.event)?.veils === true;
}

/** The hooks that apply now, each with its holder, in the order in which they run. */
export function inForce(parts: Parts, board: Shared): [Hooks, Seat | null][] {
  const found: [Hooks, Seat | null][] = [];
  const add = (hooks: Hooks<Seat> | Hooks<null> | undefined, holder: Seat | null): void => {
    if (hooks) found.push([hooks as Hooks, holder]);
  };
  board.heroes.forEach(({ items, effects }, seat) => {
    for (const item of items) add(possessionNamed(parts, item)?.held, seat);
    for (const { id } of effects) add(parts.get(id)?.lasting, seat);
  });
  add(eventNamed(parts, board.encounter?.event), null);
  add(encounterNamed(parts, board.encounter?.rule), null);
  return found;
}
