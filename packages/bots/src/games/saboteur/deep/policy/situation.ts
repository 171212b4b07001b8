import { at } from '@foolsgold/rules';
import { CARD } from '../../pieces.ts';
import type { Part } from '../model/cast.ts';
import { SORT } from '../model/kinds.ts';
import { ANYONE } from '../model/links.ts';
import { GOALS } from '../model/repute.ts';
import type { Round } from '../model/round.ts';
import { numbered } from '../numbered.ts';
import { Opinion } from './opinion.ts';

/** What the worth of a move's traits depends on. Each is scaled to lie about between −1 and 1. */
// prettier-ignore
export const FACTORS = [
  'always', 'distance', 'near', 'turns', 'late', 'last', 'hope', 'suspected',
  'diggers', 'saboteurs', 'zealNext', 'goldKnown', 'hindered', 'pile', 'rockfalls', 'shutOut', 'rivalsShutOut',
] as const;
const FACTOR = numbered(FACTORS);

/** A goal that is less likely than this is not dug for. */
const UNLIKELY = 0.08;
const FARTHEST = 14;

/** What the mover takes one seat to be. */
export class Impression {
  /** From 1 for a sure friend to −1 for a sure foe. */
  fondness = 0;
  /** The chances that it is in the mover's team or has its role, is in the rival team, and is a geologist. */
  mate = 0;
  rival = 0;
  geologist = 0;
  /** From 1 if it moves next to 0 if it has just moved. */
  soon = 0;
}

/** The position as the mover of an imagined round sees it. */
export class Situation {
  readonly round: Round;
  readonly opinion: Opinion;
  readonly factors: Float64Array = new Float64Array(FACTORS.length);
  readonly impressions: readonly Impression[];
  /** The chance of the gold at each goal that is worth digging for, and the likeliest of them. */
  readonly golds: Float64Array = new Float64Array(GOALS);
  likeliest = 0;
  /** How many others are thought to share the mover's role, and to be geologists. */
  mates = 0;
  geologists = 0;
  /** From 1, if the next to dig will be of the mover's team, to −1 if of its rivals. */
  teamNext = 0;

  constructor(round: Round) {
    this.round = round;
    this.opinion = new Opinion(round);
    this.impressions = Array.from({ length: round.seats }, () => new Impression());
  }

  get part(): Part {
    return at(this.round.parts, this.round.mover);
  }

  /** Whether the gold is near or the cards are running out. */
  get mayEndSoon(): boolean {
    return (this.factors[FACTOR.near] ?? 0) > 0.4 || (this.factors[FACTOR.last] ?? 0) > 0;
  }

  assess(): void {
    const { round, factors, part } = this;
    const { mover, seats, hands, pile, repute } = round;
    this.opinion.form();
    this.#findGold();
    const digging = this.#readSeats();
    let cards = pile.length;
    for (const hand of hands) cards += hand.length;
    const turns = pile.length / seats + at(hands, mover).length;
    const distance = this.#distanceFor(ANYONE);
    const progress = (cards / seats) * Math.max(0.02, 0.3 * digging);

    factors[FACTOR.always] = 1;
    factors[FACTOR.distance] = distance / 5 - 1;
    factors[FACTOR.near] = Math.max(0, 1.3 - distance / 3.5);
    factors[FACTOR.turns] = Math.min(1.5, turns / 5 - 1.2);
    factors[FACTOR.late] = Math.max(0, 1.25 - turns / 4);
    factors[FACTOR.last] = Math.max(0, 1.5 - turns / 2);
    factors[FACTOR.hope] = 2 / (1 + Math.exp((distance - progress) / (0.5 + 0.25 * progress))) - 1;
    factors[FACTOR.suspected] = 1.5 * (repute.suspicions[mover] ?? 0) - 0.5;
    factors[FACTOR.goldKnown] = 2 * (this.opinion.golds[this.likeliest] ?? 0) - 1.4;
    factors[FACTOR.hindered] = Number(!round.canDig(mover));
    factors[FACTOR.pile] = Math.min(1, pile.length / seats) - 0.5;
    factors[FACTOR.rockfalls] = Math.min(4, round.stock.ofSort(SORT.rockfall)) / 3 - 0.7;
    factors[FACTOR.shutOut] = part.rivalPass && (this.#distanceFor(part.pass) - distance) / 3;
    factors[FACTOR.rivalsShutOut] = part.rivalPass && (this.#distanceFor(part.rivalPass) - distance) / 3;
  }

  #findGold(): void {
    const { golds, opinion } = this;
    let total = 0;
    this.likeliest = 0;
    for (let goal = 0; goal < GOALS; goal++) {
      const chance = opinion.golds[goal] ?? 0;
      total += golds[goal] = chance > UNLIKELY ? chance : 0;
      if (chance > (opinion.golds[this.likeliest] ?? 0)) this.likeliest = goal;
    }
    for (let goal = 0; goal < GOALS; goal++) golds[goal] = (golds[goal] ?? 0) / total;
  }

  /** In cards. */
  #distanceFor(pass: number): number {
    let distance = 0;
    for (let goal = 0; goal < GOALS; goal++) {
      const chance = this.golds[goal] ?? 0;
      if (chance > 0) distance += chance * this.round.works.endsFor(goal, pass).first;
    }
    return Math.min(FARTHEST, distance / CARD);
  }

  /** Forms the impressions, and gives by how many the seats that dig outnumber those that block. */
  #readSeats(): number {
    const { round, opinion, factors, part } = this;
    const { mover, seats, cast, hands } = round;
    let diggers = 0;
    let saboteurs = 0;
    let zealNext = 0;
    /** The chance that none of the seats so far has laid a card. */
    let untouched = 1;
    this.mates = this.geologists = this.teamNext = 0;
    for (let step = 1; step < seats; step++) {
      const seat = (mover + step) % seats;
      const seen = at(this.impressions, seat);
      let digs = 0;
      let blocks = 0;
      seen.fondness = seen.rival = seen.geologist = 0;
      for (const other of cast) {
        const chance = opinion.chance(seat, other.index);
        seen.fondness += chance * (part.likes[other.index] ?? 0);
        if (other.pass === part.rivalPass) seen.rival = chance;
        if (other.role === 'geologist') seen.geologist = chance;
        if (other.zeal > 0) digs += chance;
        else blocks -= chance * other.zeal;
      }
      seen.mate = opinion.chance(seat, part.index);
      seen.soon = 1 - step / (seats - 1);
      this.mates += seen.mate;
      this.geologists += seen.geologist;
      if (!round.canDig(seat) || at(hands, seat).length === 0) continue;
      diggers += digs;
      saboteurs += blocks;
      zealNext += 0.5 * untouched * (digs - blocks);
      if (part.rivalPass) this.teamNext += untouched * (seen.mate - seen.rival);
      untouched *= 1 - 0.5 * (digs + blocks);
    }
    factors[FACTOR.diggers] = (3 * diggers) / seats - 1.2;
    factors[FACTOR.saboteurs] = (4 * saboteurs) / seats - 0.8;
    factors[FACTOR.zealNext] = 1.5 * zealNext - 0.4;
    return diggers - 0.8 * saboteurs + (round.canDig(mover) ? part.zeal : 0);
  }
}
