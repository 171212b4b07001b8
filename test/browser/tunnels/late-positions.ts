// Crowded positions for the rigged server, dug anew from `SEED` out of each game's own path cards.
import { type Chance, type Game, type GameTypes, seededChance } from '../../../packages/rules/src/index.ts';
import { openScenario } from '../../../packages/rules/src/scenario/index.ts';
import { played } from '../../../apps/web/src/games/tabletop/test/playing.ts';
import * as tunnels from '../../../packages/rules/src/tunnels/index.ts';

const { clashes, demandsOn, EDGES, isOpen, makeSpace, neighbour, parseShape, pointOf, START, turned } = tunnels;

type Tiles = Record<string, string>;

interface Dig {
  readonly cards: readonly string[];
  readonly isFree: (cell: string) => boolean;
  /** The cells that the digging takes turns to head for. */
  readonly towards: readonly string[];
  readonly count: number;
}

function chanceFor(name: string): Chance {
  return seededChance(`${process.env.SEED ?? ''} ${name}`);
}

function gap(a: string, b: string): number {
  return Math.hypot(pointOf(a).x - pointOf(b).x, pointOf(a).y - pointOf(b).y);
}

/** Lays each card on the open end nearest to where it is headed, if it fits there. */
function dig({ cards, isFree, towards, count }: Dig, chance: Chance): Tiles {
  const tiles: Tiles = { [START]: 'NESW' };
  for (let tries = 0; Object.keys(tiles).length <= count; tries++) {
    if (tries > 50 * count) throw new Error('The digging has run out of open ends.');
    const heading = towards[Object.keys(tiles).length % towards.length]!;
    const [cell] = Object.keys(tiles)
      .flatMap((from) => EDGES.filter((edge) => isOpen(tiles, from, edge)).map((edge) => neighbour(from, edge)))
      .filter((end) => !(end in tiles) && isFree(end))
      .sort((a, b) => gap(a, heading) - gap(b, heading))
      .slice(Math.floor(tries / (10 * count)));
    const card = chance.pick(cards);
    const shape = chance.pick([card, turned(card)]);
    if (cell && clashes(parseShape(shape), demandsOn(tiles, cell)).length === 0) tiles[cell] = shape;
  }
  delete tiles[START];
  return tiles;
}

function spacesOf(cell: string, text: string): string[] {
  const shape = parseShape(text);
  return shape.spaces.map((_, index) => makeSpace(cell, shape, index));
}

const times = <Value>(count: number, value: Value): Value[] => Array.from({ length: count }, () => value);

const CAVE_CARDS = ['NESW', 'NES+hole', 'NEW', 'NE-SW', 'NW-E+ladder', 'NE-W+vein', 'NS+bridge/EW', 'N-E-.+tunnel-S-W'];

/** Eight laden dwarfs, most of them on two cards of a cave that is dug towards two corners. Only seat 0 holds cards. */
export function lateCave(hand: readonly string[], deck: readonly string[]) {
  const goals = { '3,-3': 'exit', '-3,-3': 'hole', '-3,3': 'ladder', '3,3': 'vein' };
  const plan = { cards: CAVE_CARDS, isFree: (cell: string) => !(cell in goals), towards: ['4,-5', '-4,5'], count: 22 };
  const tiles = dig(plan, chanceFor('cave'));
  const [crowded = []] = Object.entries(tiles)
    .sort(([a], [b]) => gap(a, START) - gap(b, START))
    .map(([cell, text]) => spacesOf(cell, text))
    .filter((spaces) => spaces.length > 1);
  return {
    goals,
    tiles,
    roles: ['blue', 'yellow', 'blue', 'yellow', 'blue', 'yellow', 'blue-saboteur', 'yellow-saboteur'],
    dwarfs: [...times(5, START), crowded[0], crowded[0], crowded.at(-1)],
    gold: [12, ...times(7, 10)],
    tools: [['boots', 'axe'], ...times(7, ['boots', 'axe', 'axe', 'axe'])],
    hands: [hand, ...times(7, [])],
    deck,
  };
}

/** Short of the goals: the first edition's mine is fenced in, and the second's sprawls on every side. */
const MINES = {
  fenced: {
    isFree: (cell: string) => pointOf(cell).x >= 0 && pointOf(cell).x < 7 && Math.abs(pointOf(cell).y) <= 2,
    towards: ['7,-2', '7,2'],
    count: 16,
  },
  sprawling: {
    isFree: (cell: string) => pointOf(cell).x < 7 || Math.abs(pointOf(cell).y) > 3,
    towards: ['9,-5', '7,5', '-4,0'],
    count: 30,
  },
};

/** Everyone but seat 0 has `burdens` in front of them, and no cards. */
export function lateMine(kind: keyof typeof MINES, seats: number, hand: readonly string[], burdens: readonly string[]) {
  const plan = { cards: ['NESW', 'NES', 'NEW', 'NESW', 'EW'], ...MINES[kind] };
  return {
    tiles: dig(plan, chanceFor('mine')),
    gold: times(seats, 12),
    tools: [[], ...times(seats - 1, burdens)],
    hands: [hand, ...times(seats - 1, [])],
    deck: times(12, 'NW'),
  };
}

/** What the rules make of a position and some moves of seat 0. */
export function stateAfter<T extends GameTypes>(
  game: Game<T>,
  given: { readonly hands: readonly unknown[] },
  moves: readonly string[],
): T['state'] {
  const entries = moves.map((move) => `0 ${move}`);
  return played(openScenario(game, { players: given.hands.length, given }), entries).state;
}
