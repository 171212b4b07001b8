import { INK } from '../../../../art/palette.ts';
import { flat, oval, place } from '../../../../art/pen.ts';
import { svg } from '../../../../art/svg.ts';
import { haloed } from '../../../../art/halo.ts';
import { goblin } from './goblin.ts';
import { lindworm } from './lindworm.ts';
import { rat } from './rat.ts';
import { hole } from '../tiles/features.ts';

const CREATURES = new Map(Object.entries({ rat, lindworm, goblin }));

/** A creature, 120 square, edged in red as a threat. One that a mod has added is a pair of eyes in a burrow. */
export function creatureArt(name: string): string {
  const drawing = CREATURES.get(name)?.() ?? place(60, 70, 1.2, hole());
  return svg(120, 120, flat(oval(60, 112, 46, 7), INK, 0.4), place(4, 4, 0.93, haloed(drawing, '#ff6a4d', 2.4)));
}
