import type { Seat } from '../../index.ts';
import type { Action, Aim, Blow, Creature, Encounter, Ending, Page, Strike } from './types.ts';

/**
 * In the order in which things happen. All are public but `drew-cards`. A `cause` is the id of a card, item, relic,
 * event, creature or encounter, or else `kill`, `bonus`, `gift`, `story` or `traveller`.
 */
export type Event =
  | { readonly type: 'camped' }
  | { readonly type: 'encountered'; readonly number: number; readonly encounter: Encounter }
  | { readonly type: 'appeared'; readonly creatures: readonly Creature[]; readonly phase: number }
  /** One that is not `active` is discarded. */
  | { readonly type: 'event'; readonly id: string; readonly active: boolean; readonly relic: string | null }
  | { readonly type: 'initiative'; readonly order: readonly Seat[] }
  | { readonly type: 'round'; readonly round: number }
  | { readonly type: 'set'; readonly seat: Seat; readonly blow: number }
  /** Turned up, or in the fog announced. */
  | { readonly type: 'revealed'; readonly blow: Blow }
  /** Damage to a creature, or with a negative amount healing. `life` is what is left. */
  | {
      readonly type: 'wounded';
      readonly creature: number;
      readonly kind: string;
      readonly seat: Seat | null;
      readonly amount: number;
      readonly life: number;
      readonly cause: string;
    }
  | { readonly type: 'slain'; readonly creature: Creature; readonly seat: Seat | null }
  | { readonly type: 'played'; readonly action: Action }
  /** An action took effect, or was cancelled. */
  | { readonly type: 'resolved' | 'cancelled'; readonly action: Action }
  | { readonly type: 'used'; readonly seat: Seat; readonly item: string; readonly aim: Aim }
  | { readonly type: 'held' | 'shielded'; readonly seat: Seat }
  /** `seat` challenged the card of `owner`, announced `as` one thing, and it was `card`. */
  | {
      readonly type: 'challenged';
      readonly seat: Seat;
      readonly owner: Seat;
      readonly as: string;
      readonly card: string;
    }
  /** Creatures wind up. The harm follows the window. */
  | { readonly type: 'threatened'; readonly strikes: readonly Strike[] }
  | { readonly type: 'struck'; readonly strike: Strike }
  /** A change of life, negative for harm. `life` is what is left. */
  | {
      readonly type: 'life';
      readonly seat: Seat | 'traveller';
      readonly change: number;
      readonly life: number;
      readonly cause: string;
    }
  | {
      readonly type: 'prestige';
      readonly seat: Seat;
      readonly change: number;
      readonly prestige: number;
      readonly cause: string;
    }
  | { readonly type: 'died' | 'revived'; readonly seat: Seat | 'traveller' }
  | { readonly type: 'drew'; readonly seat: Seat; readonly count: number }
  | { readonly type: 'drew-cards'; readonly seat: Seat; readonly cards: readonly string[] }
  | { readonly type: 'discarded'; readonly seat: Seat }
  /** An item or relic changed hands. `null` is the pile, a chest or a creature. */
  | { readonly type: 'item'; readonly item: string; readonly from: Seat | null; readonly to: Seat | null }
  /** Seat `n` now has what seat `from[n]` had: the whole character, or only its hand. */
  | { readonly type: 'exchanged'; readonly what: 'characters' | 'hands'; readonly from: readonly Seat[] }
  /** A rule of this id did something that has no event of its own: a dragon woke, a goblin fled, a gorgon stared. */
  | { readonly type: 'stirred'; readonly cause: string; readonly seat: Seat | null }
  /** By seat; `null` for one that was not asked. */
  | { readonly type: 'chose'; readonly question: string; readonly choices: readonly (string | null)[] }
  | { readonly type: 'page'; readonly page: Page }
  /** The choice that the party follows, counted from 0 in `page.choices`. */
  | { readonly type: 'voted'; readonly page: Page; readonly choice: number; readonly byLot: boolean }
  | { readonly type: 'treasure'; readonly id: string; readonly relic: string; readonly seat: Seat | null }
  | { readonly type: 'cleared'; readonly number: number }
  | { readonly type: 'tied'; readonly seats: readonly Seat[] }
  | { readonly type: 'ended'; readonly ending: Ending };
