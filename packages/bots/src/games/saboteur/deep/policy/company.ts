import { at } from '@foolsgold/rules';
import type { Part } from '../model/cast.ts';
import type { Round } from '../model/round.ts';
import type { Opinion } from './opinion.ts';
import type { Hopes } from './supply.ts';

/** What the mover takes one seat to be. */
class Impression {
  /** From 1 for a sure friend to −1 for a sure foe. */
  fondness = 0;
  /** The chances that it is in the mover's team or has its role, is in the rival team, and is a geologist. */
  mate = 0;
  rival = 0;
  geologist = 0;
  /** From 1 if it moves next to 0 if it has just moved. */
  soon = 0;
}

/** What the mover's opinion of the roles comes to, seat by seat and over the table. */
export class Company {
  readonly impressions: readonly Impression[];
  /** The strength of the two sides with the mover, as `sharp` counts it: a seat that cannot dig counts for little. */
  diggers = 0;
  saboteurs = 0;
  /** How many others are free to lay a card for each side. */
  freeDiggers = 0;
  freeSaboteurs = 0;
  /** From 1, if the next to lay a card will be a digger, to −1 if a saboteur. Likewise for the mover's team and its rivals. */
  zealNext = 0;
  teamNext = 0;
  /** The share of the free diggers who have shown that they cannot go on. */
  stalled = 0;
  readonly hopes: Hopes = { eastward: 0, other: 0 };
  readonly #counts: Float64Array;
  readonly #round: Round;
  readonly #opinion: Opinion;

  constructor(round: Round, opinion: Opinion) {
    [this.#round, this.#opinion] = [round, opinion];
    this.impressions = Array.from({ length: round.seats }, () => new Impression());
    this.#counts = new Float64Array(round.cast.length);
  }

  /** How many others are thought to have this part. */
  count({ index }: Part): number {
    return this.#counts[index] ?? 0;
  }

  read(): void {
    const { hopes } = this;
    const round = this.#round;
    const { mover, seats, cast, hands, pile, repute } = round;
    const part = at(round.parts, mover);
    const counts = this.#counts.fill(0);
    const ownStrength = round.canDig(mover) ? 1 : 0.3;
    this.diggers = part.zeal === 1 ? ownStrength : 0;
    this.saboteurs = part.zeal === -1 ? ownStrength : 0;
    this.freeDiggers = this.freeSaboteurs = this.zealNext = this.teamNext = this.stalled = 0;
    hopes.eastward = hopes.other = pile.length / 2;
    /** The chance that none of the seats so far has laid a card. */
    let untouched = 1;
    for (let step = 1; step < seats; step++) {
      const seat = (mover + step) % seats;
      const seen = at(this.impressions, seat);
      const { length } = at(hands, seat);
      const strength = round.canDig(seat) ? 1 : 0.3;
      let digs = 0;
      let blocks = 0;
      seen.fondness = seen.rival = seen.geologist = 0;
      for (let index = 0; index < cast.length; index++) {
        const other = at(cast, index);
        const chance = this.#opinion.chance(seat, index);
        counts[index] = (counts[index] ?? 0) + chance;
        seen.fondness += chance * (part.likes[index] ?? 0);
        if (other.pass === part.rivalPass) seen.rival = chance;
        if (other.role === 'geologist') seen.geologist = chance;
        if (other.zeal === -1) this.saboteurs += strength * chance;
        if (other.zeal > 0) digs += chance;
        else blocks -= chance * other.zeal;
      }
      seen.mate = this.#opinion.chance(seat, part.index);
      seen.soon = 1 - step / (seats - 1);
      this.diggers += strength * digs;
      const hasIdled = repute.idled(seat) > 0;
      hopes.eastward += strength * digs * length * (hasIdled ? (pile.length > 0 ? 0.2 : 0.05) : 0.6);
      hopes.other += strength * digs * length * 1.2;
      if (strength < 1 || length === 0) continue;
      this.freeDiggers += digs;
      this.freeSaboteurs += blocks;
      if (hasIdled) this.stalled += digs;
      this.zealNext += 0.5 * untouched * (digs - blocks);
      if (part.rivalPass) this.teamNext += untouched * (seen.mate - seen.rival);
      untouched *= 1 - 0.5 * (digs + blocks);
    }
    this.stalled /= Math.max(0.5, this.freeDiggers);
  }
}
