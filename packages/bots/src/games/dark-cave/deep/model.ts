import type { Seat } from '@foolsgold/rules';
import type { Content, Options } from '@foolsgold/rules/dark-cave';
import { BRIDGE, CaveGraph, EXIT, FACE_DOWN, GOLD, TUNNEL } from './cave-graph.ts';
import { AXE, BOOTS, type Deck, FIRST_PATH, GOBLIN, LINDWORM, PEEK, RAT, ROCKFALL, SWAP, WEB } from './deck.ts';
import { Distances, GOALS } from './distances.ts';
import { Miner } from './miner.ts';

/** What is done with a card. */
export interface Plan {
  card: number;
  /**
   * The cell for a path or a rockfall, the gate for a web, the node where a creature stops, or a seat. For a peek it
   * is a goal, or `GOALS` plus a seat. `DISCARD` puts the card down.
   */
  place: number;
  /** How a path card lies, or a second card to discard. */
  detail: number;
}

export const DISCARD = -1;
/** Values of `Model.winner` besides the two clans. */
export const UNDECIDED = -1;
export const NOBODY = 2;

/** What stays the same through a game. */
export interface Setting {
  readonly deck: Deck;
  readonly options: Options;
  readonly content: Content;
  readonly seats: number;
  readonly goals: readonly number[];
}

/** How much likelier the others find a goal after a seat has seen the exit there. A crowd is told; a rival only watches. */
export function leakAmong(seats: number): number {
  return seats === 2 ? 2.5 : 8;
}

/**
 * The game in numbers, changed in place, and quick enough to play thousands of turns for one move. It trusts its caller to make
 * legal moves. Every attack is parried if it can be, and gold is always taken.
 */
export class Model {
  readonly setting: Setting;
  readonly cave: CaveGraph;
  readonly distances: Distances;
  readonly miners: readonly Miner[];
  /** By a creature's card: its steps, where it stands, and whose it is. */
  readonly ranges: readonly number[];
  readonly lairs: number[] = [0, 0, 0, 0];
  readonly keepers: number[] = [0, 0, 0, 0];
  spun: readonly { readonly gate: number; readonly owner: Seat }[] = [];
  /** Top card last. Only the first `pileSize` are left. */
  pile: readonly number[] = [];
  pileSize = 0;
  /** The card that each goal is, and which of them is the exit. */
  faces: readonly number[] = [];
  exit = 0;
  mover: Miner;
  steps = 0;
  drawer: Seat = 0;
  draws = 1;
  firstOut: number = NOBODY;
  winner: number = UNDECIDED;
  luck = 0;

  constructor(setting: Setting) {
    this.setting = setting;
    this.cave = new CaveGraph(setting.deck);
    this.distances = new Distances(this.cave, setting.goals);
    this.miners = Array.from({ length: setting.seats }, (_, seat) => new Miner(seat));
    this.ranges = setting.deck.names.slice(0, GOBLIN + 1).map((name) => setting.content.steps[name] ?? 0);
    this.mover = this.miner(0);
  }

  miner(seat: Seat): Miner {
    const miner = this.miners[seat];
    if (!miner) throw new RangeError(`There is no seat ${seat}.`);
    return miner;
  }

  copy(other: Model): void {
    this.cave.copy(other.cave);
    this.distances.copy(other.distances);
    for (const miner of this.miners) miner.copy(other.miner(miner.seat));
    for (let creature = RAT; creature <= GOBLIN; creature++) {
      this.lairs[creature] = other.lairs[creature] ?? 0;
      this.keepers[creature] = other.keepers[creature] ?? 0;
    }
    this.spun = other.spun;
    this.pile = other.pile;
    this.pileSize = other.pileSize;
    this.faces = other.faces;
    this.exit = other.exit;
    this.mover = this.miner(other.mover.seat);
    this.steps = other.steps;
    this.drawer = other.drawer;
    this.draws = other.draws;
    this.firstOut = other.firstOut;
    this.winner = other.winner;
    this.luck = other.luck;
  }

  play({ card, place, detail }: Plan): void {
    const { mover, cave } = this;
    mover.giveUp(card);
    if (place === DISCARD) {
      if (detail === 0) return;
      mover.giveUp(detail);
      this.draws = 2;
    } else if (card >= FIRST_PATH) cave.lay(place, detail);
    else if (card === PEEK) this.peek(place);
    else if (card === BOOTS) this.miner(place).boots = 1;
    else if (card === AXE) this.miner(place).axes += 1;
    else if (card === SWAP) {
      mover.swapHands(this.miner(place));
      this.drawer = place;
    } else {
      mover.betray(0.4);
      if (card === ROCKFALL) cave.collapse(place);
      else if (card === WEB) {
        cave.setWeb(place, 2);
        this.spun = [
          ...this.spun.filter(({ gate }) => cave.webs[gate] && gate !== place),
          { gate: place, owner: mover.seat },
        ];
      } else this.hunt(card, place);
    }
  }

  /** The mover's creature stops on a node, and attacks whoever is there. */
  hunt(creature: number, node: number): void {
    this.lairs[creature] = node;
    this.keepers[creature] = this.mover.seat;
    for (const miner of this.miners) if (miner.node === node && this.parries(miner, creature)) return;
    for (const miner of this.miners) if (miner.node === node) this.bite(miner, creature);
  }

