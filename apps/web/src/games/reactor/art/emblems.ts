import { BONE, BRASS, GOLD, INK, IRON, WOOD } from '../../../art/palette.ts';
import { flat, glint, glow, inked, line, oval, paired, place, rod, solid, star } from '../../../art/pen.ts';
import { repeat } from '../../../art/scatter.ts';
import { svg } from '../../../art/svg.ts';
import { CHROME, COPPER, FIRE, HAZARD, WHITE_HOT } from './paints.ts';
import { flame, hexagon, joint, rivet, slab, striped } from './parts.ts';

export const EMBLEM_SIZE = 100;
const [LEAF, SAP, SOUL, STEEL] = ['#58ad58', '#d6ff8a', '#8dffd9', '#7f929e'];
const SHIELD = 'M0-36L30-26V2Q28 26 0 40Q-28 26-30 2V-26z';

const tilted = (drawing: string, degrees = 40): string => place(0, 0, 1, drawing, degrees);
const streaks = (count: number, colour: string): string =>
  line(
    repeat(count, (index) => `M${-44 + (index % 2) * 7} ${index * 13 - count * 6}h18`),
    colour,
    3,
    0.75,
  );
const leg = (): string =>
  rod('M-8-32L14-8L0 22', STEEL, 11) +
  joint(-8, -32, 8, COPPER) +
  joint(14, -8, 8, COPPER) +
  solid('M-12 36L-10 20H8L30 30V36z', CHROME, 3);
const drop = (x: number, y: number, colour: string): string =>
  place(x, y, 1, inked('M0-9Q7 1 5 4Q0 10-5 4Q-7 1 0-9z', colour, 1));
const cog = (colour: string): string =>
  repeat(4, (index) => tilted(inked(slab(-6, -31, 12, 62), colour), index * 45)) +
  solid(oval(0, 0, 23), colour) +
  inked(oval(0, 0, 9), '#151c22');
const skull = (): string =>
  solid(
    'M0-24Q23-24 23-2Q23 9 13 13L12 25H-12L-13 13Q-23 9-23-2Q-23-24 0-24z',
    BONE,
    4,
    line('M-5 17v8M0 17v8M5 17v8', INK, 1.3),
  ) + paired(0, flat(oval(-9, -1, 6.5), INK) + flat(oval(-9, 0, 2.4), SOUL));

