import type { Rulebook, Section } from './Help.tsx';

const ACTIONS = { break: 'break-pick', repair: 'repair-lamp-cart', map: 'map', rockfall: 'rockfall' };
const MORE_ACTIONS = ['trap', 'free', 'theft', 'handsoff', 'inspect', 'hats', 'swap'];

const SECTIONS: readonly Section[] = [
  { topic: 'aim', shows: 'dig' },
  { topic: 'roles', roles: ['digger', 'saboteur'] },
  { topic: 'turn' },
  { topic: 'paths', cards: { path: 'NEW', 'dead-end': 'E/W' } },
  { topic: 'actions', cards: ACTIONS },
  { topic: 'pay' },
  { topic: 'controls' },
];

/** What Saboteur 2 has in place of a section of Saboteur. */
const DIFFERENCES: Readonly<Partial<Record<Section['topic'], (first: Section) => Section[]>>> = {
  roles: () => [{ topic: 'roles-2', roles: ['blue', 'green', 'boss', 'profiteer', 'geologist', 'saboteur'] }],
  turn: () => [{ topic: 'turn-2' }],
  paths: (first) => [
    first,
    {
      topic: 'paths-2',
      cards: {
        apart: 'NS/EW',
        ladder: 'ES+ladder',
        bluedoor: 'EW+bluedoor',
        greendoor: 'EW+greendoor',
        crystal: 'NES+crystal',
      },
    },
  ],
  actions: (first) => [
    { ...first, cards: { ...ACTIONS, ...Object.fromEntries(MORE_ACTIONS.map((card) => [card, card])) } },
  ],
  pay: () => [{ topic: 'pay-2' }],
};

export const FIRST_RULEBOOK: Rulebook = { game: 'saboteur', sections: SECTIONS };
export const SECOND_RULEBOOK: Rulebook = {
  game: 'saboteur-2',
  sections: SECTIONS.flatMap((section) => DIFFERENCES[section.topic]?.(section) ?? [section]),
};
