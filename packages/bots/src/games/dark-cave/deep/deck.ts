import { type Card, type Content, isAction } from '@foolsgold/rules/dark-cave';
import { parseShape, turned } from '@foolsgold/rules/tunnels';
import { meets } from '../../../tunnels/fitting.ts';
import { type Piece, type Prices, STEP, type Terrain } from '../terrain.ts';

/** The action cards that the model plays. A card's number is its place here, and path cards follow. 0 is no card. */
const ACTIONS = ['', 'rat', 'lindworm', 'goblin', 'peek', 'rockfall', 'swap', 'web', 'boots', 'axe'];
export const RAT = 1;
export const LINDWORM = 2;
export const GOBLIN = 3;
export const PEEK = 4;
export const ROCKFALL = 5;
export const SWAP = 6;
export const WEB = 7;
export const BOOTS = 8;
export const AXE = 9;
export const FIRST_PATH = 10;

/** A way that costs this much is as good as none. */
export const FAR = 300;

/** The cards of one game by number, and what it costs to dig with them. */
export class Deck {
  readonly names: Card[] = [...ACTIONS];
  /** A path card lies as `2 * card`, or turned as `2 * card + 1`. */
  readonly pieces: (Piece | undefined)[] = Array<undefined>(2 * FIRST_PATH).fill(undefined);
  readonly prices: Prices;
  /** By what its neighbours need of an empty cell: the cost of laying a card there and stepping onto it. */
  readonly digCosts: Int16Array = new Int16Array(256);
  /** The same far from any card. */
  readonly freeDig: number;
  readonly #terrain: Terrain;
  readonly #numbers = new Map(ACTIONS.map((name, card) => [name, card]));

  constructor({ levels }: Content, terrain: Terrain) {
    this.#terrain = terrain;
    this.prices = terrain.prices;
    const counts = new Int32Array(16);
    for (const [card, count] of levels.flatMap((level) => Object.entries(level))) {
      if (isAction(card)) continue;
      const { openings } = parseShape(card);
      counts[openings] = (counts[openings] ?? 0) + count;
    }
    for (let needs = 0; needs < 256; needs++) {
      let useful = 0;
      for (let openings = 1; openings < 16; openings++) {
        const turnedOpenings = ((openings << 2) | (openings >> 2)) & 15;
        if (meets(openings, needs) || meets(turnedOpenings, needs)) useful += counts[openings] ?? 0;
      }
      this.digCosts[needs] = useful === 0 ? FAR : Math.round(STEP * (this.prices.dig + this.prices.rarest / useful));
    }
    this.freeDig = (this.digCosts[0] ?? FAR) + 1;
  }

  numberOf(card: Card): number {
    const known = this.#numbers.get(card);
    if (known !== undefined) return known;
    const number = this.names.push(card) - 1;
    this.#numbers.set(card, number);
    this.pieces.push(this.#terrain.pieceOf(card), this.#terrain.pieceOf(turned(card)));
    return number;
  }

  /** The index in `pieces` of a shape as it lies. */
  lying(shape: string): number {
    const other = this.#numbers.get(turned(shape));
    return other === undefined || this.#numbers.has(shape) ? 2 * this.numberOf(shape) : 2 * other + 1;
  }
}
