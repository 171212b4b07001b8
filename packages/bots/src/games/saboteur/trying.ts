import { at, isRefusal, seededChance } from '@foolsgold/rules';
import type { MineGame, MineView, Shared } from '@foolsgold/rules/saboteur';
import type { Mine } from './mine.ts';
import type { Action } from './options.ts';
import { type Piece, pieceOf } from './pieces.ts';

// In cards gained in the race for the gold, as every worth is.
const HINDRANCE = 1.4;
const CARD_IN_HAND = 0.3;
const LOOK = 0.4;
/** A card that changes nothing that a bot can measure is still played now and then, since it cannot know better. */
const CURIOSITY = 0.4;

interface Judge {
  readonly view: MineView;
  readonly affinity: readonly number[];
  readonly mine: Mine;
}

/** What it is worth that a place in the mine comes to hold a piece, or none. */
type ChangeWorth = (index: number, piece: Piece | undefined) => number;

/** Whether it is a mod's card, which no bot has been taught. */
export function isUnknownCard({ edition }: MineGame, card: string): boolean {
  return edition.added?.has(card) ?? false;
}

function estate({ tools, handSizes, peeks }: Shared, seat: number): number {
  const hindrances = at(tools, seat).filter((card) => card !== 'theft').length;
  const looks = new Set(peeks.filter(({ by }) => by === seat).map((peek) => peek.at)).size;
  return at(handSizes, seat) * CARD_IN_HAND + looks * LOOK - Math.sqrt(hindrances) * HINDRANCE;
}

/** Plays a card in an imagined world, and weighs what it does to the mine, and to each seat by whose side that is on. */
export function worthByTrying(
  game: MineGame,
  { view, affinity, mine }: Judge,
  action: Action,
  changeWorth: ChangeWorth,
): number {
  const chance = seededChance('trying');
  const result = game.apply(game.imagine(view, chance), view.seat, action, chance);
  if (isRefusal(result)) return -Infinity;
  const [before, after] = [view.shared, game.shared(result.state)];
  // The table that it would be compared with has been cleared.
  if (after.results.length > before.results.length) return 0;
  const seats = before.tools.map(
    (_, seat) => (estate(after, seat) - estate(before, seat)) * (seat === view.seat ? 1 : at(affinity, seat)),
  );
  const cells = Object.keys({ ...before.tiles, ...after.tiles })
    .filter((cell) => before.tiles[cell] !== after.tiles[cell] && !(cell in before.goals))
    .map((cell) =>
      changeWorth(mine.indexOf(cell), after.tiles[cell] === undefined ? undefined : pieceOf(after.tiles[cell])),
    );
  return [...seats, ...cells].reduce((sum, worth) => sum + worth) || CURIOSITY;
}
