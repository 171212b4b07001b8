import { Menu } from '../../src/games/saboteur/deep/policy/menu.ts';
import { TRAITS } from '../../src/games/saboteur/deep/policy/traits.ts';

const NEGLIGIBLE = 3e-3;

/** A menu that also notes which offer was given how much of which trait. */
export class NotingMenu extends Menu {
  notes = { length: 0, offers: new Uint16Array(8192), traits: new Uint16Array(8192), amounts: new Float32Array(8192) };

  clear(weights, factors, luck) {
    super.clear(weights, factors, luck);
    this.notes.length = 0;
  }

  add(trait, amount = 1) {
    if (amount === 0) return;
    super.add(trait, amount);
    const { notes } = this;
    notes.offers[notes.length] = this.count - 1;
    notes.traits[notes.length] = trait;
    notes.amounts[notes.length++] = amount;
  }
}

const sums = new Float64Array(TRAITS.length);

/** By how much of each trait one offer of a menu differs from another. */
export class Difference {
  traits = [];
  amounts = [];

  constructor({ length, offers, traits, amounts }, one, other) {
    for (let note = 0; note < length; note++) {
      if (offers[note] === one) sums[traits[note]] += amounts[note];
      else if (offers[note] === other) sums[traits[note]] -= amounts[note];
    }
    for (let trait = 0; trait < sums.length; trait++) {
      if (Math.abs(sums[trait]) <= NEGLIGIBLE) continue;
      this.traits.push(trait);
      this.amounts.push(sums[trait]);
    }
    sums.fill(0);
  }
}
