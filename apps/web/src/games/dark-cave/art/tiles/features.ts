import { BONE, GOLD, INK, LIGHT, ROPE } from '../../../../art/palette.ts';
import { clipped, flat, glint, glow, inked, line, oval, paired, place, rod, solid } from '../../../../art/pen.ts';
import { boulder } from '../../../../art/rock.ts';
import { repeat, scatter } from '../../../../art/scatter.ts';
import { linear } from '../../../../art/svg.ts';

/** Stones along the upper half of an ellipse whose foot is at `y`. */
function arch(count: number, rx: number, ry: number, y: number, size: number, colour: string): string {
  const roll = scatter(count);
  return repeat(count, (index) => {
    const angle = (index / (count - 1)) * Math.PI;
    return boulder({ x: Math.cos(angle) * rx, y: y - Math.sin(angle) * ry }, size * roll(0.9, 1.15), colour, roll);
  });
}

function bone(): string {
  const knobs = paired(0, inked(oval(9, -2, 2.6) + oval(9, 2, 2.6), BONE));
  return line('M-9 0H9', INK, 6.4) + knobs + line('M-9 0H9', BONE, 3.4);
}

function skull(): string {
  const face =
    flat(oval(-3.6, 0, 2.4, 2.8) + oval(3.6, 0, 2.4, 2.8) + 'M0 3 1.3 5.5H-1.3z', INK) +
    line('M-2 8V10M2 8V10', INK, 0.9);
  return solid('M-5 10V6Q-9 4-9-1C-9-12 9-12 9-1Q9 4 5 6V10z', BONE, 2, face);
}

/** A burrow with something looking out of it. */
export function hole(): string {
  const eye =
    glow(8, -3, 13, '#ff3b1f', 0.8) + flat('M3 0 15-7Q15 5 3 0z', '#ffdf52') + flat(oval(9.5, -1.5, 1.1, 2.6), INK);
  const clods = line('M-30-12-25-17M-12-30-5-31M12-29 19-25M28-12 31-6', '#3d1f22', 1.6);
  return [
    flat('M-44 16Q-30 34 0 33T44 16z', '#4a2a26', 0.35),
    solid(
      'M-41 18Q-40 2-33-6Q-33-22-19-27Q-10-39 3-35Q19-36 25-24Q36-18 35-4Q42 6 41 18Q0 27-41 18z',
      '#9c5640',
      5,
      clods,
    ),
    inked('M-25 19C-30-32 30-32 25 19Q0 26-25 19z', linear([0.7, '#0b060d'], [1, '#3a1c20'])),

    place(0, 4, 1, paired(0, eye)),
    place(-29, 19, 1, skull(), -14),
    place(24, 25, 0.85, bone(), -18),
  ].join('');
}

/** A ladder that climbs into a shaft. */
export function ladder(): string {
  const rungs = repeat(5, (step) => `M${-14 - step * 0.8} ${step * 13.5 - 36}H${14 + step * 0.8}`);
  const frame = rod(rungs, '#ffd48a', 4.4) + paired(0, rod('M-12-46-18 31', '#e8a050', 5.2));
  return [
    flat(oval(0, 32, 27, 7), INK, 0.3),
    flat('M-20-10H20L25 28H-22z', linear([0, INK, 0.9], [1, INK, 0.25])),
    inked(oval(1, -22, 26, 20), linear([0, '#0b060d'], [1, '#3a2226']), 2),
    arch(7, 27, 22, -18, 7, '#94807c'),
    place(0, 0, 1, frame, 6),
  ].join('');
}

/** An outcrop of pale quartz, which no one takes for a wall, seamed with gold. The nugget lies on its ledge. */
export function vein(): string {
  const seams = 'M-42 4-30-6-22-5-14-18-5-19 0-30M-22-5-15 3M-5-19 5-13 13-16 22-29M5-13 7-2M38-2 28-8 22-3M28-8 31-17';
  const flecks = flat(oval(-27, -16, 1.6) + oval(-8, -8, 1.9) + oval(16, -7, 1.5) + oval(-9, -31, 1.4), GOLD);
  const gold = line(seams, '#4a2408', 7.4) + line(seams, GOLD, 5.2) + line(seams, '#fff6c4', 1) + flecks;
  const facets = flat('M-8-42-2-16-14 14H-44V-20z', LIGHT, 0.14) + flat('M10-30 12 14H44V-30z', INK, 0.2);
  return [
    glow(0, -6, 45, GOLD, 0.8),
    solid('M-41 14-37-10-27-24-19-20-8-43 4-37 11-28 23-35 35-17 41 14z', '#94809f', 4, facets + gold),
    solid(
      'M-33 14-24 4H24L34 14 30 26 12 31H-14L-30 26z',
      '#7a6a85',
      3,
      flat('M-33 14-24 4H24L34 14 14 21H-15z', '#9686a0'),
    ),
    flat(oval(0, 12, 15, 5), INK, 0.4),
    line('M-26 22-19 25-13 23M10 26 17 23 25 24', GOLD, 2),
    glint(-24, -9, 8) + glint(18, -31, 7),
  ].join('');
}

/** Steps up to an archway, and daylight. */
export function exit(): string {
  const opening = 'M-35 16V-16C-35-64 35-64 35-16V16z';
  const leaf = (x: number, y: number): string =>
    place(x, y, 1, inked('M0-5Q6 0 0 6Q-6 0 0-5z', y % 2 ? '#79cc4f' : '#43a347', 0.9), x * 9);
  const ivy = [
    [-38, -14],
    [-40, -23],
    [-35, -30],
    [-33, -39],
    [-25, -44],
    [-19, -51],
    [-24, -35],
    [30, -41],
    [37, -34],
    [35, -25],
  ] as const;
  const step = (y: number, half: number): string =>
    solid(`M${3 - half} ${y}H${half - 3}L${half} ${y + 8}H${-half}z`, '#f2e0ba', 3);
  return [
    inked(opening, linear([0, '#3fa9f5'], [0.7, '#dff6ff'])),
    clipped(
      opening,
      place(9, -22, 1, glow(0, 0, 34, '#fffbe6', 1) + flat(oval(0, 0, 9), '#ffe14d')),
      flat('M-36 0-20-20-10-9-4-14 12 2z', '#8fb4dc') + flat('M-25-14-20-20-15-14-19-12z', '#fff'),
      flat('M-36 0Q-16-10 6-3Q22-11 36-5V18H-36z', '#8fd65f'),
      flat('M-36 7Q0-4 36 9V18H-36z', '#4fae48'),
      flat('M-10 18Q8 6 0-3H3Q18 6 12 18z', ROPE),
    ),
    arch(11, 40, 60, 8, 9.5, '#c9b7a4'),
    ...ivy.map(([x, y]) => leaf(x, y)),
    step(16, 33) + step(25, 39),
  ].join('');
}
