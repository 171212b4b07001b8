import { INK } from '../../../art/palette.ts';
import { clipped, flat, glow, inked, line, oval, place, rod, solid } from '../../../art/pen.ts';
import { repeat, scatter } from '../../../art/scatter.ts';
import { linear, round, svg } from '../../../art/svg.ts';
import { CHROME, COPPER, GUNMETAL, HAZARD, PLASMA, PLATE, RUST } from './paints.ts';
import { cornerOf, hexagon, joint, RADIUS, rivet, slab, striped } from './parts.ts';

export const TILE_SIZE = { width: 100, height: 130 } as const;
export const FLOORS = ['plate', 'tread', 'worn', 'grate', 'hatch', 'berth', 'exit'] as const;
export type Floor = (typeof FLOORS)[number];
export const WALLS = ['pipes', 'fan', 'tank', 'panel', 'bulkhead'] as const;
export type Wall = (typeof WALLS)[number];

/** How far a wall's top is lifted. It is low, so that it hides little of the hex behind. */
const RISE = 12;
const SHINE = '#d9f0ff';

function tile(...layers: string[]): string {
  return svg(TILE_SIZE.width, TILE_SIZE.height, place(TILE_SIZE.width / 2, TILE_SIZE.height / 2, 1, layers.join('')));
}

function bevel(radius: number, strength: number): string {
  const edge = (...corners: number[]): string =>
    corners
      .map((corner, index) => `${index ? 'L' : 'M'}${cornerOf(corner, radius).x} ${cornerOf(corner, radius).y}`)
      .join('');
  return line(edge(4, 5, 0, 1), SHINE, 1.6, strength) + line(edge(1, 2, 3, 4), INK, 2, 0.4);
}

function wear(seed: number, count: number): string {
  const between = scatter(seed);
  const at = (): string => `${round(between(-34, 26))} ${round(between(-30, 30))}`;
  return repeat(count, (index) =>
    index % 3 === 0
      ? glow(between(-24, 24), between(-24, 24), between(12, 24), index % 2 ? INK : RUST, 0.3)
      : line(`M${at()}l${round(between(5, 16))} ${round(between(-7, 7))}`, SHINE, 0.8, 0.16),
  );
}

const MARKINGS: Readonly<Record<Floor, () => string>> = {
  plate: () => wear(3, 3),
  worn: () => wear(11, 9) + line('M-44 8H-6L4-6H44', INK, 1.2, 0.3),
  tread: () =>
    repeat(49, (index) => {
      const [x, y] = [(index % 7) * 11 - 33, Math.floor(index / 7) * 11 - 33];
      return Math.hypot(x, y) > 35
        ? ''
        : line(`M${x - 2} ${y + (index % 2 ? 2 : -2)}l4 ${index % 2 ? -4 : 4}`, SHINE, 1.8, 0.11);
    }),
  grate: () =>
    flat(hexagon(32), '#131b20') +
    glow(0, 4, 30, PLASMA, 0.22) +
    clipped(
      hexagon(32),
      line(
        repeat(9, (index) => `M${index * 7 - 28}-34v68`),
        PLATE,
        3.4,
      ),
      line('M-30 0h60', PLATE, 3),
    ) +
    line(hexagon(32), INK, 1.4, 0.45),
  hatch: () =>
    wear(5, 3) +
    line(oval(0, 0, 24), INK, 2, 0.35) +
    line(oval(0, 1.5, 24), SHINE, 1, 0.14) +
    line('M-9 0h18M0-9v18', INK, 3, 0.25),
  berth: () => `<g opacity="0.62">${striped(hexagon(44))}</g>${flat(hexagon(35), PLATE)}${wear(8, 4)}`,
  exit: () =>
    flat(hexagon(42), '#17382c') +
    glow(0, 8, 46, '#7dff8a', 0.55) +
    line('M-19-22L0-9L19-22M-19-5L0 8L19-5M-19 12L0 25L19 12', '#c9ffc2', 6),
};

export function floorArt(kind: Floor): string {
  return tile(
    flat(hexagon(RADIUS + 0.8), '#151c22'),
    flat(hexagon(RADIUS - 2), linear([0, '#586974'], [1, '#475661'])),
    clipped(hexagon(RADIUS - 2), MARKINGS[kind]()),
    bevel(RADIUS - 3, 0.2),
    kind === 'berth' ? '' : repeat(6, (index) => rivet(cornerOf(index, 41).x, cornerOf(index, 41).y, 1.4, '#7c8d98')),
  );
}