  hasCreature(node: number): boolean {
    const { lairs } = this;
    return lairs[RAT] === node || lairs[LINDWORM] === node || lairs[GOBLIN] === node;
  }

  strideOf(miner: Miner): number {
    return (this.setting.content.steps['dwarf'] ?? 0) + miner.boots;
  }

  /** The mover steps onto a node next to its own, and cuts any web in between. */
  step(to: number): void {
    const { mover, cave } = this;
    const side = cave.sideTo(mover.node, to);
    const web = cave.webAt(mover.node, side);
    // With too few axes it has come by ladder.
    if (web > 0 && web <= mover.axes) {
      mover.axes -= web;
      cave.setWeb(4 * (cave.cellOf[mover.node] ?? 0) + side, 0);
    }
    this.steps -= 1;
    const node = cave.has(to, FACE_DOWN) ? this.reveal(cave.cellOf[to] ?? 0, side ^ 2) : to;
    mover.node = node;
    if (cave.has(node, EXIT)) return this.escape();
    if (cave.has(node, TUNNEL)) this.bite(mover, GOBLIN);
    if (cave.has(node, BRIDGE)) this.bite(mover, RAT);
    for (let creature = RAT; creature <= GOBLIN; creature++) {
      if (this.lairs[creature] !== node) continue;
      this.steps = 0;
      if (!this.parries(mover, creature)) this.bite(mover, creature);
    }
    if (this.setting.options.vein === 'choice' && !mover.isParalysed) this.takeGold();
  }

  endTurn(): void {
    if (this.winner !== UNDECIDED) return;
    if (this.setting.options.vein === 'stop') this.takeGold();
    const drawer = this.miner(this.drawer);
    for (; this.draws > 0 && this.pileSize > 0; this.draws--) drawer.take(this.pile[--this.pileSize] ?? 0);
    if (drawer.held === 0 && this.miners.every(({ held }) => held === 0)) return this.score();
    while (!this.beginTurn(this.miner((this.mover.seat + 1) % this.miners.length)));
  }

  private beginTurn(miner: Miner): boolean {
    const { cave } = this;
    this.mover = miner;
    for (const { gate, owner } of this.spun) {
      const strength = cave.webs[gate] ?? 0;
      if (owner === miner.seat && strength > 0) cave.setWeb(gate, strength - 1);
    }
    for (let creature = RAT; creature <= GOBLIN; creature++) {
      if (this.keepers[creature] === miner.seat) this.lairs[creature] = 0;
    }
    const isStiff = miner.isParalysed;
    miner.isParalysed = false;
    this.steps = isStiff || miner.node === 0 ? 0 : this.strideOf(miner);
    this.drawer = miner.seat;
    this.draws = 1;
    return miner.held > 0 && !(isStiff && this.setting.options.lindworm === 'turn');
  }

  private peek(place: number): void {
    if (place >= GOALS) return this.miner(place - GOALS).betray(1);
    const leak = leakAmong(this.miners.length);
    for (const miner of this.miners) {
      if (miner === this.mover) miner.see(place, place === this.exit);
      else miner.weigh(place, place === this.exit ? leak : 1 / leak);
    }
  }

  private reveal(cell: number, side: number): number {
    const { cave } = this;
    const goal = this.setting.goals.indexOf(cell);
    const upright = 2 * (this.faces[goal] ?? 0);
    cave.lay(cell, (cave.deck.pieces[upright]?.openings ?? 0) & (1 << side) ? upright : upright + 1);
    for (const miner of this.miners) miner.see(goal, goal === this.exit);
    this.steps = 0;
    return cave.doorOf(cell, side);
  }

  private takeGold(): void {
    const { mover, cave } = this;
    if (!cave.has(mover.node, GOLD)) return;
    cave.marks[mover.node] = (cave.marks[mover.node] ?? 0) & ~GOLD;
    mover.gold += 1;
    mover.betray(1);
  }

  private parries(miner: Miner, creature: number): boolean {
    if (miner.axes === 0 || (creature === GOBLIN && this.miners.length === 2)) return false;
    miner.axes -= 1;
    this.lairs[creature] = 0;
    return true;
  }

  private bite(miner: Miner, creature: number): void {
    if (creature === GOBLIN) miner.gold = Math.max(0, miner.gold - 1);
    else if (creature === LINDWORM) {
      miner.isParalysed = true;
      if (miner === this.mover) this.steps = 0;
    } else if (miner.held > 0) miner.giveUp(miner.hand[(this.luck + miner.seat) % miner.held] ?? 0);
    else if (miner === this.mover) this.draws -= 1;
  }

  private escape(): void {
    const { mover } = this;
    mover.node = this.steps = 0;
    if (this.firstOut === NOBODY) this.firstOut = mover.clan;
    if (this.miners.every(({ clan, node }) => clan !== mover.clan || node === 0)) this.score();
  }

  private score(): void {
    let lead = 0;
    for (const { clan, node, gold } of this.miners) {
      if (node !== 0) continue;
      for (const other of this.miners) if (other.clan !== clan) lead += clan === 0 ? gold : -gold;
    }
    this.winner = lead === 0 ? this.firstOut : lead > 0 ? 0 : 1;
  }
}
