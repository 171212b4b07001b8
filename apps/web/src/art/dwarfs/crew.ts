import type { Bust } from './anatomy.ts';
import { blaster } from './blaster.ts';
import { portrait } from './body.ts';
import { digger } from './digger.ts';
import { elder } from './elder.ts';
import { miner } from './miner.ts';
import { prospector } from './prospector.ts';
import { scout } from './scout.ts';
import { smith } from './smith.ts';
import { surveyor } from './surveyor.ts';
import { bard, cook, granny, trapper } from './newcomers.ts';

/** The same dwarf in other clothes. `dyes` maps each old colour to its new one. */
function dyed(person: Bust, dyes: Readonly<Record<string, string>>): Bust {
  const dye = (markup: string = ''): string => markup.replace(/#[\da-f]{6}/g, (colour) => dyes[colour] ?? colour);
  return {
    ...person,
    colour: dye(person.colour),
    outfit: () => dye(person.outfit()),
    behind: () => dye(person.behind?.()),
    features: () => dye(person.features()),
  };
}

/** Blue and green are teams' colours, and scowls and explosives a saboteur's, so nobody at the table has them. */
const CREW: readonly Bust[] = [
  miner,
  dyed(scout, { [scout.colour]: '#f5d23c', '#2f8038': '#c9962a' }),
  elder,
  smith,
  { ...blaster, outfit: () => '', features: () => blaster.features(-12) },
  surveyor,
  dyed({ ...digger, features: () => digger.features(-8) }, { [digger.colour]: '#b8285c' }),
  prospector,
  cook,
  granny,
  trapper,
  bard,
];

/** Each seat's own colour. */
export const DWARF_COLOURS: readonly string[] = CREW.map(({ colour }) => colour);

/** A square portrait that may be cropped to a circle. After the twelfth they begin again. */
export function dwarfPortrait(index: number): string {
  return portrait(CREW[index % CREW.length] ?? miner);
}
