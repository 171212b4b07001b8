import type { Recipe } from '../../../shell/sound.ts';
import { notes, sounds as common } from '../../tabletop/sounds.ts';

export const sounds = {
  ...common,
  step: notes('noise', [520, 430], 0.11, 0.06, 0.25),
  scurry: notes('noise', [1900, 2300, 1700], 0.05, 0.035),
  climb: notes('triangle', [262, 330, 392, 330], 0.1, 0.07),
  web: [{ wave: 'sine', hertz: 700, slideTo: 1500, seconds: 0.22, volume: 0.08 }],
  chop: [
    { wave: 'noise', hertz: 3200, slideTo: 900, seconds: 0.2 },
    { wave: 'square', hertz: 1250, at: 0.2, seconds: 0.16, volume: 0.06 },
  ],
  growl: [{ wave: 'sawtooth', hertz: 70, slideTo: 115, seconds: 0.4, volume: 0.13 }],
  bite: [
    { wave: 'sawtooth', hertz: 260, slideTo: 65, at: 0.15, seconds: 0.3, volume: 0.18 },
    { wave: 'noise', hertz: 1400, at: 0.25, seconds: 0.12, volume: 0.3 },
  ],
  dizzy: notes('sine', [660, 554, 466, 392], 0.08, 0.14, 0.1),
} as const satisfies Record<string, Recipe>;
