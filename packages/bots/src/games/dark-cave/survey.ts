import type { Shared } from '@foolsgold/rules/dark-cave';
import {
  type Cell,
  cellOf,
  type Edge,
  EDGES,
  indexOfSpace,
  pointOf,
  sideOf,
  type Space,
  START,
} from '@foolsgold/rules/tunnels';
import { type Extent, FAR, Grid, nearestGate } from '../../tunnels/grid.ts';
import { type Piece, type Prices, STEP, type Terrain } from './terrain.ts';

/** The cost from one place to every gate, and onto the nearest ladder. */
export interface Field {
  readonly gates: Int16Array;
  readonly ladders: number;
}

/** A dwarf in the cave, and the goal where it had best go. */
export interface Journey {
  readonly from: Space;
  readonly to: Cell;
}

/** Cards further from the start than this are not thought of. No deck in the box reaches so far. */
const REACH = 50;

function extentOf(cells: readonly Cell[]): Extent {
  let [west, east, north, south] = [0, 0, 0, 0];
  for (const cell of cells) {
    const { x, y } = pointOf(cell);
    if (Math.abs(x) > REACH || Math.abs(y) > REACH) continue;
    [west, east, north, south] = [Math.min(west, x), Math.max(east, x), Math.min(north, y), Math.max(south, y)];
  }
  return { west: west - 1, east: east + 1, north: north - 1, south: south + 1 };
}

/** The cave as it is and as it could be dug. Its answers are in steps. */
export class Survey {
  readonly prices: Prices;
  private readonly terrain: Terrain;
  private readonly grid: Grid<Piece>;
  private readonly tolls: Uint8Array;
  private goalFields = new Map<Cell, Field>();
  private readonly spaceFields = new Map<Space, Field>();

  constructor({ tiles, goals, webs, content }: Shared, terrain: Terrain) {
    const fixed = [START, ...Object.keys(goals)];
    [this.terrain, this.prices] = [terrain, terrain.prices];
    this.grid = new Grid(
      extentOf([...fixed, ...Object.keys(tiles)]),
      fixed,
      tiles,
      terrain.pieceOf,
      terrain.digTableOf(content),
    );
    this.tolls = new Uint8Array(4 * this.grid.pieces.length);
    for (const [border, { strength }] of Object.entries(webs)) {
      const { cell, edge } = sideOf(border);
      this.charge(cell, edge, strength * this.prices.web);
    }
  }

  /** The steps still to go from a space whose toll has been paid. */
  length({ from, to }: Journey): number {
    if (cellOf(from) === to && this.grid.pieces[this.grid.indexOf(to)] === undefined) return 0;
    const { gates, ladders } = this.fieldOfGoal(to);
    const { index, piece, place } = this.locate(from);
    if (!piece) return FAR / STEP;
    let least = Math.min(FAR, ladders + piece.span(place, piece.ladder));
    for (let side = 0; side < 4; side++) {
      least = Math.min(least, this.cost(gates, 4 * index + side) + piece.span(place, piece.doors[side] ?? -1));
    }
    return (least - piece.span(place, place)) / STEP;
  }

  /** How far a border is from a space, and how much longer a journey is if it must pass there. */
  atBorder(journey: Journey, cell: Cell, edge: Edge): { distance: number; detour: number } {
    const [index, side] = [this.grid.indexOf(cell), EDGES.indexOf(edge)];
    const [near, far] = [4 * index + side, this.grid.gateBeyond(index, side)];
    const [there, back] = [this.fieldOfSpace(journey.from).gates, this.fieldOfGoal(journey.to).gates];
    const through = Math.min(this.cost(there, near) + (back[far] ?? FAR), this.cost(there, far) + (back[near] ?? FAR));
    return {
      distance: Math.min(there[near] ?? FAR, there[far] ?? FAR) / STEP,
      detour: through / STEP - this.length(journey),
    };
  }

  /** The same for a cell, were it crossed in one step. */
  atCell(journey: Journey, cell: Cell): { distance: number; detour: number } {
    const index = this.grid.indexOf(cell);
    const [there, back] = [this.fieldOfSpace(journey.from), this.fieldOfGoal(journey.to)];
    const [near, far] = [there, back].map(({ gates, ladders }) =>
      Math.min(nearestGate(gates, index), this.grid.ladders.has(index) ? ladders : FAR),
    );
    return { distance: (near ?? FAR) / STEP, detour: ((near ?? FAR) + (far ?? FAR)) / STEP + 1 - this.length(journey) };
  }

