import type { Shared } from '@foolsgold/rules/saboteur';
import { MOST_FORMS } from './forms.ts';
import { FRONT, type Kind, kindOf, SORTS } from './kinds.ts';

// The counts lie in one array, so that one copy restores them all.
const BY_SORT = MOST_FORMS;
const BY_HARM = BY_SORT + SORTS.length;
const BY_CURE = BY_HARM + FRONT.theft + 1;
const ALL = BY_CURE + FRONT.theft + 1;

/** The cards that have not been played face up. */
export class Stock {
  readonly counts: Int16Array = new Int16Array(ALL + 1);

  constructor({ content, played }: Shared) {
    for (const [card, copies] of Object.entries(content.cards)) {
      this.#count(kindOf(card), Math.max(0, copies - (played[card] ?? 0)));
    }
  }

  get size(): number {
    return this.counts[ALL] ?? 0;
  }

  ofForm(form: number): number {
    return this.counts[form] ?? 0;
  }

  ofSort(sort: number): number {
    return this.counts[BY_SORT + sort] ?? 0;
  }

  /** How many cards could still put this in front of a seat. */
  harms(bit: number): number {
    return this.counts[BY_HARM + bit] ?? 0;
  }

  /** How many could still take it away. */
  cures(bit: number): number {
    return this.counts[BY_CURE + bit] ?? 0;
  }

  spend(kind: Kind): void {
    this.#count(kind, -1);
  }

  #count({ form, sort, adds, removes }: Kind, copies: number): void {
    this.#add(ALL, copies);
    this.#add(BY_SORT + sort, copies);
    this.#add(BY_HARM + adds, copies);
    if (form >= 0) this.#add(form, copies);
    for (let bit = 1; bit <= removes; bit <<= 1) if (removes & bit) this.#add(BY_CURE + bit, copies);
  }

  #add(place: number, copies: number): void {
    this.counts[place] = Math.max(0, (this.counts[place] ?? 0) + copies);
  }
}
