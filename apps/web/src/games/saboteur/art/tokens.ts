import { cardIcon, openEye } from '../../../art/gear.ts';
import { BONE } from '../../../art/palette.ts';
import { glint, inked, oval, paired, place, rod, solid } from '../../../art/pen.ts';
import { nugget } from '../../../art/props.ts';
import { svg } from '../../../art/svg.ts';
import { cap, mask } from './actions/props.ts';
import { burst } from './actions/upkeep.ts';
import { query } from './backs.ts';
import { door } from './teams.ts';
import { type Tool, TOOLS } from './tools.ts';
import { crystals, dullStone } from './treasure.ts';

function wrecked(tool: Tool): string {
  return inked(burst(), '#ee3526', 1) + place(0, 0, 0.88, TOOLS[tool].broken());
}

function cage(): string {
  const frame = 'M-36 42V-10A36 34 0 0 1 36-10V42z';
  return inked(frame, '#1c2030') + rod('M-13-40V42M13-40V42', '#dfe6ee', 7) + rod(`${frame}M-36 4H36`, '#dfe6ee', 7);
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
  hats: () => place(-5, 28, 1.05, cap('#e8402c', BONE), -4),
  gold: () => place(0, 0, 1.12, nugget()) + glint(-33, -32, 11),
  stone: () => place(0, 0, 1.05, dullStone()),
  crystal: () => place(0, 1, 1.04, crystals()),
  bluedoor: () => door('blue'),
  greendoor: () => place(0, 2, 0.96, door('green')),
  ladder: () =>
    place(
      0,
      0,
      1,
      rod('M-19-28H19M-19-9H19M-19 10H19M-19 29H19', '#ffd48a', 7) + paired(0, rod('M-20-42V42', '#e8a050', 8)),
      8,
    ),
  card: () => place(0, 0, 1, cardIcon(), -8),
  eye: () => place(0, 5, 1, openEye()),
};

export type TokenName = keyof typeof TOKENS;

const BY_NAME = new Map(Object.entries(TOKENS));

/** A square with a clear background. A name that a mod has added is a question mark. */
export function tokenArt(name: string): string {
  return svg(100, 100, place(50, 50, 1, BY_NAME.get(name)?.() ?? place(0, 0, 1.2, query(BONE))));
}
