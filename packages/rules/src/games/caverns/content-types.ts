import type { Ending, Prey, Text } from './types.ts';

/** One number, or one each for 3, 4, 5 and 6 players at the start. */
export type Scaled = number | readonly number[];

export interface CreatureData {
  readonly life: Scaled;
  readonly prestige: number;
  readonly prey: Prey;
  readonly damage: Scaled;
  readonly name?: Text;
  readonly look?: string;
}

export interface EncounterData {
  /** Those that are there from the start. A trap, boon or challenge has none. */
  readonly creatures: readonly string[];
  /** The coded encounter whose rule it follows. Left out, it is the one of its own id, if there is one. */
  readonly rule?: string;
  readonly name?: Text;
  /** Met only as the last encounter. */
  readonly final?: boolean;
}

export interface EventData {
  /** The encounter numbers at which it takes effect. 10 stands for 10 and up. */
  readonly track: readonly number[];
  readonly starred?: boolean;
}

/** A way on, which is open `if` one flag is set and `unless` another is. */
export interface Way {
  readonly to: string;
  readonly if?: string;
  readonly unless?: string;
}

/** What a passage does to the party. */
export interface Fortune {
  readonly who: Prey | 'traveller';
  readonly life?: number;
  readonly prestige?: number;
}

/** It has exactly one of `next`, `choices` and `ending`. What it does, it does on the first visit only. */
export interface Passage {
  readonly title: Text;
  readonly text: Text;
  readonly sets?: string;
  readonly effects?: readonly Fortune[];
  readonly encounter?: string;
  readonly bonus?: number;
  /** The first that is open. */
  readonly next?: readonly Way[];
  readonly choices?: readonly (Way & { readonly text: Text })[];
  readonly ending?: Ending['by'];
}

export interface TravellerData {
  readonly look: string;
  readonly name?: Text;
  readonly life: number;
  readonly damage: number;
}

export interface Adventure {
  readonly format: 1;
  readonly title: Text;
  readonly start: string;
  readonly traveller?: TravellerData;
  /** New ones, and changes to the house's, for this adventure alone. */
  readonly creatures?: Readonly<Record<string, Partial<CreatureData>>>;
  readonly encounters?: Readonly<Record<string, EncounterData>>;
  readonly passages: Readonly<Record<string, Passage>>;
}

export interface Content {
  readonly deck: Readonly<Record<string, number>>;
  /** The bonus prestige of each encounter, which also says how many a game has. */
  readonly bonuses: readonly number[];
  readonly creatures: Readonly<Record<string, CreatureData>>;
  readonly encounters: Readonly<Record<string, EncounterData>>;
  readonly events: Readonly<Record<string, EventData>>;
  readonly relics: readonly string[];
  readonly quest: TravellerData;
  /** Those that the option `adventure` picks from, and a mod's own, which is told whatever the option says. */
  readonly adventures: Readonly<Record<string, Adventure>>;
  readonly adventure: Adventure | null;
}