const FITTINGS: Readonly<Record<Wall, () => string>> = {
  pipes: () =>
    [-15, 3, 19]
      .map((y, index) => {
        const [width, colour] = index === 1 ? [13, COPPER] : [8, '#5d7480'];
        const collars = inked(
          slab(-22, y - width / 2 - 2, 5, width + 4, 1) + slab(17, y - width / 2 - 2, 5, width + 4, 1),
          '#7c8d98',
          0.8,
        );
        return rod(`M-46 ${y}H46`, colour, width) + collars;
      })
      .join('') +
    line(`${oval(0, 3, 9)}M-9 3H9M0-6V12`, INK, 5) +
    line(`${oval(0, 3, 9)}M-9 3H9M0-6V12`, '#c9483c', 2.4),
  fan: () =>
    inked(oval(0, 0, 30), '#55666f') +
    flat(oval(0, 0, 26), '#0c1115') +
    repeat(6, (index) => place(0, 0, 1, inked('M2-4Q2-20 10-23Q20-17 19-10Q9-9 4-1z', '#6b7f8a', 0.6), index * 60)) +
    joint(0, 0, 6, COPPER),
  tank: () =>
    solid(oval(-13, -9, 18), '#7d4a30', 4, line(oval(-13, -9, 12), INK, 1.2, 0.5)) +
    solid(oval(15, 11, 17), '#4d6a68', 4, line(oval(15, 11, 11), INK, 1.2, 0.5)) +
    rivet(-9, -13, 3) +
    rivet(11, 7, 3),
  panel: () =>
    inked(slab(-27, -20, 54, 40, 3), '#3d4a54', 1.1) +
    inked(oval(-12, -5, 9), '#d9d2b8', 1) +
    line('M-12-5l5-5', '#c9483c', 1.8) +
    line('M5-12h16M5-6h16M5 0h16', INK, 2.4, 0.7) +
    [PLASMA, HAZARD, PLASMA, '#ff6a55']
      .map((colour, index) => glow(index * 11 - 17, 12, 7, colour, 0.6) + flat(oval(index * 11 - 17, 12, 2.2), colour))
      .join(''),
  bulkhead: () => line(hexagon(30), INK, 2, 0.35) + line('M0-30V30M-26-15L26 15M-26 15L26-15', INK, 2, 0.22),
};

export function wallArt(kind: Wall): string {
  const isOuter = kind === 'bulkhead';
  const [side, bottom] = [cornerOf(2, RADIUS), cornerOf(3, RADIUS)];
  const face = (x: number): string => `M${x} ${side.y - RISE}v${RISE}L0 ${bottom.y}v${-RISE}z`;
  const top = [
    flat(hexagon(RADIUS + 0.6), '#0b0f13'),
    flat(
      hexagon(RADIUS - 1.5),
      isOuter ? linear([0, '#1c242b'], [1, '#171e24']) : linear([0, GUNMETAL], [1, '#222b33']),
    ),
    clipped(hexagon(RADIUS - 5), FITTINGS[kind]()),
    isOuter ? '' : line(hexagon(RADIUS - 4), '#66798a', 3),
    bevel(RADIUS - 2.5, isOuter ? 0.08 : 0.4),
    isOuter ? '' : repeat(6, (index) => rivet(cornerOf(index, 45).x, cornerOf(index, 45).y, 1.6, CHROME)),
  ];
  return tile(
    flat(hexagon(RADIUS, 0, 11), INK, 0.38),
    flat(hexagon(RADIUS + 0.6), '#0b0f13'),
    isOuter
      ? flat(face(-side.x), '#151b21')
      : `<g opacity="0.62">${striped(face(-side.x))}</g><g opacity="0.36">${striped(face(side.x))}</g>`,
    place(0, -RISE, 1, top.join('')),
  );
}

export const BACKDROP_SIZE = 400;

/** Dark ducts, which repeat without a seam. */
export function backdropArt(): string {
  const duct = (d: string, width: number): string =>
    line(d, '#05080a', width + 5) + line(d, '#141b21', width) + line(d, '#1d262e', width / 4);
  return svg(
    BACKDROP_SIZE,
    BACKDROP_SIZE,
    flat('M-2-2h404v404h-404z', '#0c1115'),
    line(
      repeat(4, (index) => `M${index * 100 + 50}-9v420M-9 ${index * 100 + 50}h420`),
      '#070a0d',
      3,
    ),
    duct('M-20 90H130Q160 90 160 120V180Q160 210 190 210H250Q280 210 280 180V120Q280 90 310 90H420', 20),
    duct('M70-20V420', 11),
    duct('M-20 320H420', 30),
    flat(slab(190, 299, 12, 42) + slab(61, 190, 18, 9), '#222c35'),
  );
}
