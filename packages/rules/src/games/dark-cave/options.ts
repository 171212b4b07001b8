import * as z from 'zod';
import type { Options } from './types.ts';

/** Two published accounts differ: a how-to-play guide, which is the default, and AMIGO's rulebook. */
export const PRESETS: Readonly<Record<'guide' | 'rulebook', Options>> = {
  guide: { lindworm: 'turn', vein: 'choice', freshAxe: true },
  rulebook: { lindworm: 'move', vein: 'stop', freshAxe: false },
};

export const optionsSchema: z.ZodType<Options> = z.strictObject({
  lindworm: z.enum(['turn', 'move']).default(PRESETS.guide.lindworm),
  vein: z.enum(['choice', 'stop']).default(PRESETS.guide.vein),
  freshAxe: z.boolean().default(PRESETS.guide.freshAxe),
});
