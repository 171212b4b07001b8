import { BRASS, INK, LEATHER, LIGHT } from '../palette.ts';
import { glow, inked, line, oval, paired, place, solid } from '../pen.ts';
import { pickaxe } from '../props.ts';
import { brows, eyes, grin, moustache, nose, type Person, RUDDY, strands } from './anatomy.ts';

const COLOUR = '#ec3a2e';
const HAIR = '#94562a';

function face(look: string): string {
  return [
    solid(
      'M31 46Q34 57 50 56Q66 57 69 46Q77 62 70 78L66 76 62 88 56 85 50 93 44 85 38 88 34 76 30 78Q23 62 31 46z',
      HAIR,
      4,
      strands('M36 66Q36 74 39 81M45 73 46 83M55 73 54 83M64 66Q64 74 61 81'),
    ),
    look + grin(62) + moustache('#b87238') + nose(RUDDY, 6),
    solid('M29 36C28 8 72 8 71 36z', COLOUR, 5, line('M50 12V34', INK, 7, 0.2)),
    solid('M23 37Q50 27 77 37Q78 41 73 41Q50 35 27 41Q22 41 23 37z', COLOUR, 2),
    brows(HAIR, 4),
    glow(50, 23, 20, LIGHT) + solid(oval(50, 24, 7.5), BRASS, 1.5) + inked(oval(50, 24, 4.6), '#fffbe6', 0.6),
  ].join('');
}

export const miner: Person = {
  colour: COLOUR,
  skin: RUDDY,
  girth: 24,
  outfit: () => paired(50, inked('M31 62H38V92H31z', LEATHER, 0.8) + inked(oval(34.5, 84, 1.6), BRASS, 0.6)),
  prop: () => place(1, 0, 0.72, pickaxe(), -2),
  features: () => face(eyes(0.6, '#4a7a9c')),
};

/** The miner after a lindworm's bite. */
export const stunned: Person = {
  ...miner,
  skin: '#c3cf8a',
  features: () => face(paired(50, line('M39 44 45 50M45 44 39 50', INK, 2))),
};
