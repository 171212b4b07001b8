import { at, type Seat } from '@foolsgold/rules';
import { GOALS, type Reading } from '../model/reading.ts';
import type { Round } from '../model/round.ts';

/** No deeds make a seat's guilt or innocence more than this many times as likely. It also keeps the sums below exact enough. */
const SUREST = 1000;

/** n (n − 1) (n − 2) …, with `length` factors. */
function falling(n: number, length: number): number {
  let product = 1;
  for (let factor = 0; factor < length; factor++) product *= Math.max(0, n - factor);
  return product;
}

/** What the mover of an imagined round believes: the sums of `believe`, made without allocating, from what it alone knows. */
export class Opinion {
  /** The chance of the gold at each goal. */
  readonly golds: Float64Array = new Float64Array(GOALS);
  /** How many cards of each part the mover has not seen. */
  readonly unseen: Float64Array;
  readonly #round: Round;
  readonly #saboteur: number;
  readonly #chances: Float64Array;
  /** For each seat, how well its deeds fit a card that is no saboteur's, and how many times better a saboteur's. */
  readonly #innocent: Float64Array;
  readonly #odds: Float64Array;
  /** For each number of hidden saboteurs: the ways to deal the cards so, and the odds summed over such sets of seats. */
  readonly #deals: Float64Array;
  readonly #sets: Float64Array;

  constructor(round: Round) {
    const { cast, seats } = round;
    this.#round = round;
    this.#saboteur = cast.findIndex(({ role }) => role === 'saboteur');
    this.unseen = new Float64Array(cast.length);
    this.#chances = new Float64Array(seats * cast.length);
    [this.#innocent, this.#odds] = [new Float64Array(seats), new Float64Array(seats)];
    const most = Math.min(seats, at(cast, this.#saboteur).copies);
    [this.#deals, this.#sets] = [new Float64Array(most + 1), new Float64Array(most + 1)];
  }

  chance(seat: Seat, part: number): number {
    return this.#chances[seat * this.unseen.length + part] ?? 0;
  }

  form(reading: Reading): void {
    const { mover, seats, parts, cast, inspected, repute, gold } = this.#round;
    const { unseen, golds } = this;
    const chances = this.#chances.fill(0);
    const known = at(inspected, mover) | (1 << mover);
    for (const { index, copies } of cast) unseen[index] = copies;
    let hidden = 0;
    for (let seat = 0; seat < seats; seat++) {
      const { index } = at(parts, seat);
      if (known & (1 << seat)) unseen[index] = Math.max(0, (unseen[index] ?? 0) - 1);
      else hidden += 1;
    }
    const saboteurs = unseen[this.#saboteur] ?? 0;
    let others = -saboteurs;
    for (let part = 0; part < cast.length; part++) others += unseen[part] ?? 0;
    // A scenario can give more roles than the box holds.
    others = Math.max(others, hidden - saboteurs);
    for (let count = 0; count < this.#deals.length; count++) {
      this.#deals[count] = falling(saboteurs, count) * falling(others, hidden - count);
    }

    let total = 0;
    for (let goal = 0; goal < GOALS; goal++) {
      const isPossible = repute.hasSeen(mover, gold) ? goal === gold : !repute.hasSeen(mover, goal);
      total += golds[goal] = isPossible ? this.#weigh(reading, goal, known, Math.max(1, others)) : 0;
    }
    for (let goal = 0; goal < GOALS; goal++) golds[goal] = (golds[goal] ?? 0) / total;
    for (let place = 0; place < chances.length; place++) chances[place] = (chances[place] ?? 0) / total;
    for (let seat = 0; seat < seats; seat++) {
      if (known & (1 << seat)) chances[seat * cast.length + at(parts, seat).index] = 1;
    }
  }

  /** The weight of all deals with the gold at this goal. It adds each seat's part in them to the chances. */
  #weigh(reading: Reading, goal: number, known: number, others: number): number {
    const { mover, seats, parts } = this.#round;
    const { unseen } = this;
    const saboteur = this.#saboteur;
    const deals = this.#deals;
    const sets = this.#sets.fill(0);
    sets[0] = 1;
    let scale = 1;
    for (let seat = 0; seat < seats; seat++) {
      if (known & (1 << seat)) {
        if (seat !== mover) scale *= reading.fit(seat, goal, at(parts, seat).index);
        continue;
      }
      let innocent = 0;
      for (let part = 0; part < unseen.length; part++) {
        if (part !== saboteur) innocent += (((unseen[part] ?? 0) + 1e-9) / others) * reading.fit(seat, goal, part);
      }
      const guilty = reading.fit(seat, goal, saboteur);
      const odds = Math.min(SUREST, Math.max(1 / SUREST, guilty / innocent));
      this.#innocent[seat] = innocent;
      this.#odds[seat] = odds;
      scale *= Math.max(innocent, guilty / SUREST);
      for (let count = sets.length - 1; count > 0; count--)
        sets[count] = (sets[count] ?? 0) + odds * (sets[count - 1] ?? 0);
    }
    let all = 0;
    for (let count = 0; count < sets.length; count++) all += (deals[count] ?? 0) * (sets[count] ?? 0);

    for (let seat = 0; seat < seats; seat++) {
      if (known & (1 << seat)) continue;
      const odds = this.#odds[seat] ?? 0;
      let guilt = 0;
      for (let count = 1, without = 1; count < sets.length; count++) {
        guilt += (deals[count] ?? 0) * odds * without;
        without = (sets[count] ?? 0) - odds * without;
      }
      guilt = Math.min(all, Math.max(0, guilt));
      const share = (all - guilt) / others / (this.#innocent[seat] ?? 1);
      for (let part = 0; part < unseen.length; part++) {
        const weight = part === saboteur ? guilt : share * (unseen[part] ?? 0) * reading.fit(seat, goal, part);
        const place = seat * unseen.length + part;
        this.#chances[place] = (this.#chances[place] ?? 0) + scale * weight;
      }
    }
    return scale * all;
  }
}
