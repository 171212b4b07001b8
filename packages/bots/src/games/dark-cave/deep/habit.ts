import { meets } from '../../../tunnels/fitting.ts';
import { type Piece, STEP } from '../terrain.ts';
import { cellNumber, FACE_DOWN, LINKS, PLOT } from './cave-graph.ts';
import { AXE, BOOTS, FIRST_PATH, GOBLIN, LINDWORM, PEEK, RAT, ROCKFALL, SWAP, WEB } from './deck.ts';
import { GOALS } from './distances.ts';
import { type Miner, UNSURE } from './miner.ts';
import { DISCARD, type Model, type Plan } from './model.ts';
import { Prowl } from './prowl.ts';
import type { Style } from './style.ts';
import { aimOf, walk } from './walk.ts';
import { Way } from './way.ts';

const START = cellNumber('0,0');
/** A seat counts as a friend or a foe from this much liking or dislike. */
const TRUST = 0.15;

/**
 * How every seat plays in an imagined game: by rules of thumb, in a few microseconds a turn, and only from what that
 * seat knows. It helps its clan's last dwarf, and hinders the other clan's.
 */
export class Habit {
  readonly style: Style;
  private readonly plan: Plan = { card: 0, place: DISCARD, detail: 0 };
  private worth = 0;
  /** The way that it digs, and that of the foe whom it hinders. */
  private readonly ours = new Way();
  private readonly theirs = new Way();
  private readonly prowl = new Prowl();
  private friend: Miner | undefined;
  private foe: Miner | undefined;
  /** From 0 to 1: how near the foe is to the exit, and the chance that it gets out on its next turn. */
  private late = 0.5;
  private threat = 0.5;
  /** From −1 to 1. */
  private ahead = 0.5;

  constructor(style: Style) {
    this.style = style;
  }

  playTurn(model: Model): void {
    model.play(this.choose(model));
    walk(model, this.style);
    model.endTurn();
  }

  /** The plan holds only until the next call. */
  choose(model: Model): Plan {
    const { mover } = model;
    mover.aim = UNSURE;
    this.sizeUp(model);
    this.offerDiscard(model);
    for (let place = 0; place < mover.held; place++) {
      const card = mover.hand[place] ?? 0;
      if (card >= FIRST_PATH) this.offerLays(model, card);
      else if (card <= GOBLIN) this.offerHunt(model, card);
      else if (card === WEB || card === ROCKFALL) this.offerObstacle(model, card);
      else if (card === PEEK) this.offerPeek(model);
      else this.offerOnSeat(model, card);
    }
    return this.plan;
  }

  /** What a card is worth in the hand. */
  keepOf({ cave }: Model, card: number): number {
    const { style } = this;
    const piece = cave.deck.pieces[2 * card];
    if (piece) {
      const plain = style.keepPath + style.keepOpening * (countOf(piece.openings) - 2);
      return plain + style.keepSpace * (piece.shape.spaces.length - 1) + (piece.hasLadder ? style.keepLadder : 0);
    }
    if (card === LINDWORM) return style.keepLindworm;
    return card === WEB ? style.keepWeb : card === ROCKFALL ? style.keepRockfall : style.keepOther;
  }

  private sizeUp(model: Model): void {
    const { mover, distances } = model;
    const { ours, theirs, style } = this;
    const goal = aimOf(model, mover, style);
    let friend: Miner | undefined;
    let foe: Miner | undefined;
    let ourLast = -1;
    let theirLast = -1;
    for (const miner of model.miners) {
      if (miner.node === 0) continue;
      const liking = mover.likingFor(miner);
      const cost = distances.cost(goal, miner.node) / STEP;
      if (liking > TRUST && cost > ourLast) {
        friend = miner;
        ourLast = cost;
      } else if (liking < -TRUST && cost > theirLast) {
        foe = miner;
        theirLast = cost;
      }
    }
    this.friend = friend;
    this.foe = foe;
    this.late = this.threat = this.ahead = ours.plot = ours.last = 0;
    if (mover.node !== 0) ours.follow(model, mover.node, goal);
    if (ours.plot === 0 && friend && friend !== mover) ours.follow(model, friend.node, goal);
    if (!foe) return;
    const target = model.miners.length === 2 ? aimOf(model, foe, style) : goal;
    const hope = mover.hopes[target] ?? 0;
    theirs.follow(model, foe.node, target);
    this.ahead = Math.max(-1, Math.min(1, (theirLast - ourLast) / 6));
    this.late = Math.max(0, 1 - theirs.length / 24) * hope;
    if (theirs.digs <= 1 && theirs.steps <= model.strideOf(foe) && !foe.isParalysed) this.threat = hope;
  }

