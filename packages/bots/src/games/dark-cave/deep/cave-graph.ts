import { remembered } from '@foolsgold/rules';
import { type Cell, parseShape, pointOf } from '@foolsgold/rules/tunnels';
import { needOf } from '../../../tunnels/fitting.ts';
import { STEP } from '../terrain.ts';
import { type Deck, FAR } from './deck.ts';

/** Cells are numbered row by row on a square of 16. Cards lie no further than this from the start. */
const REACH = 6;
export const MOST_NODES = 256;
/** A node's links: one for each side, in the order of `EDGES`, and two for dotted lines. */
export const LINKS = 6;

/** What a node is or has, as bits. A plot is an empty cell at an open end. */
export const PLOT = 1;
export const FACE_DOWN = 2;
export const EXIT = 4;
export const LADDER = 8;
export const HOLE = 16;
export const TUNNEL = 32;
export const BRIDGE = 64;
export const GOLD = 128;
const MARKS = new Map(
  Object.entries({ exit: EXIT, ladder: LADDER, hole: HOLE, tunnel: TUNNEL, bridge: BRIDGE, vein: GOLD }),
);

const marksOf = remembered((text) =>
  parseShape(text).spaces.map(({ features }) => features.reduce((bits, name) => bits | (MARKS.get(name) ?? 0), 0)),
);

/** −1 beyond the model's reach. */
export function cellNumber(cell: Cell): number {
  const { x, y } = pointOf(cell);
  return Math.abs(x) > REACH || Math.abs(y) > REACH ? -1 : 16 * (y + 8) + x + 8;
}

export function beside(cell: number, side: number): number {
  return cell + (side & 1 ? 2 - side : 16 * (side - 1));
}

/** A gate is `4 * cell + side`. This is the same border, named from the other cell. */
export function gateBeyond(gate: number): number {
  return 4 * beside(gate >> 2, gate & 3) + ((gate & 3) ^ 2);
}

export function blocksApart(one: number, other: number): number {
  return Math.abs((one & 15) - (other & 15)) + Math.abs((one >> 4) - (other >> 4));
}

function isInReach(cell: number): boolean {
  return Math.abs((cell & 15) - 8) <= REACH && Math.abs((cell >> 4) - 8) <= REACH;
}

/** The cave as a graph in one block of memory, so that it is quick to copy. Node 0 stands for none. */
export class CaveGraph {
  readonly deck: Deck;
  private readonly memory = new Uint8Array(256 * 19);
  readonly costs: Int16Array = new Int16Array(this.memory.buffer, 0, MOST_NODES);
  readonly pieceAt: Uint16Array = new Uint16Array(this.memory.buffer, 512, 256);
  /** For each cell: its card's first space, its plot or its face-down goal. */
  readonly nodeAt: Uint8Array = this.block(4, 1);
  readonly needs: Uint8Array = this.block(5, 1);
  readonly cellOf: Uint8Array = this.block(6, 1);
  readonly marks: Uint8Array = this.block(7, 1);
  readonly links: Uint8Array = this.block(8, LINKS);
  /** The strength of the web at `4 * cell + side`. */
  readonly webs: Uint8Array = this.block(14, 4);
  /** The nodes that have a ladder, up to `ladderCount`. */
  readonly ladders: Uint8Array = this.block(18, 1);
  ladderCount = 0;
  size = 1;
  /** A bit for each goal whose distances still hold. Any change clears them all. */
  measured = 0;

  constructor(deck: Deck) {
    this.deck = deck;
  }

  copy(other: CaveGraph): void {
    this.memory.set(other.memory);
    this.ladderCount = other.ladderCount;
    this.size = other.size;
    this.measured = other.measured;
  }

  /** Whether the largest card and its plots would still find nodes. */
  get hasRoom(): boolean {
    return this.size < MOST_NODES - 16;
  }

  has(node: number, marks: number): boolean {
    return ((this.marks[node] ?? 0) & marks) !== 0;
  }

  /** The side by which one node leads to another, or −1 if it is by a dotted line or a ladder. */
  sideTo(from: number, to: number): number {
    for (let side = 0; side < 4; side++) if (this.links[LINKS * from + side] === to) return side;
    return -1;
  }

  webAt(node: number, link: number): number {
    return link >= 0 && link < 4 ? (this.webs[4 * (this.cellOf[node] ?? 0) + link] ?? 0) : 0;
  }

