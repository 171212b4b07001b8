import type { Recipe, Voice } from '../../shell/sound.ts';

export function notes(
  wave: Voice['wave'],
  pitches: readonly number[],
  gap: number,
  seconds: number,
  volume = 0.12,
): Recipe {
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
  rumble: [
    { wave: 'noise', hertz: 220, slideTo: 60, seconds: 0.9, volume: 0.8 },
    ...notes('noise', [700, 450, 820, 380], 0.08, 0.1).map((voice) => ({ ...voice, at: (voice.at ?? 0) + 0.26 })),
  ],
  gain: notes('sine', [1319, 1760, 2637], 0.07, 0.35),
  loss: notes('sine', [1568, 1175, 880], 0.07, 0.18, 0.1),
  reveal: notes('triangle', [294, 440], 0.16, 0.45),
  fanfare: notes('triangle', [392, 523, 659, 784], 0.11, 0.5, 0.15),
} as const satisfies Record<string, Recipe>;
