import { darkCave, isAction } from '@foolsgold/rules/dark-cave';
import { parseShape, turned } from '@foolsgold/rules/tunnels';

const CARDS = [...new Set(darkCave.content.standard.levels.flatMap((level) => Object.keys(level)))];

/** Every path card of the deck, both ways up. */
export const DECK = [
  ...new Set(CARDS.filter((card) => !isAction(card)).flatMap((card) => [parseShape(card).text, turned(card)])),
];

/** What other games and mods may ask for: dead ends, plain crossings, unknown features and crowded cards. */
export const ODD_SHAPES =
  `N E N/S E/W N/E N/E/S/W NE/SW NES/W NS/E EW/N NS/EW NS-EW N-S/E-W N-S-E-W NS+crystal EW+bluedoor
NESW+hole+ladder NS+bridge NE+bridge NESW+bridge NS+tunnel N+vein N-. N-E-S-W N-.-.-.-S N-.-E-.-S-.-W-.-.`.split(/\s+/);

export const CREATURES = ['rat', 'lindworm', 'goblin'];
export const ACTIONS = CARDS.filter(isAction);
export const ROLES = ['yellow', 'blue', 'yellow-saboteur', 'blue-saboteur'] as const;
export const TOKENS = [
  'gold',
  'boots',
  'axe',
  'card',
  'eye',
  'paralysed',
  'exit',
  'ladder',
  'hole',
  'vein',
  'bridge',
  'tunnel',
] as const;
