import { at } from '@foolsgold/rules';
import { CARD } from '../../pieces.ts';
import type { Part } from '../model/cast.ts';
import { FRONT, SORT } from '../model/kinds.ts';
import { ANYONE } from '../model/links.ts';
import type { Round } from '../model/round.ts';
import { numbered } from '../numbered.ts';
import { Company } from './company.ts';
import { Front } from './front.ts';
import { Opinion } from './opinion.ts';
import { Supply } from './supply.ts';

/** What the worth of a move's traits depends on. Each is scaled to lie about between −1 and 1. */
// prettier-ignore
export const FACTORS = [
  'always', 'distance', 'near', 'scarceDistance', 'setback', 'turns', 'late', 'last', 'pile', 'hope', 'suspected',
  'diggers', 'saboteurs', 'zealNext', 'stalled', 'goldKnown', 'hindered', 'rockfalls', 'breaks',
  'shutOut', 'rivalsShutOut', 'trapped', 'mates',
] as const;
const FACTOR = numbered(FACTORS);

/** A goal that is less likely than this is not dug for, and one less likely than that is not planned for with care. */
const [UNLIKELY, DOUBTFUL] = [0.08, 0.4];
const FARTHEST = 14;

/** The position as the mover of an imagined round sees it. */
export class Situation {
  readonly round: Round;
  readonly opinion: Opinion;
  readonly company: Company;
  /** The race at each of the two prices of `Supply`. */
  readonly front: Front;
  readonly scarceFront: Front;
  readonly factors: Float64Array = new Float64Array(FACTORS.length);
  part: Part;
  /** Whether the mover thinks only as `sharp` does. Then there are no `factors` and no `scarceFront`. */
  isPlain = false;
  /** These four are as in `sharp`'s `Stance`. */
  turns = 0;
  hope = 0;
  urgency = 0;
  threat = 0;
  readonly #supply: Supply;

  constructor(round: Round) {
    this.round = round;
    this.part = at(round.cast, 0);
    this.opinion = new Opinion(round);
    this.company = new Company(round, this.opinion);
    this.#supply = new Supply(round);
    this.front = new Front(round.works, this.#supply.usual);
    this.scarceFront = new Front(round.works, this.#supply.scarce);
  }

  /** Whether the gold is near or the cards are running out. */
  get mayEndSoon(): boolean {
    return (this.factors[FACTOR.near] ?? 0) > 0.3 || (this.factors[FACTOR.last] ?? 0) > 0;
  }

  assess(isPlain: boolean): void {
    const { round, opinion, company, front } = this;
    const { mover, seats, hands, pile, repute } = round;
    const { zeal, pass } = (this.part = at(round.parts, mover));
    this.isPlain = isPlain;
    opinion.form(isPlain ? repute.plain : repute.keen);
    company.read();
    this.#supply.countUsual();
    // To a seat that cannot change the mine, the way to the likeliest goal says enough.
    const canDig = round.canDig(mover);
    const canChange = at(hands, mover).some(({ form, sort }) => (canDig && form >= 0) || sort === SORT.rockfall);
    front.survey(opinion.golds, canChange ? UNLIKELY : 1, pass, 2);

    let cards = pile.length;
    for (const hand of hands) cards += hand.length;
    const { diggers, saboteurs } = company;
    const progress = (cards / seats) * Math.max(0.02, 0.3 * diggers - 0.25 * saboteurs);
    this.turns = cards / seats;
    this.threat = ((zeal > 0 ? 1 : 0.4) * saboteurs) / Math.max(1, diggers + saboteurs);
    this.hope = 1 / (1 + Math.exp((front.length - progress) / (0.5 + 0.25 * progress)));
    this.urgency = Math.min(1, Math.max(0, (7 - front.length) / 4, (5 - this.turns) / 3));
    if (isPlain) return;
    this.#supply.countScarce(company.hopes);
    this.scarceFront.survey(opinion.golds, canChange ? DOUBTFUL : 1, pass, 1);
    this.#setFactors();
  }

  #setFactors(): void {
    const { round, factors, company, front, part } = this;
    const { mover, seats, hands, pile, repute, stock, works } = round;
    const turns = pile.length / seats + at(hands, mover).length;
    const { least } = front.main.ends;
    const shutOut = part.rivalPass && Math.max(0, least - front.main.leastFor(ANYONE, works.links)) / CARD;
    const distance = Math.min(FARTHEST, front.length - shutOut);

    factors[FACTOR.always] = 1;
    factors[FACTOR.distance] = distance / 5 - 1;
    factors[FACTOR.near] = Math.max(0, 1.3 - distance / 3.5);
    factors[FACTOR.scarceDistance] = Math.min(FARTHEST, this.scarceFront.length) / 5 - 1;
    factors[FACTOR.setback] = front.setback / 1.5 - 1;
    factors[FACTOR.turns] = Math.min(1.5, turns / 5 - 1.2);
    factors[FACTOR.late] = Math.max(0, 1.25 - turns / 4);
    factors[FACTOR.last] = Math.max(0, 1.5 - turns / 2);
    factors[FACTOR.pile] = Math.min(1, pile.length / seats) - 0.7;
    factors[FACTOR.hope] = 2 * this.hope - 0.7;
    factors[FACTOR.suspected] = 0.8 * (repute.plain.suspicion(mover) + repute.keen.suspicion(mover)) - 0.6;
    factors[FACTOR.diggers] = (4 * company.freeDiggers) / seats - 1.4;
    factors[FACTOR.saboteurs] = (5 * company.freeSaboteurs) / seats - 1;
    factors[FACTOR.zealNext] = 1.5 * company.zealNext - 0.3;
    factors[FACTOR.stalled] = 1.5 * company.stalled - 0.4;
    factors[FACTOR.goldKnown] = 2 * (this.opinion.golds[front.likeliest] ?? 0) - 1.4;
    factors[FACTOR.hindered] = round.canDig(mover) ? -0.3 : 0.7;
    factors[FACTOR.rockfalls] = Math.min(4, stock.ofSort(SORT.rockfall)) / 3 - 0.7;
    factors[FACTOR.breaks] = Math.min(9, stock.ofSort(SORT.break)) / 6 - 0.8;
    factors[FACTOR.shutOut] = Math.min(1.5, shutOut / 3);
    factors[FACTOR.rivalsShutOut] =
      part.rivalPass && Math.max(0, front.main.leastFor(part.rivalPass, works.links) - least) / CARD / 3;
    factors[FACTOR.trapped] = Number((at(round.fronts, mover) & FRONT.trap) !== 0);
    factors[FACTOR.mates] = round.isSecondEdition ? Math.min(1.5, company.count(part) - 1) : 0;
  }
}
