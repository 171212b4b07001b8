import { BONE, FLAME, GOLD, INK, LEATHER, LIGHT, ROPE, STONE, WOOD } from '../../../../art/palette.ts';
import { clipped, flat, glint, glow, inked, line, oval, paired, place, rod, solid, star } from '../../../../art/pen.ts';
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

export function bone(): string {
  const knobs = paired(0, inked(oval(9, -2, 2.6) + oval(9, 2, 2.6), BONE));
  return line('M-9 0H9', INK, 6.4) + knobs + line('M-9 0H9', BONE, 3.4);
}

/** A burrow with something looking out of it. */
export function hole(): string {
  const eye =
    glow(11, -6, 15, '#ff3b1f', 0.7) + flat('M3-2 20-12Q20 4 3-2z', '#ffdf52') + flat(oval(12, -4.5, 1.5, 3.4), INK);
  return [
    solid('M-44 4-39-18-26-33-6-39 17-37 35-25 44-4 40 16 22 29-4 32-30 25z', '#6a3f3a', 5),
    inked(
      'M-34 2-29-17-22-18-17-28-10-22-3-31 4-23 12-29 17-20 27-20 34-2 29 13 20 13 15 22 7 17-2 24-9 17-19 20-23 12-30 13z',
      '#0b060d',
    ),
    paired(0, eye),
    place(-24, 29, 1, bone(), 18),
    place(27, 26, 0.75, bone(), -35),
  ].join('');
}

/** A ladder that climbs into a shaft. */
export function ladder(): string {
  const rungs = repeat(5, (step) => `M${-13 - step * 0.8} ${step * 14 - 42}H${13 + step * 0.8}`);
  const frame = rod(rungs, '#f0bd72', 4.4) + paired(0, rod('M-13-54-18 26', '#c98240', 5.4));
  return [
    flat(oval(2, 28, 27, 7), INK, 0.3),
    inked(oval(0, -32, 31, 22), linear([0, '#0b060d'], [1, '#3a2430']), 2),
    arch(7, 31, 23, -30, 8, STONE),
    flat('M-22-14H22L26 26H-22z', INK, 0.25),
    place(0, 0, 1, frame, 5),
  ].join('');
}

/** An outcrop streaked with gold, hollowed where the nugget lies. */
export function vein(): string {
  const streaks = 'M-42 6-30 0-27-12-17-16M-8-40-5-28 2-22M38-16 27-13 21-5M30 24 22 15M-18 28-13 18M20-33 15-22';
  const crystal = inked('M-5 4-6-12 0-19 6-12 5 4z', GOLD) + flat('M0-19 6-12 5 4H0z', '#d98416');
  return [
    glow(0, -4, 56, GOLD, 0.55),
    place(-27, -22, 1, crystal, -35) + place(-14, -30, 1.2, crystal, -12) + place(28, -22, 1.1, crystal, 35),
    solid(
      'M-41 10-34-18-14-33 14-34 34-20 41 6 29 25-2 31-28 26z',
      '#4d4256',
      6,
      line(streaks, GOLD, 4.6) + line(streaks, '#fff3b8', 1.4),
    ),
    inked('M-20 0-13-14 8-17 20-6 18 10 2 16-14 13z', '#251c2c', 1),
    line('M-14 14 2 17 19 11', LIGHT, 1.4, 0.5),
    glint(-29, -8, 8) + glint(27, 17, 6),
  ].join('');
}

/** Steps up to an archway, and daylight. */
export function exit(): string {
  const opening = 'M-33 14V-18C-33-62 33-62 33-18V14z';
  return [
    glow(0, -12, 82, '#fffbe6', 0.95),
    inked(opening, linear([0, '#3fa9f5'], [0.7, '#dff6ff'])),
    clipped(
      opening,
      place(8, -22, 1, flat(star(10, 21, 12), '#fff3b8') + flat(oval(0, 0, 10), '#ffd83d')),
      flat('M-34-2Q-16-20 6-4Q22-12 34-6V16H-34z', '#7fd05a'),
      flat('M-34 6Q0-8 34 8V16H-34z', '#43a347'),
      flat('M-8 16Q6 6 0-2H3Q16 6 12 16z', ROPE),
    ),
    arch(9, 39, 60, 6, 11, '#c9b7a4'),
    inked('M-29 14H29L32 23H-32z', '#fff3d4') + inked('M-34 24H34L38 34H-38z', '#f2dcae'),
    rod('M-26-46q-8 10-3 22M-10-56q-12 2-16 10M22-48q9 6 7 18', '#57b947', 3),
  ].join('');
}

/** A low timbered crawl with its price hung over it. */
export function tunnel(): string {
  return [
    solid('M-36 20-35-8-22-27 0-33 23-27 35-8 36 20z', '#6d5a62', 5),
    inked('M-17 21V-8H17V21z', linear([0, '#0b060d'], [0.6, '#2a1820'], [1, '#8a5a30'])),
    paired(0, solid('M-24 23-21-10H-14L-16 23z', WOOD, 2)),
    solid('M-28-15H28V-6H-28z', WOOD, 2, line('M-22-10H-8M10-11H24', LEATHER, 1)),
    glow(0, -26, 30, FLAME),
    solid(oval(0, -26, 14), GOLD, 3, line(oval(0, -26, 10), '#c9781a', 1.5) + flat('M0-33 5-26 0-19-5-26z', '#c9781a')),
    glint(10, -35, 7),
  ].join('');
}
