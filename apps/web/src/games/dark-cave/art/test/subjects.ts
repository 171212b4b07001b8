import { parseShape, turned } from '@foolsgold/rules/tunnels';

const CARDS = `NESW NES NEW NS EW ES SW NESW+hole NES+hole NEW+hole ES+hole SW+ladder NS+bridge/EW EW+bridge/NS
NE-.+tunnel-SW NW-.+tunnel-ES NE-SW NW-ES NE-S N-EW N-S E-W E-S S-W N-ES+hole NW+hole-E N+hole-S N-E+ladder NW-S+ladder
E-W+vein N-E-.+tunnel-S-W N-W-.+tunnel-S-E N-EW-S E-NS-W N-E-S E-N-W N-.-S E-.-W E-.-S S-.-W N-W+hole-S E-.+hole-W
N-.+ladder-W N-.+bridge-S/E-.-W E-.+bridge-W/N-.-S E-S+vein-W`.split(/\s+/);

/** Every path card of the deck, both ways up. */
export const DECK = [...new Set(CARDS.flatMap((card) => [parseShape(card).text, turned(card)]))];

/** What other games and mods may ask for: dead ends, plain crossings, unknown features and crowded cards. */
export const ODD_SHAPES =
  `N E N/S E/W N/E N/E/S/W NE/SW NES/W NS/E EW/N NS/EW NS-EW N-S/E-W N-S-E-W NS+crystal EW+bluedoor
NESW+hole+ladder NS+bridge NE+bridge NESW+bridge NS+tunnel N+vein N-. N-E-S-W N-.-.-.-S N-.-E-.-S-.-W-.-.`.split(/\s+/);

export const CREATURES = ['rat', 'lindworm', 'goblin'];
export const ACTIONS = ['peek', 'rockfall', 'swap', 'web', 'boots', 'axe', ...CREATURES];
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
