import { at } from '@foolsgold/rules';
import type { Clan } from '@foolsgold/rules/dark-cave';
import { BONE, BRASS, INK, LIGHT } from '../../../../art/palette.ts';
import { flat, glow, inked, line, oval, paired, place, rod, solid } from '../../../../art/pen.ts';
import { radial, svg } from '../../../../art/svg.ts';
import { haloed } from '../../../../art/halo.ts';
import { HERALDRY, shield } from '../clans.ts';
import { BLUSH, fist, type Person } from './anatomy.ts';
import { blaster } from './blaster.ts';
import { digger } from './digger.ts';
import { elder } from './elder.ts';
import { miner } from './miner.ts';
import { prospector } from './prospector.ts';
import { scout } from './scout.ts';
import { smith } from './smith.ts';
import { surveyor } from './surveyor.ts';

const PEOPLE = [miner, scout, elder, smith, blaster, surveyor, digger, prospector];

/** Each seat's own colour. None is a clan's yellow or blue. */
export const DWARF_COLOURS: readonly string[] = PEOPLE.map(({ colour }) => colour);

/** Head and hat, with the nose at 50, 53. */
export function head({ skin, behind, features }: Person): string {
  const cheeks = paired(50, glow(38, 55, 7, BLUSH, 0.5));
  const ears = paired(50, solid(oval(31, 49, 4, 5), skin, 1.5));
  return (behind?.() ?? '') + ears + solid(oval(50, 48, 18.5, 20), skin, 2.5, cheeks) + features();
}

export function torso({ colour, girth, outfit }: Person): string {
  const [left, right] = [50 - girth, 50 + girth];
  const belt =
    flat('M10 90H90V95H10z', '#54301e') + inked('M45 88H55V97H45z', BRASS, 0.8) + flat('M48 91H52V94H48z', INK);
  const tunic = `M${left + 7} 64H${right - 7}Q${right + 3} 82 ${right} 102Q50 108 ${left} 102Q${left - 3} 82 ${left + 7} 64z`;
  return paired(50, rod(`M${left + 8} 70Q${left - 2} 73 19 83`, colour, 10)) + solid(tunic, colour, 5, outfit() + belt);
}

/** A whole dwarf, with no sign of a clan. */
function figure(person: Person): string {
  const boots = paired(
    50,
    solid(
      'M35 100H47V113H27Q26 105 35 106z',
      '#7d4a2a',
      2,
      flat('M24 111H48V114H24z', INK, 0.6) + line('M33 106Q35 108 34 111', INK, 0.8, 0.6),
    ),
  );
  return boots + torso(person) + place(17, 84, 1, person.prop()) + head(person) + place(17, 84, 1, fist(person.skin));
}

function personAt(index: number): Person {
  return at(PEOPLE, index % PEOPLE.length);
}

/** A standing figure, 100 by 120, on a base in the clan's colour and behind its shield. */
export function dwarfArt(index: number, clan: Clan): string {
  const base = solid(oval(50, 110, 38, 7.5), HERALDRY[clan].colour, 2.5);
  const piece = base + figure(personAt(index)) + place(79, 92, 0.4, shield(clan), 6);
  return svg(100, 120, place(4, 4, 0.92, haloed(piece, BONE, 2.6)));
}

/** A square portrait that may be cropped to a circle. */
export function dwarfPortrait(index: number, clan: Clan | null): string {
  const person = personAt(index);
  const whole = 'M0 0H100V100H0z';
  return svg(
    100,
    100,
    flat(whole, person.colour) + flat(whole, radial([0.2, LIGHT, 0.5], [0.6, INK, 0.15], [1, INK, 0.5])),
    place(-20, -12, 1.4, torso(person) + head(person)),
    clan ? place(76, 77, 0.28, shield(clan)) : '',
  );
}
