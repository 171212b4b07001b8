import { BLOOD, BONE, BRASS, FLAME, GOLD, INK, LEATHER, ROPE } from '../palette.ts';
import { glow, inked, line, oval, paired, place, rod, solid } from '../pen.ts';
import { DARK, eyes, lashes, type Person, smallNose, smile, strands } from './anatomy.ts';

const COLOUR = '#f3eee2';
const HAIR = '#5c3630';

function puff(): string {
  const curls =
    'M14 26a6 6 0 0 1 3-10a7 7 0 0 1 11-4a7 7 0 0 1 10 7a7 7 0 0 1 0 13a7 7 0 0 1-11 6a7 7 0 0 1-11-4a5 5 0 0 1-2-8z';
  return solid(curls, HAIR, 3, strands('M20 22q2-4 6-3M22 31q-3-2-2-5'));
}

export const surveyor: Person = {
  colour: COLOUR,
  skin: DARK,
  girth: 21,
  outfit: () =>
    inked('M34 62H66Q64 76 54 76L58 86 49 84 48 76Q36 76 34 62z', '#c9483a', 0.9) +
    line('M50 96V106M36 78V88', '#a89f92', 1),
  prop: () =>
    place(
      1,
      -3,
      0.95,
      solid(
        'M-11-20H9V6H-11z',
        ROPE,
        2,
        line('M-7 1Q-6-8 0-6T4-12', LEATHER, 1.2) + line('M2-17 7-12M7-17 2-12', BLOOD, 1.6),
      ) + rod('M-12-21H10', BONE, 3.5),
      -10,
    ),
  behind: () => paired(50, puff()),
  features: () =>
    [
      solid('M30 48C24 16 76 16 70 48Q68 34 50 34T30 48z', HAIR, 2),
      solid('M29 36C32 19 68 19 71 36L69 39Q50 25 31 39z', COLOUR, 2),
      eyes(-0.9, '#5a3018') + lashes(INK) + smile() + smallNose(),
      paired(50, line(oval(29, 57, 3.6), INK, 3.6) + line(oval(29, 57, 3.6), GOLD, 1.6)),
      glow(50, 10, 10, FLAME) +
        solid('M46 27V15H54V27z', BONE, 2) +
        inked('M50 3Q56 11 50 13Q44 11 50 3z', '#ffd45e', 0.8),
      solid('M43 25H57L55 31H45z', BRASS, 1.5),
    ].join(''),
};
