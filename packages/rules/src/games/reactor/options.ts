import * as z from 'zod';
import type { Mission, Options, PublicState, Side } from './types.ts';

export const SIDES = ['saboteur', 'defender'] as const;

/** The seats that each mission takes. */
export const MISSIONS: Readonly<Record<Mission, number>> = {
  duel: 2,
  solo: 1,
  reversed: 2,
  'time-bomb': 2,
  'two-saboteurs': 3,
};

export type Balance = Omit<Options, 'variant' | 'firstSeat' | 'sensors' | 'soloGoal'>;

const PRINTED: Balance = { rounds: 10, scanRadius: 5, reactors: 3, scanCost: 4, plantCost: 3 };

/** The printed scan covers most of the map, which leaves little room to hide. */
export const PRESETS: Readonly<Record<'printed' | 'deep-cover', Balance>> = {
  printed: PRINTED,
  'deep-cover': { ...PRINTED, scanRadius: 2 },
};

export const optionsSchema: z.ZodType<Options> = z.strictObject({
  variant: z.enum(['auto', 'duel', 'solo', 'reversed', 'time-bomb', 'two-saboteurs']).default('auto'),
  firstSeat: z.enum(['choice', 'random', ...SIDES]).default('choice'),
  // A match that was stored without these two plays by their defaults, which therefore never change.
  sensors: z.enum(['motion', 'sweep']).default('sweep'),
  soloGoal: z.enum(['survive', 'uncaught']).default('survive'),
  rounds: z.literal([8, 10, 12]).default(PRINTED.rounds),
  scanRadius: z.literal([2, 5, 6]).default(PRINTED.scanRadius),
  reactors: z.literal([3, 4]).default(PRINTED.reactors),
  scanCost: z.literal([3, 4]).default(PRINTED.scanCost),
  plantCost: z.literal([2, 3]).default(PRINTED.plantCost),
});

export function missionOf({ variant }: Options, seats: number): Mission {
  if (variant !== 'auto') return variant;
  return seats === 1 ? 'solo' : seats === 2 ? 'duel' : 'two-saboteurs';
}

/** The usual mission for the table, under either preset with the sensors that go with it. Sides may be given out in any way. */
export function ratedAs(options: Options, seats: number): string | undefined {
  const name = options.sensors === 'motion' ? 'deep-cover' : 'printed';
  const isPreset = Object.entries(PRESETS[name]).every(([key, value]) => options[key as keyof Balance] === value);
  return isPreset && missionOf(options, seats) === missionOf({ ...options, variant: 'auto' }, seats) ? name : undefined;
}

/** The side that has the sensors and the scan. The other starts hidden, and goes first. */
export function seekingSide({ mission }: Pick<PublicState, 'mission'>): Side {
  return mission === 'reversed' ? 'saboteur' : 'defender';
}

/** Whether the seeker wins by catching every Saboteur, with a sensor or a scan. One who shows itself is not yet caught. */
export function isManhunt({ mission, options }: Pick<PublicState, 'mission' | 'options'>): boolean {
  return mission === 'two-saboteurs' || (mission === 'solo' && options.soloGoal === 'uncaught');
}

export function otherSide(side: Side): Side {
  return side === 'saboteur' ? 'defender' : 'saboteur';
}
