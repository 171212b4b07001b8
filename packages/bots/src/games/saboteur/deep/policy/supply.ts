import { at } from '@foolsgold/rules';
import { formCount, leadsEast } from '../model/forms.ts';
import { ONE_CARD, Prices } from '../model/prices.ts';
import type { Round } from '../model/round.ts';

/** To `sharp`, a card in a digger's own hand is worth this many that may be anywhere. */
const IN_HAND = 3;

/** In how many cards of other seats and of the pile the diggers can hope. */
export interface Hopes {
  /** For a card that leads east, which a free digger would not have kept. */
  eastward: number;
  other: number;
}

/** Two ideas that the mover has of what it costs to dig, from the cards that it holds and those that it has not seen. */
export class Supply {
  /** As `sharp` has it: every unseen card may yet be laid. */
  readonly usual: Prices = new Prices(10, 36);
  /** Most unseen cards will never reach a digger. Turns are cheap then, and a way by common cards is worth a detour. */
  readonly scarce: Prices = new Prices(4, 26);
  readonly #round: Round;

  constructor(round: Round) {
    this.#round = round;
  }

  countUsual(): void {
    const { usual } = this;
    const { hands, parts, mover } = this.#round;
    this.#countUnseen(usual);
    if (at(parts, mover).zeal > 0) for (const { form } of at(hands, mover)) if (form >= 0) usual.add(form, IN_HAND);
    let all = 0;
    for (let form = formCount() - 1; form >= 0; form--) all += usual.amounts[form] ?? 0;
    usual.settle(1.3 * Math.max(30, all / ONE_CARD));
  }

  countScarce({ eastward, other }: Hopes): void {
    const { scarce } = this;
    const round = this.#round;
    const { hands, lost, parts, stock, mover } = round;
    const unseen = Math.max(1, stock.size - at(hands, mover).length - at(lost, mover).length);
    this.#countUnseen(scarce);
    for (let form = formCount() - 1; form > 0; form--) {
      scarce.amounts[form] = Math.ceil(((scarce.amounts[form] ?? 0) * (leadsEast(form) ? eastward : other)) / unseen);
    }
    const own = at(parts, mover).zeal < 0 ? 0 : round.canDig(mover) ? 1.3 : 0.5;
    for (const { form } of at(hands, mover)) if (form >= 0) scarce.add(form, own);
    scarce.settle(22);
  }

  #countUnseen(prices: Prices): void {
    const { hands, lost, stock, mover } = this.#round;
    for (let form = formCount() - 1; form >= 0; form--) prices.amounts[form] = ONE_CARD * stock.ofForm(form);
    for (const { form } of at(hands, mover)) if (form >= 0) prices.add(form, -1);
    for (const { form } of at(lost, mover)) if (form >= 0) prices.add(form, -1);
  }
}
