import { at } from '@foolsgold/rules';
import { FAR } from '../../../../tunnels/grid.ts';
import { CARD } from '../../pieces.ts';
import type { Ends } from '../model/ends.ts';
import type { Links } from '../model/links.ts';
import type { Prices } from '../model/prices.ts';
import { GOALS } from '../model/reading.ts';
import { Survey } from '../model/survey.ts';
import type { Works } from '../model/works.ts';

/** The most that one card and two cards are taken to cost. */
const [ONE_AWAY, TWO_AWAY] = [21, 34];

/** What a change to the mine does to the race. Each is a gain for the diggers, averaged over where the gold may be. */
export class Effect {
  /** In cards: on the shortest way, and in how little the second best end is behind it. */
  gain = 0;
  second = 0;
  /** In the chances that the gold is reached, is one card away, and is at most two away. */
  found = 0;
  oneAway = 0;
  twoAway = 0;
  /** The ends that it leaves on the way to the likeliest goal. */
  ends: Ends | undefined = undefined;

  clear(): this {
    this.gain = this.second = this.found = this.oneAway = this.twoAway = 0;
    this.ends = undefined;
    return this;
  }
}

/** The race for the gold at one set of prices, over the goals that are worth digging for. */
export class Front {
  readonly surveys: readonly Survey[];
  /** The chance of the gold at each goal. It is 0 for a goal that is not surveyed. */
  readonly golds: Float64Array = new Float64Array(GOALS);
  likeliest = 0;
  /** In cards: the shortest way, and what would be lost if its open end were blocked. */
  length = 0;
  setback = 0;
  readonly #effect = new Effect();

  constructor(works: Works, prices: Prices) {
    this.surveys = Array.from({ length: GOALS }, () => new Survey(works, prices));
  }

  get main(): Survey {
    return at(this.surveys, this.likeliest);
  }

  /** Surveys the goals whose chance is above `unlikely`, and always the likeliest, keeping track of so many ends. */
  survey(chances: Float64Array, unlikely: number, pass: number, kept: number): void {
    const { golds } = this;
    let total = 0;
    this.length = this.setback = 0;
    // Of goals that are equally likely, the middle one stands for all.
    this.likeliest = 1;
    for (let goal = 0; goal < GOALS; goal++) {
      if ((chances[goal] ?? 0) > (chances[this.likeliest] ?? 0) + 1e-6) this.likeliest = goal;
    }
    for (let goal = 0; goal < GOALS; goal++) {
      const chance = chances[goal] ?? 0;
      total += golds[goal] = chance > unlikely || goal === this.likeliest ? chance : 0;
    }
    for (let goal = 0; goal < GOALS; goal++) {
      const chance = (golds[goal] = (golds[goal] ?? 0) / total);
      if (chance === 0) continue;
      const ends = at(this.surveys, goal).make(goal, pass, kept);
      this.length += (chance * ends.least) / CARD;
      this.setback += (chance * ends.gap(1)) / CARD;
    }
  }

  /** In cards, how much further from some goal a cell's far side is than the best end. It is below 0 on the best way. */
  detour(cell: number): number {
    let detour = FAR;
    for (let goal = 0; goal < GOALS; goal++) {
      const survey = at(this.surveys, goal);
      if (this.golds[goal]) detour = Math.min(detour, survey.beyond(cell) - survey.ends.least);
    }
    return detour / CARD;
  }

  /** The effect of the change to a cell that is being tried, and leaves these tunnels. The next call overwrites it. */
  effectOf(cell: number, links: Links): Effect {
    const effect = this.#effect.clear();
    for (let goal = 0; goal < GOALS; goal++) {
      const chance = this.golds[goal] ?? 0;
      if (chance === 0) continue;
      const survey = at(this.surveys, goal);
      const before = survey.ends;
      const after = survey.after(cell, links);
      if (goal === this.likeliest) effect.ends = after;
      effect.gain += (chance * (before.least - after.least)) / CARD;
      effect.second += (chance * (before.gap(1) - after.gap(1))) / CARD;
      if (after.least === 0) effect.found += chance;
      else {
        effect.oneAway += chance * (Number(after.least <= ONE_AWAY) - Number(before.least <= ONE_AWAY));
        effect.twoAway += chance * (Number(after.least <= TWO_AWAY) - Number(before.least <= TWO_AWAY));
      }
    }
    return effect;
  }
}
