import { BRASS, INK, LIGHT } from '../palette.ts';
import { flat, glow, inked, oval, paired, place, rod, solid } from '../pen.ts';
import { radial, svg } from '../svg.ts';
import { BLUSH, type Bust } from './anatomy.ts';

/** Head and hat, with the nose at 50, 53. */
export function head({ skin, behind, features }: Bust): string {
  const cheeks = paired(50, glow(38, 55, 7, BLUSH, 0.5));
  const ears = paired(50, solid(oval(31, 49, 4, 5), skin, 1.5));
  return (behind?.() ?? '') + ears + solid(oval(50, 48, 18.5, 20), skin, 2.5, cheeks) + features();
}

export function torso({ colour, girth, outfit }: Bust): string {
  const [left, right] = [50 - girth, 50 + girth];
  const belt =
    flat('M10 90H90V95H10z', '#54301e') + inked('M45 88H55V97H45z', BRASS, 0.8) + flat('M48 91H52V94H48z', INK);
  const tunic = `M${left + 7} 64H${right - 7}Q${right + 3} 82 ${right} 102Q50 108 ${left} 102Q${left - 3} 82 ${left + 7} 64z`;
  return paired(50, rod(`M${left + 8} 70Q${left - 2} 73 19 83`, colour, 10)) + solid(tunic, colour, 5, outfit() + belt);
}

/** A square portrait that may be cropped to a circle, with a `badge` drawn over it. */
export function portrait(person: Bust, badge: string = ''): string {
  const whole = 'M0 0H100V100H0z';
  return svg(
    100,
    100,
    flat(whole, person.colour) + flat(whole, radial([0.2, LIGHT, 0.5], [0.6, INK, 0.15], [1, INK, 0.5])),
    place(-20, -12, 1.4, torso(person) + head(person)),
    badge,
  );
}
