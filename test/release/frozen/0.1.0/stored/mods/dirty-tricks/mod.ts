import type { Variant } from '@foolsgold/rules/mod';
import { dynamite } from './dynamite.ts';
import { switcheroo } from './switcheroo.ts';

export default {
  title: 'Dirty Tricks',
  about: 'Dynamite that takes two paths and your own lamp, and a way to pass a broken tool on.',
  parent: 'saboteur',
  parts: [dynamite, switcheroo],
  content: { cards: { dynamite: 2, switcheroo: 3, rockfall: 1 } },
} satisfies Variant;
