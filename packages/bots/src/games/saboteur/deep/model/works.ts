import { at } from '@foolsgold/rules';
import type { Shared } from '@foolsgold/rules/saboteur';
import { FAR } from '../../../../tunnels/grid.ts';
import type { Mine } from '../../mine.ts';
import type { Piece } from '../../pieces.ts';
import { Board, SOLID } from './board.ts';
import { kindOf } from './kinds.ts';
import { Links } from './links.ts';
import { Prices } from './prices.ts';
import { spread } from './spread.ts';

export interface SavedWorks {
  readonly pieces: readonly (Piece | undefined)[];
  readonly distances: readonly number[];
}

/** The prices of `digTableOf`, by which an onlooker judges a lay. */
function pricesOfBox({ content }: Shared): Prices {
  const prices = new Prices(9, 20);
  let paths = 0;
  for (const [card, copies] of Object.entries(content.cards)) {
    const { form } = kindOf(card);
    if (form < 0) continue;
    prices.add(form, copies);
    paths += copies;
  }
  return prices.settle(paths);
}

/** The mine of an imagined round: its cards, where its tunnels lead, and how far off an onlooker thinks each goal. */
export class Works {
  readonly board: Board;
  readonly mine: Mine;
  readonly links: Links;
  distances: readonly number[] = [];
  /** The tunnels while a rockfall is tried. */
  readonly #cut: Links;
  readonly #prices: Prices;
  readonly #field: Int16Array;
  #tried = { cell: 0, piece: undefined as Piece | undefined, links: 0 };

  constructor(shared: Shared) {
    const board = (this.board = new Board(shared));
    this.mine = board.mine;
    [this.links, this.#cut] = [new Links(board), new Links(board)];
    this.#prices = pricesOfBox(shared);
    this.#field = new Int16Array(board.exits.length);
    this.links.follow();
    this.measure();
  }

  isFaceDown(goal: number): boolean {
    return this.board.pieces[at(this.mine.goals, goal)] === undefined;
  }

  /** Lays a card or takes one away until `takeBack` is called, and gives the tunnels meanwhile. */
  tryOut(cell: number, piece: Piece | undefined): Links {
    const tried = this.#tried;
    tried.cell = cell;
    tried.piece = this.board.pieces[cell];
    tried.links = this.links.count;
    this.board.put(cell, piece);
    if (piece) this.links.extend(cell);
    else this.#cut.follow();
    return piece ? this.links : this.#cut;
  }

  takeBack(): void {
    this.board.put(this.#tried.cell, this.#tried.piece);
    this.links.forgetAfter(this.#tried.links);
  }

  /** Lays a card or takes one away. The distances are out of date until `measure` is called. */
  change(cell: number, piece: Piece | undefined): void {
    this.board.put(cell, piece);
    if (piece) this.links.extend(cell);
    else this.links.follow();
  }

  measure(): void {
    const { board, links } = this;
    const { goals } = this.mine;
    const field = this.#field;
    const sources: number[] = [];
    for (let side = 0; side < 4; side++) {
      if ((board.pieces[board.start]?.openings ?? 0) & (1 << side)) sources.push(4 * board.start + side);
      for (const cell of board.ladders)
        if ((board.pieces[cell]?.ladder ?? 0) & (1 << side)) sources.push(4 * cell + side);
    }
    // An onlooker counts on no way across a goal that is face down.
    for (const cell of goals) if (!board.pieces[cell]) board.fares.fill(SOLID, 4 * cell, 4 * cell + 4);
    spread(field, sources, board, links, this.#prices, 0);
    for (const cell of goals) if (!board.pieces[cell]) board.put(cell, undefined);
    this.distances = goals.map((cell) => {
      let least = links.into(cell) === 0 ? FAR : 0;
      for (let side = 0; side < 4; side++) least = Math.min(least, field[board.beyond(cell, side)] ?? FAR);
      return least;
    });
  }

  save(): SavedWorks {
    return { pieces: this.board.pieces.slice(), distances: this.distances };
  }

  restore({ pieces, distances }: SavedWorks): void {
    const { board } = this;
    for (let cell = 0; cell < pieces.length; cell++)
      if (board.pieces[cell] !== pieces[cell]) board.put(cell, pieces[cell]);
    this.links.follow();
    this.distances = distances;
  }
}