  private offer(model: Model, worth: number, card: number, place: number, detail: number): void {
    const net = worth - this.keepOf(model, card);
    if (net <= this.worth) return;
    this.worth = net;
    this.plan.card = card;
    this.plan.place = place;
    this.plan.detail = detail;
  }

  private offerDiscard(model: Model): void {
    const { hand, held } = model.mover;
    let worst = 0;
    let second = 0;
    let least = Infinity;
    let secondLeast = Infinity;
    for (let place = 0; place < held; place++) {
      const card = hand[place] ?? 0;
      const keep = this.keepOf(model, card);
      if (keep >= secondLeast) continue;
      second = keep < least ? worst : card;
      secondLeast = Math.max(keep, least);
      if (keep < least) worst = card;
      least = Math.min(keep, least);
    }
    const gain = model.pileSize > 12 ? this.style.freshCard - secondLeast : 0;
    this.worth = -Infinity;
    this.offer(model, Math.max(0, gain), worst, DISCARD, gain > 0 ? second : 0);
  }

  private offerLays(model: Model, card: number): void {
    const { ours, theirs, style, foe } = this;
    const { cave } = model;
    for (let lying = 2 * card; lying <= 2 * card + 1; lying++) {
      const piece = cave.deck.pieces[lying];
      if (!piece) continue;
      const saving = ours.fits(piece) ? ours.saving(piece) : -Infinity;
      if (saving > -2) {
        const worth = style.laySaving * saving + style.layOpenings * countOf(piece.openings);
        const timing = saving > 0 ? this.timingOfLay(model, piece.shape.spaces.length - 1) : 0;
        this.offer(model, worth + timing, card, cave.cellOf[ours.plot] ?? 0, lying);
      }
      if (piece.hasLadder) this.offerShortcut(model, piece, lying);
      if (!foe || !theirs.fits(piece)) continue;
      const harm = Math.min(1, -theirs.saving(piece) / 6);
      if (harm <= 0) continue;
      const shared = theirs.plot === ours.plot ? style.blockShared + style.sharedAhead * this.ahead : 0;
      const worth = style.block + shared + harm * (style.blockLate * this.late + style.atTheDoor * this.threat);
      this.offer(model, worth, card, cave.cellOf[theirs.plot] ?? 0, lying);
    }
  }

  /** A ladder right beside the clan's last dwarf. */
  private offerShortcut(model: Model, piece: Piece, lying: number): void {
    const { friend, style } = this;
    const { cave, distances, mover } = model;
    if (!friend) return;
    const saving = distances.cost(mover.aim, friend.node) - distances.fromLadder(mover.aim);
    for (let side = 0; side < 4; side++) {
      const plot = cave.links[LINKS * friend.node + side] ?? 0;
      const cell = cave.cellOf[plot] ?? 0;
      if (!cave.has(plot, PLOT) || !meets(piece.openings, cave.needs[cell] ?? 0)) continue;
      const steps = (saving - piece.span(piece.doors[side ^ 2] ?? -1, piece.ladder)) / STEP;
      const worth = style.shortcut + style.shortcutSaving * steps * (mover.hopes[mover.aim] ?? 0);
      if (steps > 0) this.offer(model, worth, lying >> 1, cell, lying);
    }
  }

  /** Whether now is the time to dig on, with a card that takes this many steps more than a plain one. */
  private timingOfLay(model: Model, slower: number): number {
    const { ours, theirs, style, foe } = this;
    const { mover } = model;
    const hope = mover.hopes[mover.aim] ?? 0;
    if (ours.digs === 1 && ours.steps + slower <= model.steps) return style.lay + style.layToEnter * hope;
    const worth = style.lay + style.layAhead * this.ahead + style.layFarOff * ours.dug;
    const left = ours.digs - 1;
    if (!foe || theirs.plot !== ours.plot || left > 2) return worth;
    if (theirs.steps + slower > model.strideOf(foe) * Math.max(1, left)) return worth;
    return worth + hope * (left === 0 ? style.leavingNone : left === 1 ? style.leavingOne : style.leavingTwo);
  }

