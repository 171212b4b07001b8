import { AIMS } from '../../src/games/saboteur/deep/model/cast.ts';
import { Repute } from '../../src/games/saboteur/deep/model/repute.ts';

/** A repute that also learns what the tells mean: after each deed, it is told the role of whoever did it. */
export class StudiousRepute extends Repute {
  /** The round whose deeds are being learned from, if any. */
  round = undefined;
  /** Each seat's tells since it got its role. */
  #tells = [];
  #slopes;

  /** `fitter` is an `Adam` for the meanings. */
  constructor(shared, fitter) {
    super(shared, fitter.weights);
    this.#slopes = fitter.slopes;
  }

  begin(round) {
    this.round = round;
    this.#tells = round.parts.map(() => []);
  }

  weigh(seat, fit, goal, first, second, third) {
    super.weigh(seat, fit, goal, first, second, third);
    const { round, cast, keen } = this;
    if (!round || first === 0 || (goal >= 0 && goal !== round.gold)) return;
    const tells = this.#tells[seat];
    tells.push(first);
    if (second !== 0) tells.push(second);
    if (third !== 0) tells.push(third);
    let total = 0;
    for (const { index, copies } of cast) total += copies * keen.fit(seat, round.gold, index);
    for (const part of cast) {
      const error = Number(part === round.parts[seat]) - (part.copies * keen.fit(seat, round.gold, part.index)) / total;
      for (const tell of tells) this.#slopes[tell * AIMS.length + part.aim] += error;
    }
  }

  forget(seat) {
    super.forget(seat);
    if (this.round) this.#tells[seat] = [];
  }
}
