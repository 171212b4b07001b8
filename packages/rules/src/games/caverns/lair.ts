// The form of a file in `creatures`: who is met there, their figures, and the rule of the fight.
import { foes } from './board.ts';
import type { CreatureData, EncounterData } from './content-types.ts';
import { type EncounterRule, encounterRule, type Run } from './parts.ts';
import type { Creature, Prey } from './types.ts';

export interface Lair {
  readonly id: string;
  readonly creatures: Readonly<Record<string, CreatureData>>;
  readonly encounter: EncounterData;
  /** A plain fight has none. */
  readonly rule?: EncounterRule;
}

type Rule = Omit<EncounterRule, 'kind'>;

export function lair({ id, creatures, encounter, ...hooks }: Rule & Omit<Lair, 'rule'>): Lair {
  return { id, creatures, encounter, ...(Object.keys(hooks).length > 0 && { rule: encounterRule({ id, ...hooks }) }) };
}

/** A creature that is met alone, in an encounter of its name. */
export function loner({ figures, ...rule }: Rule & { readonly figures: CreatureData }): Lair {
  return lair({ ...rule, creatures: { [rule.id]: figures }, encounter: { creatures: [rule.id] } });
}

const toFives = (value: number): number => Math.max(5, Math.round(value / 5) * 5);

/** Figures are given for four players. These make the dungeon about as deadly for 3, 4, 5 and 6. */
const LIFE = [0.9, 1.25, 1.55, 1.85];
const DAMAGE = [1.55, 2.1, 2.45, 2.75];

/** An attack on many already grows with the party. */
export function figures(life: number, prestige: number, prey: Prey, damage: number): CreatureData {
  const isWide = prey === 'everyone' || prey === 'front-half' || damage === 0;
  return {
    life: LIFE.map((share) => toFives(life * share)),
    prestige,
    prey,
    damage: isWide ? damage : DAMAGE.map((share) => toFives(damage * share)),
  };
}

/** The creature that an encounter is named for comes first, before any that an event adds. */
export const CHIEF = 1;

/** It, while it lives. */
export function chiefOf({ board }: Run): Creature | undefined {
  return foes(board).find(({ id }) => id === CHIEF);
}

/** Whether one blow of this round has dealt it that much. */
export function isHitFor({ board }: Run, least: number): boolean {
  return board.stack.some(({ target, damage }) => target === CHIEF && damage >= least);
}