  private offerHunt(model: Model, creature: number): void {
    const { style, theirs, ours } = this;
    const { mover, miners } = model;
    const prowl = this.prowl.explore(model, creature);
    if (prowl.count === 0) return;
    const bite = creature === RAT ? style.rat : creature === GOBLIN ? style.goblin : style.lindworm;
    const stop = creature === LINDWORM ? style.lindwormLate * this.late + style.atTheDoor * this.threat : 0;
    for (const { node } of miners) {
      if (node === 0 || !prowl.reaches(node)) continue;
      let worth = 0;
      let isParried = false;
      for (const victim of miners) {
        if (victim.node !== node || (creature === LINDWORM && victim.isParalysed)) continue;
        worth -= mover.likingFor(victim) * (victim === this.foe || victim === this.friend ? bite + stop : bite / 2);
        isParried ||= victim.axes > 0;
      }
      if (worth > 0) this.offer(model, isParried ? style.parried : worth, creature, node, 0);
    }
    const next = theirs.nodes[1] ?? 0;
    if (!this.foe || theirs.dug === 0 || !prowl.reaches(next) || ours.passes(next) || isTaken(model, next)) return;
    this.offer(model, style.ambush + style.ambushLate * this.late + style.atTheDoor * this.threat, creature, next, 0);
  }

  private offerObstacle(model: Model, card: number): void {
    const { style, theirs, ours, foe } = this;
    const { cave } = model;
    if (!foe) return;
    const plain =
      card === WEB ? style.web + style.webLate * this.late : style.rockfall + style.rockfallLate * this.late;
    const worth = plain + style.atTheDoor * this.threat - (card === WEB ? foe.axes : 0);
    for (let step = 1; step <= Math.min(theirs.last, theirs.dug + 1, 4); step++) {
      const from = theirs.nodes[step - 1] ?? 0;
      const to = theirs.nodes[step] ?? 0;
      const side = cave.sideTo(from, to);
      const cell = cave.cellOf[to] ?? 0;
      if (card === WEB ? side < 0 || cave.webAt(from, side) > 0 : !canCollapse(model, to)) continue;
      const shared = ours.passes(to) ? style.obstacleShared + style.sharedAhead * this.ahead : 0;
      const place = card === WEB ? 4 * (cave.cellOf[from] ?? 0) + side : cell;
      this.offer(model, worth + shared - 0.3 * step, card, place, 0);
    }
  }

  private offerPeek(model: Model): void {
    const { hopes, aim } = model.mover;
    for (let goal = 0; goal < GOALS; goal++) {
      const hope = hopes[goal] ?? 0;
      // A goal that it has almost reached will soon be seen for nothing.
      const use = goal !== aim ? 1 : this.ours.digs < 2 ? 0.5 : 1.15;
      if (hope > 0.02 && hope < 0.98) this.offer(model, 5 * this.style.peek * use * hope * (1 - hope), PEEK, goal, 0);
    }
  }

  private offerOnSeat(model: Model, card: number): void {
    const { style, friend, foe } = this;
    const { mover } = model;
    if (card === SWAP && foe) this.offer(model, style.swap + foe.held - mover.held, card, foe.seat, 0);
    if (card === AXE && friend) this.offer(model, style.axe / (1 + friend.axes), card, friend.seat, 0);
    if (card === BOOTS && friend?.boots === 0) this.offer(model, style.boots, card, friend.seat, 0);
  }
}

function countOf(openings: number): number {
  return (openings & 1) + ((openings >> 1) & 1) + ((openings >> 2) & 1) + (openings >> 3);
}

function isTaken({ miners }: Model, node: number): boolean {
  for (const miner of miners) if (miner.node === node) return true;
  return false;
}

function canCollapse({ cave, miners, lairs, setting }: Model, node: number): boolean {
  const cell = cave.cellOf[node] ?? 0;
  if (cave.has(node, PLOT | FACE_DOWN) || cell === START || setting.goals.includes(cell)) return false;
  for (const miner of miners) if (cave.cellOf[miner.node] === cell) return false;
  for (const lair of lairs) if (cave.cellOf[lair] === cell) return false;
  return true;
}
