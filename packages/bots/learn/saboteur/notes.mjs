import { Menu } from '../../src/games/saboteur/deep/policy/menu.ts';
import { TRAITS } from '../../src/games/saboteur/deep/policy/traits.ts';

const NEGLIGIBLE = 3e-3;

/** A menu that also notes which offer was given how much of which trait. */
export class NotingMenu extends Menu {
  notes = { length: 0, offers: new Uint16Array(8192), traits: new Uint16Array(8192), amounts: new Float32Array(8192) };

  clear(weights, factors) {
    super.clear(weights, factors);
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

  copyOfNotes() {
    const { length, offers, traits, amounts } = this.notes;
    return {
      length,
      offers: offers.slice(0, length),
      traits: traits.slice(0, length),
      amounts: amounts.slice(0, length),
    };
  }
}

const sums = new Float64Array(TRAITS.length);

/** By how much of each trait one offer differs from others. */
export class Difference {
  length = 0;
  traits = [];
  amounts = [];

  /** Sums the traits of a menu's offers, each times its share. */
  find(notes, shareOf) {
    for (let note = 0; note < notes.length; note++)
      sums[notes.traits[note]] += notes.amounts[note] * shareOf(notes.offers[note]);
    this.length = 0;
    for (let trait = 0; trait < sums.length; trait++) {
      if (Math.abs(sums[trait]) <= NEGLIGIBLE) continue;
      this.traits[this.length] = trait;
      this.amounts[this.length++] = sums[trait];
    }
    sums.fill(0);
    return this;
  }
}
