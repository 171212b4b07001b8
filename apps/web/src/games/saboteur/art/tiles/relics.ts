import { at } from '@foolsgold/rules';
import { FLAME, INK, LEATHER } from '../../../../art/palette.ts';
import { flat, glow, line, oval, paired, place, rod, solid } from '../../../../art/pen.ts';
import { lantern } from '../../../../art/props.ts';
import type { Scatter } from '../../../../art/scatter.ts';
import { CENTRE } from '../../../../art/tunnel/plane.ts';
import { pebbles } from '../strata.ts';
import { alongside, gapTo, type Part } from './survey.ts';

function niche(inside: string): string {
  const recess = 'M-18 18V-6A18 20 0 0 1 18-6V18z';
  return flat(recess, '#24130f') + inside + rod('M-20 19H20', LEATHER, 3);
}

function wallLamp(): string {
  return glow(0, 0, 36, FLAME, 0.45) + niche(place(0, 4, 0.8, lantern()));
}

function keg(): string {
  const hoops = line('M-4-12V16M4-12V16', INK, 0.8, 0.5) + line('M-14-4H14M-14 10H14', '#3a3444', 2.6);
  return niche(solid('M-9-11H9Q14 3 9 16H-9Q-14 3-9-11z', '#7d4a2a', 3, hoops));
}

function oldBones(): string {
  const knobs = paired(0, flat(oval(14, -2.6, 3.4) + oval(14, 2.6, 3.4), '#7d5a44'));
  const bone = line('M-13 0H13', '#7d5a44', 4.4) + knobs;
  return place(-2, -6, 1, bone, -24) + place(6, 12, 0.66, bone, 20);
}

function roots(): string {
  return line('M0-26Q6-12-2 0T0 24M2-14Q12-10 14 2M-2 0Q-12 4-13 14M-3 10 6 16M14 2 19 7', '#a8795a', 1.8, 0.45);
}

/** Something dim to find in the rock. None of it can be taken for a feature. */
export function relic(roll: Scatter): string {
  const relics = [wallLamp, wallLamp, wallLamp, keg, oldBones, roots];
  return at(relics, Math.floor(roll(0, relics.length)))();
}

/** Loose stones along the walls. */
export function spoil(parts: readonly Part[], roll: Scatter): string {
  const spots = parts
    .flatMap(({ ways }) => ways.flatMap((way) => [...alongside(way, 38), ...alongside(way, -38)]))
    .filter(({ x, y }) => Math.abs(x - CENTRE.x) < 84 && Math.abs(y - CENTRE.y) < 124 && roll(0, 1) < 0.2)
    .filter((spot) => gapTo(spot, parts) > 36);
  return pebbles(spots, 5, 11, '#74492f', roll);
}
