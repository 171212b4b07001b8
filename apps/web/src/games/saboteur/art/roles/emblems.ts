import { BLOOD, BONE, GOLD, IRON, ROPE } from '../../../../art/palette.ts';
import { flat, inked, line, oval, place, rod, solid, star } from '../../../../art/pen.ts';
import { coin } from '../../../../art/props.ts';
import { repeat } from '../../../../art/scatter.ts';
import { svg } from '../../../../art/svg.ts';
import { query } from '../backs.ts';
import { type Team, TEAMS } from '../teams.ts';
import { STENCILS } from '../tools.ts';
import { crystals } from '../treasure.ts';

/** A bomb with its fuse lit, 80 across, around the origin. */
export function bomb(): string {
  return [
    rod('M14-22Q20-38 30-32', ROPE, 3) + place(12, -18, 1, solid('M-9-8H9V8H-9z', IRON, 2), 32),
    solid(oval(-4, 8, 29), '#3a3444', 5, line('M-23 4Q-21-9-9-12', '#fff', 4, 0.7)),
    place(32, -33, 1, inked(star(7, 13, 6), GOLD, 1) + flat(oval(0, 0, 4), '#fff')),
  ].join('');
}

export function crown(): string {
  const jewels = flat(oval(0, 18, 4) + oval(-19, 18, 3) + oval(19, 18, 3), BLOOD) + line('M-34 10H34', '#b96613', 2);
  return solid('M-29 26-36-20-16-3 0-30 16-3 36-20 29 26z', GOLD, 4, jewels);
}

function coinStack(): string {
  const edgewise = (level: number): string =>
    place(
      (level % 2) * 4 - 10,
      24 - level * 12,
      1,
      inked('M-22 0V8Q0 20 22 8V0z', '#d98416') + inked(oval(0, 0, 22, 8), '#ffd95a', 1),
    );
  return repeat(5, edgewise) + place(19, 17, 1.4, coin());
}

interface Emblem {
  readonly colour: string;
  readonly dark: string;
  /** Each role's plate has an outline of its own. */
  readonly plate: string;
  readonly sign: () => string;
}

function teamEmblem(team: Team, plate: string): Emblem {
  const { colour, dark, sign } = TEAMS[team];
  return { colour, dark, plate, sign: () => place(0, 3, 1.08, line(sign, dark, 5) + flat(sign, '#fff')) };
}

const UNKNOWN: Emblem = { colour: '#a8968a', dark: '#3d2f2c', plate: oval(0, 0, 44), sign: () => query(BONE) };

const EMBLEMS = new Map<string, Emblem>([
  [
    'digger',
    {
      colour: '#ffb636',
      dark: '#7a3c0c',
      plate: oval(0, 0, 44),
      sign: () => place(0, 0, 0.9, flat(STENCILS.pick, '#3d1c0c'), 30),
    },
  ],
  [
    'saboteur',
    {
      colour: '#ee3526',
      dark: '#3d0a14',
      plate: star(8, 48, 38),
      sign: () => flat(oval(0, 0, 33), '#ffb066') + place(3, -5, 0.8, bomb()),
    },
  ],
  ['blue', teamEmblem('blue', 'M-40 43V-4A40 40 0 0 1 40-4V43z')],
  ['green', teamEmblem('green', 'M-40 43V-18L0-45 40-18V43z')],
  [
    'boss',
    {
      colour: '#8a5ad6',
      dark: '#2e1660',
      plate: 'M-42-40H42Q46 26 0 46Q-46 26-42-40z',
      sign: () => place(0, -4, 0.88, crown()),
    },
  ],
  [
    'profiteer',
    {
      colour: '#7a4638',
      dark: '#33180f',
      plate: 'M-32-42H32L42-32V32L32 42H-32L-42 32V-32z',
      sign: () => place(-1, -3, 0.86, coinStack()),
    },
  ],
  [
    'geologist',
    { colour: '#f2d9ee', dark: '#5c2460', plate: star(3, 47, 47), sign: () => place(0, -2, 0.82, crystals()) },
  ],
]);

export function emblemOf(role: string): Emblem {
  return EMBLEMS.get(role) ?? UNKNOWN;
}

/** A role's badge, 96 across, around the origin. */
export function badge(role: string): string {
  const { colour, plate, sign } = emblemOf(role);
  return solid(plate, colour, 4, line(plate, BONE, 7, 0.8)) + sign();
}

/** A square with a clear background. A role that a mod has added is a question mark. */
export function roleEmblem(role: string): string {
  return svg(100, 100, place(50, 50, 1, badge(role)));
}
