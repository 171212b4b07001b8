import type { Variant } from '@foolsgold/rules/mod';
import { bat } from './bat.ts';
import { pickpocket } from './pickpocket.ts';
import { runes } from './runes.ts';

export default {
  title: 'Lower Deeps',
  about: 'Pickpockets, a bat that carries dwarfs off, and runes that tell of the goals.',
  parent: 'dark-cave',
  parts: [pickpocket, bat, runes],
  // The same differences as in a data mod. They put the parts into the deck.
  content: {
    steps: { bat: 5 },
    levels: {
      1: { pickpocket: 2, bat: 1, 'NEW+runes': 1, 'NS+runes': 1 },
      2: { pickpocket: 1, bat: 2, 'NE+runes-S': 1 },
    },
  },
} satisfies Variant;
