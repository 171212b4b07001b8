import type { Refusal } from '@foolsgold/rules';

/** What every game's player can say. Touch, mouse, keys and screen reader all come down to such inputs. */
export type CommonInput = { readonly type: 'confirm' | 'cancel' };

/** Why a tap did nothing: one of the rules' refusals, or of the page's own. */
export interface Objection<Place = never> {
  readonly refusal: Pick<Refusal, 'refused' | 'facts'>;
  /** Where the tap was. */
  readonly place?: Place | undefined;
}

/** What an input comes to. */
export interface Choice<Selection, Place = never> {
  readonly selection: Selection;
  /** Moves in the notation. */
  readonly send?: readonly string[];
  readonly objection?: Objection<Place>;
}

/**
 * How moves are chosen in one game, as pure functions. A `Situation` is what the player knows, a `Selection` what
 * they have pointed at so far, and an `Offer` all that they can do next.
 */
export interface Chooser<Situation, Selection, Offer, Input, Place = never> {
  readonly nothing: Selection;
  /** Nothing, unless the game is waiting for this seat. */
  offerOf(situation: Situation, selection: Selection): Offer | undefined;
  choose(offer: Offer, input: Input, situation: Situation, selection: Selection): Choice<Selection, Place>;
}

/** Picks a thing or puts it back. One more than `most` takes the place of the oldest. */
export function toggled<Item>(picked: readonly Item[], item: Item, most = Infinity): Item[] {
  return picked.includes(item) ? picked.filter((other) => other !== item) : [...picked, item].slice(-most);
}
