import { INK } from '../../../../art/palette.ts';
import { flat, glow, oval, place } from '../../../../art/pen.ts';
import { foreign, svg } from '../../../../art/svg.ts';
import { haloed } from '../../../../art/halo.ts';
import { goblin } from './goblin.ts';
import { lindworm } from './lindworm.ts';
import { rat } from './rat.ts';
import { hole } from '../tiles/features.ts';

const CREATURES = new Map(Object.entries({ rat, lindworm, goblin }));

/** A creature, 120 square, edged in red as a threat. A mod's is its picture in a red glow, or else a pair of eyes in a burrow. */
export function creatureArt(name: string, picture?: string): string {
  if (picture) return svg(120, 120, glow(60, 60, 60, '#ff6a4d', 0.9), place(60, 60, 1, foreign(picture, 110)));
  const drawing = CREATURES.get(name)?.() ?? place(60, 70, 1.2, hole());
  return svg(120, 120, flat(oval(60, 112, 46, 7), INK, 0.4), place(4, 4, 0.93, haloed(drawing, '#ff6a4d', 2.4)));
}
