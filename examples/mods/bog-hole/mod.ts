import type { Variant } from '@foolsgold/rules/mod';
import { harpoon } from './harpoon.ts';
import { shell } from './shell.ts';
import { toad } from './toad.ts';

export default {
  title: { en: 'Bog Hole', de: 'Sumpfloch' },
  about: {
    en: 'A short dungeon with a toad that swells, a harpoon to pin it down, and a shell to hide in.',
    de: 'Ein kurzes Verlies mit einer Kröte, die anschwillt, einer Harpune und einem Schneckenhaus als Versteck.',
  },
  parent: 'caverns',
  parts: [harpoon, shell, toad],
  // A creature and a relic come into play by themselves. A card needs its copies. Three bonuses make three encounters.
  content: { deck: { harpoon: 4 }, bonuses: [0, 0, 3] },
} satisfies Variant;
