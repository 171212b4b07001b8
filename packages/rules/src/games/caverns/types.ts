import type { Seat } from '../../index.ts';

/** An adventure's own words, by language tag. English is always there. Plain text, never markup. */
export type Text = Readonly<Record<string, string>> & { readonly en: string };

export interface Options {
  /** Events, Treasures and relics. */
  readonly events: boolean;
  /** The starred events too. */
  readonly deadly: boolean;
  /** A traveller joins an ordinary game. An adventure brings its own, or none. */
  readonly quest: boolean;
  /** A house adventure's id, or `null` for encounters drawn at random. A mod's adventure overrides it. */
  readonly adventure: string | null;
  /** How long an answer window stays open. */
  readonly windows: 'short' | 'normal' | 'long';
}

/** Something that lasts on a hero: for some rounds, this one included, or with `null` to the encounter's end. */
export interface Effect {
  readonly id: string;
  readonly rounds: number | null;
}

export interface Hero {
  /** Which character this is, 0 to 5. It starts as the seat, and moves with the character. */
  readonly figure: number;
  readonly life: number;
  /** With that of its relics. It can be negative. */
  readonly prestige: number;
  /** How many cards are in hand. */
  readonly cards: number;
  /** Face up: items and relics. */
  readonly items: readonly string[];
  readonly effects: readonly Effect[];
  /** The number of the encounter in which it died. */
  readonly fell: number | null;
  /** Earned by shielding the traveller. */
  readonly favour: number;
  /** In this encounter: damage dealt and taken, and actions played. */
  readonly tally: { readonly dealt: number; readonly taken: number; readonly actions: number };
}

/** Whom a creature attacks. A number is an initiative card, and wraps round. The hitters are those of this round. */
export type Prey =
  | number
  | 'last'
  | 'front-half'
  | 'first-hitter'
  | 'hardest'
  | 'softest'
  | 'leader'
  | 'weakest'
  | 'richest'
  | 'everyone'
  | 'nobody';

export interface Creature {
  /** From 1 in each encounter. */
  readonly id: number;
  readonly kind: string;
  /** The house creature that it is drawn as, which is `kind` unless an adventure made it. */
  readonly look: string;
  /** Only for one that an adventure named. */
  readonly name: Text | null;
  /** What is left after the blows that have landed. A dead creature stays in the list, at 0. */
  readonly life: number;
  readonly most: number;
  readonly prestige: number;
  readonly prey: Prey;
  readonly damage: number;
  /** A barrier: the creature whose damage it takes first. It cannot be aimed at, and need not die. */
  readonly guards: number | null;
  /** The dead seat that plays it. */
  readonly seat: Seat | null;
  /** Why it does not attack just now: `asleep` or `casting`. */
  readonly mood: string | null;
  /** Items that it has swallowed. */
  readonly loot: readonly string[];
}

/** What a card is pointed at. Each card uses the keys that it needs: see `moves`. */
export interface Aim {
  /** Left out while there is only one to strike. */
  readonly creature?: number;
  readonly seat?: Seat;
  readonly item?: string;
  readonly blows?: readonly number[];
}

/** A card set this round. */
export interface Blow {
  /** The seat, plus 10 for each card that it has already set this round. */
  readonly id: number;
  readonly seat: Seat;
  /** `announced`: in the fog, still face down, and open to a challenge until it lands. */
  readonly face: 'down' | 'announced' | 'up';
  /** What it counts as. `null` while it is face down. */
  readonly card: string | null;
  readonly aim: Aim;
  /** The creature that it strikes, the damage, and whether that kills: a forecast until it has `landed`. */
  readonly target: number | null;
  readonly damage: number;
  readonly kills: boolean;
  readonly landed: boolean;
  /** The actions that doubled or halved it. */
  readonly marks: readonly string[];
  /** What made it do nothing: an action, or `fog-of-war` for a lie that was caught. */
  readonly foiled: string | null;
}

/** A creature's attack that is about to fall. */
export interface Strike {
  readonly creature: number;
  readonly victim: Seat | 'traveller';
  readonly damage: number;
}

/** An action that waits for answers. */
export interface Action {
  readonly seat: Seat;
  readonly card: string;
  readonly aim: Aim;
  readonly face: 'announced' | 'up';
}

export interface Encounter {
  readonly id: string;
  /** The house encounter whose rule it follows, which is `id` unless an adventure made it; `null` for a plain fight. */
  readonly rule: string | null;
  /** Only for one that an adventure named. */
  readonly name: Text | null;
  readonly kind: 'fight' | 'trap' | 'boon' | 'challenge';
  /** For the blow that ends it. */
  readonly bonus: number;
  readonly round: number;
  readonly phase: number;
  /** The event in force, and the relic that it awards if it is a Treasure. */
  readonly event: string | null;
  readonly relic: string | null;
  /** Who has wounded a creature, latest last. Only the last two are kept. */
  readonly hitters: readonly Seat[];
  /** The latest kill, and the damage that it had to spare. */
  readonly kill: { readonly seat: Seat; readonly excess: number } | null;
}

