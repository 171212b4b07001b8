import { at } from '@foolsgold/rules';
import { bestChallenger, type Placing } from '../../../search/contest.ts';
import type { Dealer, World } from './dealer.ts';
import { featuresOf } from './features.ts';
import type { Habit } from './habit.ts';
import { Model, UNDECIDED } from './model.ts';
import { chanceBy, UNITS } from './network.ts';
import type { Option } from './options.ts';

/** In how many worlds, at least, every option gets a first look. */
const GLANCES = 4;
/** The network's opinion right after a move is steady but short-sighted. It gets this share, and its later one the rest. */
const AT_ONCE = 0.35;

/** An option with its worth at a glance. */
export interface Glimpse {
  readonly option: Option;
  readonly worth: number;
}

/** Finds out what options are worth: the chance that the seat's clan wins after them. */
export class Search {
  private readonly dealer: Dealer;
  private readonly habit: Habit;
  private readonly weights: Float64Array;
  private readonly trial: Model;
  private readonly units = new Float64Array(UNITS);
  /** Imagined turns so far. Judging a position counts as one. */
  private work = 0;

  constructor(dealer: Dealer, habit: Habit, weights: Float64Array) {
    [this.dealer, this.habit, this.weights] = [dealer, habit, weights];
    this.trial = new Model(dealer.known.setting);
  }

  /** Each option's worth at the end of this turn, in a few worlds. */
  glance(options: readonly Option[]): Glimpse[] {
    let sums = options.map(() => 0);
    let deals = 0;
    for (let seen = 0; seen < GLANCES; deals++) {
      const worlds = this.dealer.deal();
      sums = sums.map((sum, index) => sum + this.worthIn(worlds, at(options, index), 0));
      seen += worlds.length;
    }
    return options.map((option, index) => ({ option, worth: at(sums, index) / deals }));
  }

  /** The best of `others` against `first`, when each is followed until about the seat's next turn. */
  challenge(first: Option, others: readonly Option[], work: number): Placing<Option> | undefined {
    const horizon = Math.max(3, this.trial.miners.length - 1);
    this.work = 0;
    return bestChallenger({
      candidates: [first, ...others],
      draw: () => {
        const worlds = this.dealer.deal();
        return (option) => this.worthIn(worlds, option, horizon);
      },
      hasSpent: (share) => this.work >= share * work,
    });
  }

  private worthIn(worlds: readonly World[], option: Option, horizon: number): number {
    const { trial, habit } = this;
    let sum = 0;
    for (const { model, weight } of worlds) {
      trial.copy(model);
      option.play(trial);
      trial.endTurn();
      const atOnce = this.judge();
      let turns = 0;
      for (; turns < horizon && trial.winner === UNDECIDED; turns++) habit.playTurn(trial);
      this.work += turns + 1;
      sum += weight * (turns === 0 ? atOnce : AT_ONCE * atOnce + (1 - AT_ONCE) * this.judge());
    }
    return sum;
  }

  private judge(): number {
    const { trial } = this;
    this.work += 1;
    if (trial.winner !== UNDECIDED) return Number(trial.winner === 0);
    return chanceBy(this.weights, featuresOf(trial, this.habit, 0), this.units);
  }
}
