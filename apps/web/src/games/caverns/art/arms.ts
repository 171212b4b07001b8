import { BLOOD, BRASS, GOLD, INK, IRON, LEATHER, ROPE, STEEL, WOOD } from '../../../art/palette.ts';
import { flat, glint, glow, inked, line, oval, rod, solid, star } from '../../../art/pen.ts';
import { linear } from '../../../art/svg.ts';
import { whole } from './shapes.ts';

// Each thing lies around the origin, about 90 high.

export function sword(blade: string = STEEL): string {
  return [
    solid('M0-48 7-37V20H-7V-37z', blade, 3, line('M0-38V18', INK, 1, 0.35)),
    rod('M0 24V39', LEATHER, 5) + solid(oval(0, 43, 4.5), GOLD, 1.5),
    solid(whole('M0 17L-13 18L-19 14L-18 23L0 25', 0), GOLD, 2) + flat(oval(0, 21, 2.2), BLOOD),
  ].join('');
}

export function dagger(blade: string = STEEL): string {
  return [
    solid('M3-40Q14-14 7 10H-7Q-2-14 3-40z', blade, 3, line('M3-30Q4-10 0 8', INK, 1, 0.35)),
    rod('M0 14V31', '#4a2a44', 6) + solid(oval(0, 35, 4.5), BRASS, 1.5) + rod('M-13 14Q0 8 13 8', BRASS, 4),
  ].join('');
}

export function axe(): string {
  const bit = whole('M0-30Q-14-28-22-44Q-42-20-22 6Q-14-12 0-10', 0);
  const edge = line('M-22-44Q-42-20-22 6M22-44Q42-20 22 6', '#fff', 8, 0.6);
  return (
    rod('M0-42V46', WOOD, 5.5) +
    solid(bit, STEEL, 3, edge) +
    solid('M-5-33H5V-7H-5z', IRON, 2) +
    line('M-3 28 3 31M-3 34 3 37', ROPE, 2)
  );
}

export function hammer(): string {
  return (
    rod('M0-20V46', WOOD, 6) +
    solid(
      'M-27-42-20-45H20L27-42V-12L20-9H-20L-27-12z',
      STEEL,
      5,
      line('M-14-45V-9M14-45V-9', BRASS, 5) + flat('M0-35 6-27 0-19-6-27z', IRON),
    )
  );
}

export function club(): string {
  return (
    inked('M-10-34-23-38-12-26zM10-30 23-30 11-21zM-9-14-20-12-8-6z', STEEL, 1) +
    solid('M-4 46-12-28Q-12-46 1-46T13-28L5 46z', WOOD, 4, line('M-3-34Q-6-10 0 14M5-24 4-6', INK, 1, 0.4))
  );
}

export function arrow(): string {
  return (
    inked('M0 24-9 32V46L0 39 9 46V32z', BLOOD, 1.2) +
    rod('M0-30V42', ROPE, 3) +
    solid('M0-48 9-26 0-30-9-26z', STEEL, 2)
  );
}

export function shield(field: string, charge: string = ''): string {
  const outline = whole('M0-40Q-14-32-32-32C-34 8-24 28 0 42', 0);
  return solid(
    outline,
    field,
    5,
    flat('M0-50H40V50H0z', INK, 0.14) + charge + line(outline, STEEL, 9) + line(outline, IRON, 1.5),
  );
}

export function flask(liquid: string, outline: string = 'M-8-28H8V-12C36 0 30 40 0 40S-36 0-8-12z'): string {
  const inside =
    flat('M-40 4Q-20-2 0 4T40 4V50H-40z', linear([0, liquid], [1, liquid, 0.75])) +
    flat(oval(8, 20, 3) + oval(-3, 28, 2) + oval(13, 11, 1.6), '#fff', 0.6);
  return [
    glow(0, 14, 46, liquid, 0.5),
    solid('M-7-42H7L6-28H-6z', WOOD, 2),
    solid(outline, '#cfe6ea', 4, inside),
    rod('M-10-27H10', '#cfe6ea', 3) + line('M-17 6Q-21 14-18 22', '#fff', 3, 0.8),
  ].join('');
}

const HEART = 'M0 36C-56 0-34-48 0-20C34-48 56 0 0 36z';

export function heart(colour: string = '#e8434a'): string {
  return solid(HEART, colour, 6) + line('M-27-12Q-24-22-14-21', '#fff', 4, 0.7);
}

export function crown(metal: string = GOLD, jewel: string = BLOOD): string {
  const band = line('M-40 14H40', INK, 1.5, 0.5);
  return (
    solid(whole('M0-30L-14-2L-36-20L-29 26', 0), metal, 4, band) +
    inked(oval(0, -31, 4) + oval(-36, -21, 4) + oval(36, -21, 4), metal) +
    inked('M0-6 6 3 0 11-6 3z', jewel, 1)
  );
}

export function gem(colour: string): string {
  return [
    glow(0, 0, 46, colour, 0.5) + inked('M-18-24H18L32-8 0 30-32-8z', colour, 2),
    flat('M-18-24H18L11-8H-11zM-32-8H-11L0 30z', '#fff', 0.35) + flat('M32-8H11L0 30z', INK, 0.3) + glint(-14, -18, 11),
  ].join('');
}

/** The flash where a blow lands. */
export function impact(colour: string = '#ffb13d'): string {
  return inked(star(9, 44, 24), colour, 1.5) + flat(star(9, 28, 14), '#fffbe6');
}

/** A fat arrow along a path that ends at `x, y`, heading `degrees` clockwise from up. */
export function pointer(d: string, x: number, y: number, degrees: number, colour: string = GOLD): string {
  const head = `<g transform="translate(${x} ${y}) rotate(${degrees})">${inked('M0-13 11 3H-11z', colour, 1.7)}</g>`;
  return line(d, INK, 10.4) + head + line(d, colour, 7);
}
