import type { Seat } from '@foolsgold/rules';
import { GOALS } from './distances.ts';

/** The value of `Miner.aim` when it has to be chosen anew. */
export const UNSURE = -1;

/** A seat in the model: its dwarf, its hand, and what it thinks. */
export class Miner {
  readonly seat: Seat;
  /** The clan that it works for: 0 or 1. */
  clan = 0;
  /** How it looks to the others, from 1 if it surely works for clan 0 to −1 if it surely does not. */
  repute = 0.5;
  /** None once it is out. */
  node = 0;
  gold = 0;
  boots = 0;
  axes = 0;
  isParalysed = false;
  /** Only the first `held` count. */
  hand: number[] = [];
  held = 0;
  /** The chance that it gives each goal of being the exit. */
  readonly hopes: number[] = [0.25, 0.25, 0.25, 0.25];
  /** The goal that it is making for. */
  aim: number = UNSURE;

  constructor(seat: Seat) {
    this.seat = seat;
  }

  copy(other: Miner): void {
    this.clan = other.clan;
    this.repute = other.repute;
    this.node = other.node;
    this.gold = other.gold;
    this.boots = other.boots;
    this.axes = other.axes;
    this.isParalysed = other.isParalysed;
    this.held = other.held;
    this.aim = other.aim;
    for (let place = 0; place < other.held; place++) this.hand[place] = other.hand[place] ?? 0;
    for (let goal = 0; goal < GOALS; goal++) this.hopes[goal] = other.hopes[goal] ?? 0;
  }

  /** From 1 for a sure friend to −1 for a sure foe. */
  likingFor(other: Miner): number {
    return other === this ? 1 : this.clan === 0 ? other.repute : -other.repute;
  }

  /** Clears up this share of the doubt about its clan. */
  betray(share: number): void {
    this.repute += share * (1 - 2 * this.clan - this.repute);
  }

  take(card: number): void {
    this.hand[this.held++] = card;
  }

  giveUp(card: number): void {
    this.hand[this.hand.indexOf(card)] = this.hand[--this.held] ?? 0;
  }

  swapHands(other: Miner): void {
    [this.hand, this.held, other.hand, other.held] = [other.hand, other.held, this.hand, this.held];
  }

  see(goal: number, isExit: boolean): void {
    if (isExit) this.hopes.fill(0)[goal] = 1;
    this.weigh(goal, Number(isExit));
  }

  /** Multiplies the odds that a goal is the exit. */
  weigh(goal: number, factor: number): void {
    const { hopes } = this;
    hopes[goal] = (hopes[goal] ?? 0) * factor;
    let sum = 1e-9;
    for (const hope of hopes) sum += hope;
    for (let each = 0; each < GOALS; each++) hopes[each] = (hopes[each] ?? 0) / sum;
    this.aim = UNSURE;
  }
}
