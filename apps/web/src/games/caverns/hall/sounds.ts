import type { Recipe } from '../../../shell/sound.ts';
import { notes, sounds as table } from '../../tabletop/sounds.ts';

export const sounds = {
  ...table,
  blow: [
    { wave: 'noise', hertz: 4200, slideTo: 900, seconds: 0.1, volume: 0.2 },
    { wave: 'sine', hertz: 170, slideTo: 50, at: 0.06, seconds: 0.16, volume: 0.45 },
  ],
  roar: [
    { wave: 'sawtooth', hertz: 95, slideTo: 48, seconds: 0.6, volume: 0.14 },
    { wave: 'noise', hertz: 380, slideTo: 120, seconds: 0.6, volume: 0.45 },
  ],
  maul: [
    { wave: 'square', hertz: 110, slideTo: 40, at: 0.15, seconds: 0.2, volume: 0.14 },
    { wave: 'noise', hertz: 600, at: 0.15, seconds: 0.16, volume: 0.4 },
  ],
  trick: notes('square', [622, 880, 740], 0.06, 0.09, 0.05),
  heal: notes('sine', [523, 659, 880], 0.06, 0.3),
  knell: notes('triangle', [147, 139, 98], 0.28, 0.9, 0.25),
} as const satisfies Record<string, Recipe>;
