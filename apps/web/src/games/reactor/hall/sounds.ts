import type { Recipe, Voice } from '../../../shell/sound.ts';

function series(count: number, gap: number, voice: (index: number) => Voice, from = 0): Recipe {
  return Array.from({ length: count }, (_, index) => ({ ...voice(index), at: from + index * gap }));
}

const rattle = series(5, 0.06, (index) => ({ wave: 'noise', hertz: 2400 - index * 260, seconds: 0.04, volume: 0.25 }));

export const sounds = {
  step: [
    { wave: 'sine', hertz: 110, slideTo: 42, at: 0.1, seconds: 0.16, volume: 0.45 },
    { wave: 'noise', hertz: 1500, at: 0.1, seconds: 0.05, volume: 0.12 },
  ],
  servo: [{ wave: 'sawtooth', hertz: 170, slideTo: 330, seconds: 0.2, volume: 0.05 }],
  blink: [{ wave: 'sine', hertz: 400, slideTo: 2200, seconds: 0.3, volume: 0.14 }],
  hiss: [{ wave: 'noise', hertz: 4200, slideTo: 1500, seconds: 0.3, volume: 0.14 }],
  hum: [{ wave: 'triangle', hertz: 62, slideTo: 74, seconds: 1.1, volume: 0.25 }],
  sonar: series(3, 0.32, (index) => ({ wave: 'sine', hertz: 1320, seconds: 0.5, volume: 0.16 / (1 + 2 * index) })),
  found: series(2, 0.11, (index) => ({ wave: 'square', hertz: 740 + index * 370, seconds: 0.2, volume: 0.09 })),
  ticking: series(4, 0.15, (index) => ({
    wave: 'square',
    hertz: index % 2 ? 1500 : 1900,
    seconds: 0.025,
    volume: 0.07,
  })),
  siren: series(2, 0.42, () => ({ wave: 'sawtooth', hertz: 480, slideTo: 920, seconds: 0.5, volume: 0.09 })),
  rattle,
  shot: [...rattle, { wave: 'sawtooth', hertz: 1400, slideTo: 120, at: 0.55, seconds: 0.28, volume: 0.14 }],
  swing: [...rattle, { wave: 'noise', hertz: 500, slideTo: 2600, at: 0.55, seconds: 0.2, volume: 0.3 }],
  clang: [
    { wave: 'square', hertz: 233, seconds: 0.3, volume: 0.1 },
    { wave: 'triangle', hertz: 1047, seconds: 0.45, volume: 0.1 },
    { wave: 'noise', hertz: 700, slideTo: 160, seconds: 0.25, volume: 0.6 },
  ],
  mend: series(3, 0.09, (index) => ({ wave: 'sine', hertz: 330 * 1.26 ** index, seconds: 0.4, volume: 0.12 })),
  // The blast, the falling debris, and the generators running down.
  blast: [
    { wave: 'noise', hertz: 420, slideTo: 40, seconds: 1.8, volume: 1 },
    { wave: 'sine', hertz: 90, slideTo: 24, seconds: 1.4, volume: 0.8 },
    ...series(5, 0.13, (index) => ({ wave: 'noise', hertz: 500 + ((index * 370) % 900), seconds: 0.1 }), 0.45),
    { wave: 'sawtooth', hertz: 320, slideTo: 35, at: 0.8, seconds: 1.6, volume: 0.1 },
  ],
  collapse: [{ wave: 'noise', hertz: 600, slideTo: 70, seconds: 0.9, volume: 0.8 }],
} as const satisfies Record<string, Recipe>;
