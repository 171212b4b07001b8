import type { Shared } from '@foolsgold/rules/dark-cave';
import {
  type Cell,
  chainedTo,
  type Edge,
  EDGES,
  makeSpace,
  parseShape,
  pointOf,
  type Shape,
  sideOf,
  type Space,
} from '@foolsgold/rules/tunnels';
import { Network } from '../../network.ts';
import { digCosts } from './digging.ts';

/** What a bot would rather walk than pay, in steps. Gold is the score, so it is dear. */
export const WORTH = { gold: 6, card: 2.5, web: 2 } as const;

/** How far outside the goals digging is thought of. */
const MARGIN = 1;

export function tollOf(features: readonly string[]): number {
  return (features.includes('tunnel') ? WORTH.gold : 0) + (features.includes('bridge') ? WORTH.card : 0);
}

/**
 * The cave as it is and as it could be dug. Its places are spaces and the borders between cells;
 * an empty cell joins its borders at the cost of digging, so one distance covers walking and laying.
 */
export class Survey {
  private readonly network = new Network();
  private readonly spaces = new Map<Space, number>();
  private readonly borders = new Map<number, number>();
  /** A place that every ladder leads to. */
  readonly ladders: number = this.network.add(0);

  constructor({ tiles, goals, webs, content }: Shared) {
    const shapes = new Map<number, Shape | null>();
    for (const [cell, text] of Object.entries(tiles)) {
      const { x, y } = pointOf(cell);
      shapes.set(keyOf(x, y), parseShape(text));
      this.addCard(cell, parseShape(text));
    }
    for (const cell of Object.keys(goals).filter((goal) => goals[goal] === null)) {
      const { x, y } = pointOf(cell);
      shapes.set(keyOf(x, y), null);
      const goal = this.addSpace(cell, 1, true);
      for (const edge of EDGES) this.network.join(goal, this.border(cell, edge), 0);
    }
    for (const [border, { strength }] of Object.entries(webs)) {
      const { cell, edge } = sideOf(border);
      this.network.charge(this.border(cell, edge), strength * WORTH.web);
    }

    const far = Math.min(20, Math.max(...Object.keys(goals).map((cell) => Math.abs(pointOf(cell).x)))) + MARGIN;
    for (let x = -far; x <= far; x++) {
      for (let y = -far; y <= far; y++) {
        if (shapes.has(keyOf(x, y))) continue;
        const beside = [keyOf(x, y - 1), keyOf(x + 1, y), keyOf(x, y + 1), keyOf(x - 1, y)].map((key) =>
          shapes.get(key),
        );
        const needs = beside.map((shape, side) => (shape ? shape.open[FACING[side] ?? 'N'] !== undefined : undefined));
        this.addPlot(x, y, digCosts(content, needs));
      }
    }
  }

  space(space: Space): number {
    return this.spaces.get(space) ?? -1;
  }

  border(cell: Cell, edge: Edge): number {
    const { x, y } = pointOf(cell);
    return this.borderAt(x, y, edge);
  }

  /** How far a place is from a space, in steps. The way back is as long. */
  distance(from: Space, to: number): number {
    return this.network.distancesFrom(this.space(from))[to] ?? Infinity;
  }

  /** How much longer the way between two spaces is if it must pass a place. */
  detour(from: Space, via: number, to: Space): number {
    return this.distance(from, via) + this.distance(to, via) - this.distance(to, this.space(from));
  }

  private borderAt(x: number, y: number, edge: Edge): number {
    const key = 2 * keyOf(edge === 'W' ? x - 1 : x, edge === 'N' ? y - 1 : y) + (edge === 'N' || edge === 'S' ? 1 : 0);
    let place = this.borders.get(key);
    if (place === undefined) this.borders.set(key, (place = this.network.add(0)));
    return place;
  }

  private addSpace(space: Space, cost: number, deadEnd = false): number {
    const place = this.network.add(cost, deadEnd);
    this.spaces.set(space, place);
    return place;
  }

  private addCard(cell: Cell, shape: Shape): void {
    shape.spaces.forEach(({ edges, features }, index) => {
      const place = this.addSpace(makeSpace(cell, shape, index), 1 + tollOf(features), features.includes('exit'));
      for (const edge of edges) this.network.join(place, this.border(cell, edge), 0);
      if (chainedTo(shape, index).includes(index - 1)) {
        this.network.join(place, this.space(makeSpace(cell, shape, index - 1)), 0);
      }
      if (features.includes('ladder')) this.network.join(place, this.ladders, 0);
    });
  }

  private addPlot(x: number, y: number, costs: readonly number[]): void {
    const borders = EDGES.map((edge) => this.borderAt(x, y, edge));
    for (let from = 0; from < 4; from++) {
      for (let to = 0; to < from; to++) {
        this.network.join(borders[from] ?? -1, borders[to] ?? -1, costs[4 * from + to] ?? Infinity);
      }
    }
  }
}

const FACING: readonly Edge[] = ['S', 'W', 'N', 'E'];

function keyOf(x: number, y: number): number {
  return x * 32_768 + y;
}

const surveys = new WeakMap<Shared['tiles'], { webs: Shared['webs']; survey: Survey }>();

/** Most moves change neither the cards nor the webs, and then share one survey. */
export function surveyOf(shared: Shared): Survey {
  const known = surveys.get(shared.tiles);
  if (known?.webs === shared.webs) return known.survey;
  const survey = new Survey(shared);
  surveys.set(shared.tiles, { webs: shared.webs, survey });
  return survey;
}