  setWeb(gate: number, strength: number): void {
    this.webs[gate] = this.webs[gateBeyond(gate)] = strength;
    this.measured = 0;
  }

  hideGoal(cell: number): void {
    this.nodeAt[cell] = this.addNode(cell, FACE_DOWN, STEP);
  }

  lay(cell: number, lying: number): void {
    const { deck, links, needs } = this;
    const piece = deck.pieces[lying];
    if (!piece || !this.hasRoom) return;
    this.dropNode(this.nodeAt[cell] ?? 0);
    const first = this.size;
    const { spaces, text } = piece.shape;
    const marks = marksOf(text);
    for (let index = 0; index < spaces.length; index++) {
      const node = this.addNode(cell, marks[index] ?? 0, piece.span(index, index));
      if (index === piece.ladder) this.ladders[this.ladderCount++] = node;
      if (index === 0 || spaces[index]?.part !== spaces[index - 1]?.part) continue;
      links[LINKS * node + 4] = node - 1;
      links[LINKS * (node - 1) + 5] = node;
    }
    this.nodeAt[cell] = first;
    this.pieceAt[cell] = lying;
    for (let side = 0; side < 4; side++) {
      const next = beside(cell, side);
      const door = piece.doors[side] ?? -1;
      needs[next] = (needs[next] ?? 0) | needOf(side ^ 2, door >= 0);
      this.updatePlot(next);
      if (door >= 0) this.join(first + door, side, this.doorOf(next, side ^ 2));
    }
    this.measured = 0;
  }

  collapse(cell: number): void {
    const { needs } = this;
    const first = this.nodeAt[cell] ?? 0;
    const spaces = this.deck.pieces[this.pieceAt[cell] ?? 0]?.shape.spaces.length ?? 0;
    for (let node = first; node < first + spaces; node++) this.dropNode(node);
    this.nodeAt[cell] = this.pieceAt[cell] = 0;
    this.updatePlot(cell);
    for (let side = 0; side < 4; side++) {
      const next = beside(cell, side);
      needs[next] = (needs[next] ?? 0) & ~(needOf(side ^ 2, true) | needOf(side ^ 2, false));
      this.updatePlot(next);
      if ((needs[cell] ?? 0) & needOf(side, true)) this.join(this.nodeAt[cell] ?? 0, side, this.doorOf(next, side ^ 2));
      else this.setWeb(4 * cell + side, 0);
    }
    this.measured = 0;
  }

  /** The node that one enters a cell at by this side. */
  doorOf(cell: number, side: number): number {
    const node = this.nodeAt[cell] ?? 0;
    const door = this.deck.pieces[this.pieceAt[cell] ?? 0]?.doors[side] ?? 0;
    return door < 0 ? 0 : node + door;
  }

  private block(start: number, length: number): Uint8Array {
    return this.memory.subarray(256 * start, 256 * (start + length));
  }

  private addNode(cell: number, marks: number, cost: number): number {
    const node = this.size++;
    this.cellOf[node] = cell;
    this.marks[node] = marks;
    this.costs[node] = cost;
    return node;
  }

  private dropNode(node: number): void {
    const { links, ladders } = this;
    for (let side = 0; side < 4; side++) {
      links[LINKS * (links[LINKS * node + side] ?? 0) + (side ^ 2)] = 0;
      links[LINKS * node + side] = 0;
    }
    if (this.has(node, LADDER)) ladders[ladders.indexOf(node)] = ladders[--this.ladderCount] ?? 0;
    this.marks[node] = 0;
  }

  private join(node: number, side: number, other: number): void {
    if (node === 0 || other === 0) return;
    this.links[LINKS * node + side] = other;
    this.links[LINKS * other + (side ^ 2)] = node;
  }

  /** An empty cell has a plot for as long as an open end faces it. */
  private updatePlot(cell: number): void {
    const node = this.nodeAt[cell] ?? 0;
    if (node !== 0 && !this.has(node, PLOT)) return;
    const needs = this.needs[cell] ?? 0;
    const cost = this.deck.digCosts[needs] ?? FAR;
    if ((needs & 15) === 0) {
      this.dropNode(node);
      this.nodeAt[cell] = 0;
    } else if (node !== 0) this.costs[node] = cost;
    else if (isInReach(cell) && this.size < MOST_NODES) this.nodeAt[cell] = this.addNode(cell, PLOT, cost);
  }
}
