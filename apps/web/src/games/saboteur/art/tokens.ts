import { cardIcon, openEye } from '../../../art/gear.ts';
import { BONE, ROPE } from '../../../art/palette.ts';
import { flat, glint, inked, line, oval, place, rod, solid } from '../../../art/pen.ts';
import { nugget } from '../../../art/props.ts';
import { svg } from '../../../art/svg.ts';
import { cap, mask, padlock } from './actions/props.ts';
import { query } from './backs.ts';
import { door } from './teams.ts';
import { rungs } from './tiles/shafts.ts';
import { type Tool, TOOLS } from './tools.ts';
import { crystals, dullStone } from './treasure.ts';

/** The tools as bare outlines, since their drawings are lost on red at 16 pixels. */
const STENCILS: Readonly<Record<Tool, string>> = {
  pick: 'M-39-4Q-26-34 0-34T39-4Q22-18 7-18V36H-7V-18Q-22-18-39-4z',
  lamp: 'M-7-38H7V-31L20-20H-20L-7-31zM-14-16H14Q27 4 14 22H-14Q-27 4-14-16zM-18 26H18L21 36H-21z',
  cart: `M-36-24H36L27 12H-27z${oval(-16, 24, 10)}${oval(16, 24, 10)}`,
};

function wrecked(tool: Tool): string {
  const crack = tool === 'cart' ? 'M4-26-5-14 5-6-2 12' : 'M-22 10-6 2 3 12 22 0';
  const plate = 'M-30-46H30L46-30V30L30 46H-30L-46 30V-30z';
  return solid(plate, '#dc281c', 3) + flat(STENCILS[tool], '#fff') + line(crack, '#dc281c', 6);
}

function cage(): string {
  const bars = rod('M-36-40V40M-12-40V40M12-40V40M36-40V40M-42-36H42M-42 36H42', '#dfe6ee', 7);
  return inked('M-40-40H40V40H-40z', '#1c2030') + bars + place(0, 8, 0.74, padlock(false));
}

const TOKENS = {
  pick: TOOLS.pick.whole,
  lamp: TOOLS.lamp.whole,
  cart: TOOLS.cart.whole,
  'break-pick': () => wrecked('pick'),
  'break-lamp': () => wrecked('lamp'),
  'break-cart': () => wrecked('cart'),
  trap: cage,
  theft: () => solid(oval(0, 0, 42), '#c4b4fa', 4) + place(0, 0, 1.04, mask()),
  hats: () => place(0, 31, 1.2, cap('#e8801c', ROPE)),
  gold: () => place(0, 0, 1.12, nugget()) + glint(-33, -32, 11),
  stone: () => place(0, 0, 1.05, dullStone()),
  crystal: () => place(0, 1, 1.04, crystals()),
  bluedoor: () => door('blue'),
  greendoor: () => place(0, 2, 0.96, door('green')),
  ladder: () => place(0, 0, 0.96, rungs(), 8),
  card: () => place(0, 0, 1, cardIcon(), -8),
  eye: () => place(0, 5, 1, openEye()),
};

export type TokenName = keyof typeof TOKENS;

const BY_NAME = new Map(Object.entries(TOKENS));

/** A square with a clear background. A name that a mod has added is a question mark. */
export function tokenArt(name: string): string {
  return svg(100, 100, place(50, 50, 1, BY_NAME.get(name)?.() ?? place(0, 0, 1.2, query(BONE))));
}