export interface Traveller {
  readonly look: string;
  /** Only for an adventure's. */
  readonly name: Text | null;
  readonly life: number;
  readonly most: number;
  /** What each round of creature attacks costs her, or whoever shields her. Only the last in initiative may. */
  readonly damage: number;
}

/** The passage of an adventure that the party has reached. */
export interface Page {
  readonly title: Text;
  readonly text: Text;
  /** Filled when the vote opens. The first is the option `1`. */
  readonly choices: readonly Text[];
}

export type Moment = 'before' | 'after' | 'attack' | 'answer';

/** What the table waits for. */
export type Prompt =
  /** Between encounters: `discard`, `use`, then `ready`. */
  | { readonly type: 'camp' }
  /** `set`. For a `trial` the card is only compared; a `risen` creature aims it at a seat. */
  | { readonly type: 'set'; readonly purpose: 'attack' | 'counter' | 'trial' | 'risen' }
  /** `pass`, `hold`, `play`, `use`, `challenge` or `shield`. Who is asked never depends on a hand. */
  | { readonly type: 'window'; readonly moment: Moment; readonly held: boolean }
  /**
   * `choose`, in secret until all have. The house questions and their options:
   * `read` (on), `vote` (1, 2, …, abstain), `gift` (yes, no), `ragnarok` (yes, no), `reapers-bell` (p0, p1, …),
   * `shrine` (mercy, glory), `blood-altar` (0, 10, 20, 30). A gift is `about` its giver and item.
   */
  | { readonly type: 'choose'; readonly question: string; readonly options: readonly string[]; readonly about: Aim };

/** A step that the rules have yet to take. A page has no use for it. */
export type Task = { readonly do: string } | { readonly prompt: Prompt; readonly seats: readonly Seat[] | null };

export interface Ending {
  readonly why: 'finished' | 'wiped-out' | 'stopped';
  /** What decided it. With `prestige`, a traveller's favourite wins too. */
  readonly by: 'prestige' | 'favour' | 'life' | 'survivors' | 'nobody';
  readonly winners: readonly Seat[];
}

export interface Shared {
  readonly options: Options;
  /** The deck as it was at the deal. */
  readonly deck: Readonly<Record<string, number>>;
  /** The current encounter's number, or in camp the last one's; and how many there are, unless a story decides. */
  readonly number: number;
  readonly length: number | null;
  readonly heroes: readonly Hero[];
  /** Living seats, holder of card 1 first. */
  readonly initiative: readonly Seat[];
  /** `null` between encounters. */
  readonly encounter: Encounter | null;
  readonly creatures: readonly Creature[];
  /** This round's cards, in the order in which they turn. */
  readonly stack: readonly Blow[];
  readonly strikes: readonly Strike[];
  /** Each answers the one before it. */
  readonly actions: readonly Action[];
  readonly traveller: Traveller | null;
  readonly story: { readonly id: string; readonly title: Text; readonly page: Page | null } | null;
  /** `null` at the end. */
  readonly prompt: Prompt | null;
  readonly waiting: readonly Seat[];
  /** Rises with each new prompt. */
  readonly step: number;
  readonly agenda: readonly Task[];
  /** Gifts turned down since the last encounter began, as giver and receiver. They cannot be offered again. */
  readonly declined: readonly (readonly [Seat, Seat])[];
  /** The encounters met so far. */
  readonly met: readonly string[];
  readonly pile: number;
  readonly ending: Ending | null;
}

/** A card on the table as its owner knows it. */
export interface Hidden {
  readonly card: string;
  /** What it is announced as, if that is a lie. */
  readonly as?: string;
  readonly aim: Aim;
}

export interface Own {
  readonly hand: readonly string[];
  /** This seat's cards in the stack that are not face up, by the blow's id. */
  readonly set: Readonly<Record<string, Hidden>>;
  /** Its answer to the open question. */
  readonly choice: string | null;
}

/**
 * As text: `set hew`, `set ugly c2 p1`, `set stab-and-grab p1 potion`, `set jab as cleave`, `play trip b2`,
 * `play jab as trip b2`, `use potion`, `use potion p1`, `challenge b2`, `challenge` (the latest action),
 * `discard jab`, `choose mercy`, `ready`, `pass`, `hold` (more time for everyone, once a window), `shield`.
 */
export type Move =
  | ({ readonly type: 'set' | 'play' } & Hidden)
  | { readonly type: 'use'; readonly card: string; readonly aim: Aim }
  | { readonly type: 'challenge'; readonly aim: Aim }
  | { readonly type: 'discard'; readonly card: string }
  | { readonly type: 'choose'; readonly option: string }
  | { readonly type: 'ready' | 'pass' | 'hold' | 'shield' };