const EMBLEMS: Readonly<Record<string, () => string>> = {
  stride: () => streaks(3, CHROME) + leg(),
  sprint: () => streaks(5, HAZARD) + place(-14, 12, 1, flame(0, 0, 0.85), -110) + place(8, -2, 0.95, leg(), 24),
  brace: () => solid(SHIELD, STEEL, 5, striped('M-40-8H40V10H-40z')) + rivet(-19, -20) + rivet(19, -20) + rivet(0, 28),
  overhaul: () =>
    place(-8, -6, 1, cog(COPPER)) +
    place(
      10,
      8,
      1,
      rod('M0-12V34', CHROME, 8) + solid('M-6-36V-22H6V-36Q17-30 15-18Q11-8 0-8T-15-18Q-17-30-6-36z', CHROME, 2.5),
      38,
    ),

  censer: () =>
    rod('M-34-36Q-4-40 6-10', GOLD, 2.4) +
    glow(10, 12, 40, FIRE, 0.7) +
    place(
      10,
      12,
      1,
      inked(star(8, 31, 18), CHROME) +
        solid(oval(0, 0, 21), BRASS, 5, line('M-22-3h44', INK, 2) + line('M-10 4v7M0 4v10M10 4v7', WHITE_HOT, 3.4)),
    ),
  pyre: () =>
    glow(0, 0, 48, FIRE, 0.7) +
    flame(0, 26, 1.75, '#f0622a', '#ffe07a') +
    rod('M-30 36L30 22', WOOD, 8) +
    rod('M30 36L-30 22', WOOD, 8),
  ember: () =>
    glow(12, -8, 34, FIRE) +
    place(22, -18, 1, flame(0, 0, 1.5), -130) +
    solid(oval(13, -11, 11), WHITE_HOT, 2) +
    glint(-22, -24, 7) +
    glint(22, 26, 6),
  verdict: () =>
    glow(0, 0, 48, GOLD, 0.6) +
    inked(star(12, 42, 26), GOLD, 1.2) +
    inked('M-29 0Q0-29 29 0Q0 29-29 0z', WHITE_HOT) +
    inked(oval(0, 0, 11), '#b8322c') +
    flat(oval(0, 0, 4.5), INK),
  sunlance: () =>
    glow(14, -14, 36, GOLD, 0.9) +
    place(14, -14, 1, flat(star(10, 32, 13), FIRE)) +
    tilted(rod('M0 50V-10', BRASS, 6) + solid('M0-52L12-16L0-4L-12-16z', WHITE_HOT, 3) + rod('M-14 0h28', GOLD, 4), 45),
  martyr: () =>
    rod(oval(0, -34, 19, 6), GOLD, 3) +
    solid('M0 38C-46 6-34-28-12-22Q-4-20 0-11Q4-20 12-22C34-28 46 6 0 38z', '#c9382e', 5) +
    rod('M-32 0Q0 16 32 0', '#6b4a2a', 3) +
    line('M-18 1l2 11M0 2v12M18 1l-2 11', INK, 2.4),

  hammer: () =>
    tilted(
      rod('M0 46V-14', WOOD, 8) + solid(slab(-29, -38, 58, 32, 4), CHROME, 5, line('M-16-38v32M16-38v32', BRASS, 5)),
    ),
  piledriver: () =>
    place(-22, 26, 1, flat(star(7, 22, 8), HAZARD)) +
    tilted(
      solid('M-6 4H6V26L0 44L-6 26z', CHROME, 2) +
        solid(slab(-17, -42, 34, 48, 4), IRON, 4, striped('M-20-10H20V6H-20z')) +
        paired(0, rod('M-22-34V-2', COPPER, 4)),
    ),
  rivets: () =>
    streaks(4, HAZARD) +
    [
      [4, -26],
      [16, 0],
      [0, 26],
    ]
      .map(([x = 0, y = 0]) =>
        place(
          x,
          y,
          1,
          solid('M-12-4H16L25 0L16 4H-12z', CHROME, 2) + solid('M-10-10V10Q-21 9-21 0T-10-10z', COPPER, 2),
        ),
      )
      .join(''),
  mortar: () =>
    place(24, -26, 1, inked(star(8, 20, 10), FIRE, 1) + solid(oval(3, -3, 8), IRON, 2)) +
    place(-10, 10, 1, solid(slab(-15, -24, 30, 46, 9), IRON, 5) + solid(slab(-19, -30, 38, 11, 3), BRASS, 2), 42) +
    solid('M-38 40L-26 18H-6L8 40z', STEEL, 3) +
    joint(-16, 22, 6, BRASS),
  plating: () =>
    [
      [-14, -14, IRON],
      [0, 0, STEEL],
      [14, 14, '#c98f35'],
    ]
      .map(([x, y, colour]) =>
        place(
          Number(x),
          Number(y),
          1,
          solid(slab(-24, -22, 48, 44, 6), String(colour), 4) + paired(0, rivet(-16, -14, 2.4) + rivet(-16, 14, 2.4)),
        ),
      )
      .join(''),
  bulwark: () =>
    solid('M-30-38H-16V-30H-7V-38H7V-30H16V-38H30V26L0 42L-30 26z', STEEL, 5) +
    solid('M-20-12H22Q18-2 8-1V8L15 16H-13L-6 8V-1Q-16-2-20-12z', BRASS, 2.5),

  thorn: () =>
    inked('M-20 12L-38-6L-12 2zM-2-4L-6-34L10-12zM-6 12L18 26L4 2zM16-14L42-8L24-24z', '#e6d7ae') +
    rod('M-32 38Q-14-2 34-32', '#3f8a48', 8) +
    drop(32, 14, '#d8382e'),
  glaive: () =>
    tilted(
      rod('M0 52V-6', WOOD, 5) +
        solid('M-3 0Q-20-32 12-54Q6-34 17-22Q10-6-3 0z', '#dff5e6', 4) +
        solid('M0 2Q-20 2-22 20Q-4 18 0 2z', LEAF, 2) +
        joint(0, 0, 5, GOLD),
      30,
    ),
  barb: () =>
    tilted(
      rod('M0 46V-24', WOOD, 4) +
        solid('M0-52L15-18L5-24L9-8L0-15L-9-8L-5-24L-15-18z', SAP, 2.5) +
        paired(0, solid('M-1 22Q-16 30-12 50Q-2 42-1 22z', LEAF, 2)),
      45,
    ) + drop(30, 16, '#d8382e'),
  blink: () =>
    line(hexagon(16, -24, 22), SAP, 2.4, 0.55) +
    glow(16, -12, 36, SAP, 0.8) +
    inked(hexagon(23, 16, -12), LEAF) +
    glint(16, -12, 20) +
    glint(-26, -8, 8) +
    glint(-12, -28, 6) +
    glint(10, 30, 7),
  sidestep: () =>
    line('M-42-18Q-10-34 4-24M-42 4Q-28-6-16-2M-36 28Q-22 18-8 24', SAP, 3, 0.7) +
    place(
      14,
      0,
      1,
      solid('M0-40Q34-6 0 32Q-30-4 0-40z', LEAF, 4, line('M0-30V32M0 4L12-8M0 14L-11 2M0-8L-8-18', '#21573a', 1.8)) +
        rod('M0 30V42', WOOD, 3),
      24,
    ),

  scythe: () =>
    rod('M12 44L26-34', '#57456b', 6) + solid('M32-38Q-18-52-42-2Q-12-30 27-18z', CHROME, 4) + joint(26, -28, 5, BONE),
  leech: () =>
    glow(0, 6, 44, '#d8382e', 0.5) +
    solid('M-36-22Q0-44 36-22L30-6Q0-20-30-6z', '#7f5bb5', 4) +
    paired(0, solid('M-28-10L-12-14L-18 22z', BONE, 2) + inked('M-10-14H-1L-5-2z', BONE, 1)) +
    drop(-18, 34, '#d8382e') +
    drop(18, 36, '#d8382e'),
  shards: () =>
    streaks(4, SOUL) +
    [
      [6, -24, -14],
      [16, 2, 0],
      [2, 26, 16],
    ]
      .map(([x = 0, y = 0, turn = 0]) => place(x, y, 1, solid('M-20-7L-8-8L26 0L-10 8L-20 6L-15 0z', BONE, 2), turn))
      .join(''),
  siphon: () =>
    glow(0, 0, 48, SOUL, 0.5) +
    rod('M42-30Q10-50-22-32T-34 18T14 38', '#2fd6a6', 3.4) +
    place(2, 0, 1, skull()) +
    flame(34, 36, 0.6, '#2fd6a6', '#e6fff6'),
  ribcage: () =>
    glow(0, 0, 36, SOUL, 0.6) +
    paired(
      0,
      repeat(4, (index) =>
        rod(
          `M-2 ${index * 15 - 28}Q${index * 4 - 40} ${index * 15 - 38} ${index * 5 - 34} ${index * 15 - 12}`,
          BONE,
          5,
        ),
      ),
    ) +
    rod('M0-38V34', BONE, 7),
};

export const EMBLEM_NAMES: readonly string[] = Object.keys(EMBLEMS);

/** A card that a mod adds is shown as a cog. */
export function emblemArt(card: string): string {
  const draw = Object.hasOwn(EMBLEMS, card) ? EMBLEMS[card] : undefined;
  return svg(EMBLEM_SIZE, EMBLEM_SIZE, place(EMBLEM_SIZE / 2, EMBLEM_SIZE / 2, 1, draw?.() ?? cog(STEEL)));
}
