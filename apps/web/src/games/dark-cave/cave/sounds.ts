import type { Recipe, Voice } from '../../../shell/sound.ts';

function notes(wave: Voice['wave'], pitches: readonly number[], gap: number, seconds: number, volume = 0.12): Recipe {
  return pitches.map((hertz, index) => ({ wave, hertz, at: index * gap, seconds, volume }));
}

export const sounds = {
  pick: [{ wave: 'noise', hertz: 2600, seconds: 0.05, volume: 0.12 }],
  refuse: notes('triangle', [196, 165], 0.08, 0.1),
  lay: [
    { wave: 'sine', hertz: 140, slideTo: 55, at: 0.17, seconds: 0.18, volume: 0.45 },
    { wave: 'noise', hertz: 900, at: 0.17, seconds: 0.09 },
  ],
  card: [{ wave: 'noise', hertz: 1200, slideTo: 3600, seconds: 0.16, volume: 0.16 }],
  step: notes('noise', [520, 430], 0.11, 0.06, 0.25),
  scurry: notes('noise', [1900, 2300, 1700], 0.05, 0.035),
  climb: notes('triangle', [262, 330, 392, 330], 0.1, 0.07),
  rumble: [
    { wave: 'noise', hertz: 220, slideTo: 60, seconds: 0.9, volume: 0.8 },
    ...notes('noise', [700, 450, 820, 380], 0.08, 0.1).map((voice) => ({ ...voice, at: (voice.at ?? 0) + 0.26 })),
  ],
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
  gain: notes('sine', [1319, 1760, 2637], 0.07, 0.35),
  loss: notes('sine', [1568, 1175, 880], 0.07, 0.18, 0.1),
  reveal: notes('triangle', [294, 440], 0.16, 0.45),
  fanfare: notes('triangle', [392, 523, 659, 784], 0.11, 0.5, 0.15),
} as const satisfies Record<string, Recipe>;
