import { cardIcon, openEye } from '../../../art/gear.ts';
import { BONE, ROPE } from '../../../art/palette.ts';
import { flat, glint, inked, oval, place, rod, solid } from '../../../art/pen.ts';
import { nugget } from '../../../art/props.ts';
import { svg } from '../../../art/svg.ts';
import { cap, mask, padlock } from './actions/props.ts';
import { query } from './backs.ts';
import { door } from './teams.ts';
import { rungs } from './tiles/shafts.ts';
import { STENCILS, type Tool, TOOLS } from './tools.ts';
import { crystals, dullStone } from './treasure.ts';

const CRACKS: Readonly<Record<Tool, string>> = {
  pick: 'M-14 12-3 5 3 13 14 6V14L3 21-3 13-14 20z',
  lamp: 'M26-8 7 6 0 0-14 16 0 9 8 15 26 2z',
  cart: 'M14-28H24L10-16 14-12-10 1 0-10-3-14z',
};

function wrecked(tool: Tool): string {
  const plate = 'M-30-46H30L46-30V30L30 46H-30L-46 30V-30z';
  const stencil = flat(STENCILS[tool], '#fff') + flat(CRACKS[tool], '#dc281c');
  return solid(plate, '#dc281c', 3, place(0, 0, 1, stencil, tool === 'pick' ? 30 : 0));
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

const BY_NAME = new Map(Object.entries(TOKENS));

/** A square with a clear background. A name that a mod has added is a question mark. */
export function tokenArt(name: string): string {
  return svg(100, 100, place(50, 50, 1, BY_NAME.get(name)?.() ?? place(0, 0, 1.2, query(BONE))));
}