  /**
   * Gives a quick estimate of the steps that a card would save on a journey that led across it: negative if no
   * good way does. It leaves out what the card would ask of its neighbours.
   */
  savings(journey: Journey): (text: string, cell: Cell) => number {
    const [there, back] = [this.fieldOfSpace(journey.from), this.fieldOfGoal(journey.to)];
    const length = this.length(journey);
    return (text, cell) => {
      const [index, piece] = [this.grid.indexOf(cell), this.terrain.pieceOf(text)];
      let shortest = FAR;
      // The fifth way in or out is the ladder.
      for (let entry = 0; entry < 5; entry++) {
        const from = piece.doors[entry] ?? piece.ladder;
        const before = entry < 4 ? this.cost(there.gates, 4 * index + entry) : there.ladders;
        for (let exit = 0; exit < 5 && from >= 0; exit++) {
          const after = exit < 4 ? this.cost(back.gates, 4 * index + exit) : back.ladders;
          shortest = Math.min(shortest, before + piece.span(from, piece.doors[exit] ?? piece.ladder) + after);
        }
      }
      return length - shortest / STEP;
    };
  }

  /** The length of each journey if the cell held this shape, or none. */
  lengthsWith(journeys: readonly Journey[], cell: Cell, text: string | undefined): number[] {
    const piece = text === undefined ? undefined : this.terrain.pieceOf(text);
    return this.grid.trying(this.grid.indexOf(cell), piece, () => this.freshLengths(journeys));
  }

  /** The length of each journey if a web, which is not there now, cost this many steps. */
  lengthsPast(journeys: readonly Journey[], cell: Cell, edge: Edge, steps: number): number[] {
    this.charge(cell, edge, steps);
    const lengths = this.freshLengths(journeys);
    this.charge(cell, edge, 0);
    return lengths;
  }

  private freshLengths(journeys: readonly Journey[]): number[] {
    const kept = this.goalFields;
    this.goalFields = new Map();
    const lengths = journeys.map((journey) => this.length(journey));
    this.goalFields = kept;
    return lengths;
  }

  private charge(cell: Cell, edge: Edge, steps: number): void {
    const [index, side] = [this.grid.indexOf(cell), EDGES.indexOf(edge)];
    if (!this.grid.isInside(index)) return;
    this.tolls[4 * index + side] = this.tolls[this.grid.gateBeyond(index, side)] = Math.round(steps * STEP);
  }

  private cost(gates: Int16Array, gate: number): number {
    return (gates[gate] ?? FAR) + (this.tolls[gate] ?? 0);
  }

  private locate(space: Space): { index: number; piece: Piece | undefined; place: number } {
    const index = this.grid.indexOf(cellOf(space));
    const piece = this.grid.isInside(index) ? this.grid.pieces[index] : undefined;
    return { index, piece, place: (piece && indexOfSpace(piece.shape, space)) ?? 0 };
  }

  private fieldOfGoal(cell: Cell): Field {
    let field = this.goalFields.get(cell);
    if (field) return field;
    const index = this.grid.indexOf(cell);
    const openings = this.grid.pieces[index]?.openings ?? 15;
    const seeds = [0, 1, 2, 3].flatMap((side) =>
      openings & (1 << side) ? [this.grid.gateBeyond(index, side), STEP] : [],
    );
    this.goalFields.set(cell, (field = this.search(seeds, FAR)));
    return field;
  }

  private fieldOfSpace(space: Space): Field {
    let field = this.spaceFields.get(space);
    if (field) return field;
    const { index, piece, place } = this.locate(space);
    const paid = piece?.span(place, place) ?? 0;
    field = piece
      ? this.search(this.seedsFrom(index, piece, place, -paid), piece.span(place, piece.ladder) - paid)
      : this.search([], FAR);
    this.spaceFields.set(space, field);
    return field;
  }

  private seedsFrom(index: number, piece: Piece, place: number, before: number): number[] {
    const seeds = [];
    for (let side = 0; side < 4; side++) {
      seeds.push(this.grid.gateBeyond(index, side), before + piece.span(place, piece.doors[side] ?? -1));
    }
    return seeds;
  }

  // First on foot, which finds the nearest ladder; then on from every ladder.
  private search(seeds: readonly number[], onLadder: number): Field {
    const { grid, tolls } = this;
    const gates = new Int16Array(tolls.length).fill(FAR);
    grid.spread(gates, seeds, tolls);
    let ladders = Math.min(FAR, onLadder);
    for (const index of grid.ladders) {
      const piece = grid.pieces[index];
      for (let side = 0; piece && side < 4; side++) {
        ladders = Math.min(
          ladders,
          this.cost(gates, 4 * index + side) + piece.span(piece.doors[side] ?? -1, piece.ladder),
        );
      }
    }
    const onward: number[] = [];
    for (const index of grid.ladders) {
      const piece = grid.pieces[index];
      if (piece) onward.push(...this.seedsFrom(index, piece, piece.ladder, ladders));
    }
    if (grid.ladders.size > 1) grid.spread(gates, onward, tolls);
    return { gates, ladders };
  }
}

/** Most moves change neither the cards nor the webs, and then share one survey. */
export function surveyor(terrain: Terrain): (shared: Shared) => Survey {
  const surveys = new WeakMap<Shared['tiles'], { webs: Shared['webs']; survey: Survey }>();
  return (shared) => {
    const known = surveys.get(shared.tiles);
    if (known?.webs === shared.webs) return known.survey;
    const survey = new Survey(shared, terrain);
    surveys.set(shared.tiles, { webs: shared.webs, survey });
    return survey;
  };
}
