import { at } from '@foolsgold/rules';
import type { Clan } from '@foolsgold/rules/dark-cave';
import { fist, type Person } from '../../../art/dwarfs/anatomy.ts';
import { blaster } from '../../../art/dwarfs/blaster.ts';
import { head, portrait, torso } from '../../../art/dwarfs/body.ts';
import { digger } from '../../../art/dwarfs/digger.ts';
import { elder } from '../../../art/dwarfs/elder.ts';
import { miner } from '../../../art/dwarfs/miner.ts';
import { prospector } from '../../../art/dwarfs/prospector.ts';
import { scout } from '../../../art/dwarfs/scout.ts';
import { smith } from '../../../art/dwarfs/smith.ts';
import { surveyor } from '../../../art/dwarfs/surveyor.ts';
import { haloed } from '../../../art/halo.ts';
import { BONE, INK } from '../../../art/palette.ts';
import { flat, line, oval, paired, place, solid } from '../../../art/pen.ts';
import { defined, svg } from '../../../art/svg.ts';
import { HERALDRY, shield } from './clans.ts';

const PEOPLE = [miner, scout, elder, smith, blaster, surveyor, digger, prospector];

/** Each seat's own colour. None is a clan's yellow or blue. */
export const DWARF_COLOURS: readonly string[] = PEOPLE.map(({ colour }) => colour);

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
  return portrait(personAt(index), clan ? place(76, 77, 0.28, shield(clan)) : '');
}

/** A round face in a rim of the clan's colour, 100 square, for a crowded card. The viewer's own is edged in white. */
export function dwarfMedallion(index: number, clan: Clan, isOwn: boolean): string {
  const person = personAt(index);
  const disc = oval(50, 50, 39);
  const face = flat(disc, person.colour) + flat(disc, INK, 0.35) + place(-10, -6, 1.2, torso(person) + head(person));
  return svg(
    100,
    100,
    flat(oval(50, 50, isOwn ? 50 : 48), isOwn ? '#fff' : INK) + flat(oval(50, 50, 44), HERALDRY[clan].colour),
    `<g clip-path="${defined('clipPath', '', `<path d="${disc}"/>`)}">${face}</g>`,
    line(disc, INK, 1.5) + place(80, 80, 0.34, shield(clan)),
  );
}
