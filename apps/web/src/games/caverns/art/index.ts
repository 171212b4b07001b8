import { haloed } from '../../../art/halo.ts';
import { BRASS, GOLD, INK, LIGHT } from '../../../art/palette.ts';
import { clipped, flat, glow, line, paired, place } from '../../../art/pen.ts';
import { repeat } from '../../../art/scatter.ts';
import { foreign, linear, radialAt, svg } from '../../../art/svg.ts';
import { dagger, gem } from './arms.ts';
import * as beasts from './creatures/beasts.ts';
import * as brutes from './creatures/brutes.ts';
import * as haunts from './creatures/haunts.ts';
import * as named from './creatures/named.ts';
import { ACTIONS, ATTACKS, ITEMS } from './emblems/cards.ts';
import { EVENTS, RELICS, SIGNS } from './emblems/fortunes.ts';
import { hero } from './heroes.ts';
import { PLACES } from './places.ts';
import { ARCANE, FROST, plaque, VENOM } from './shapes.ts';
import { heiress, lamplighter } from './travellers.ts';

export { heroColour, heroPortrait } from './heroes.ts';

const EMBERS = '#f2561d';
const MOSS = '#3fae7a';
const DUSK = '#7a5ae0';
const ICE = '#3f8fe0';
const WINE = '#d02848';
const AMBER = '#e8a02a';

/** Each creature's drawing, and the light in the hall behind it. */
const CREATURES = new Map<string, readonly [draw: () => string, mood: string]>([
  ['ogre', [brutes.ogre, MOSS]],
  ['troll', [brutes.troll, DUSK]],
  ['minotaur', [brutes.minotaur, AMBER]],
  ['golem', [brutes.golem, AMBER]],
  ['gold-goblin', [brutes.goldGoblin, DUSK]],
  ['mirror-knight', [brutes.mirrorKnight, DUSK]],
  ['wolf', [beasts.wolf, ICE]],
  ['alpha-wolf', [beasts.alphaWolf, ICE]],
  ['scavenger', [beasts.scavenger, MOSS]],
  ['mimic', [beasts.mimic, MOSS]],
  ['powder-beetle', [beasts.powderBeetle, ICE]],
  ['dragon', [beasts.dragon, AMBER]],
  ['dragon asleep', [beasts.sleepingDragon, ICE]],
  ['hydra-head', [beasts.hydraHead, DUSK]],
  ['wisp', [haunts.wisp, '#1d5a68']],
  ['gorgon', [haunts.gorgon, WINE]],
  ['vampire', [haunts.vampire, DUSK]],
  ['penitent', [haunts.penitent, '#31408f']],
  ['skeleton', [named.skeleton, MOSS]],
  ['emperor-lich', [named.lich, MOSS]],
  ['drone', [named.hiveling, DUSK]],
  ['thantigist', [named.thantigist, WINE]],
  ['ragnarok', [named.ragnarok, EMBERS]],
  ['barrier-magus', [named.magus, WINE]],
  ['barrier', [named.barrier, WINE]],
]);
const EMBLEMS = new Map([ATTACKS, ACTIONS, ITEMS, EVENTS, RELICS, SIGNS].flatMap((set) => Object.entries(set)));
const LURKERS = [VENOM, FROST, ARCANE, GOLD];
const EDGE = '#f3e3c3';

export const LOOKS: readonly string[] = [...CREATURES.keys(), ...PLACES.keys()];
export const EMBLEM_IDS: readonly string[] = [...EMBLEMS.keys()];

export function moodOf(look: string): string {
  return CREATURES.get(look)?.[1] ?? (look === 'camp' ? '#31408f' : DUSK);
}

/** A creature or a place, 220 square, standing at 204. One that nobody has drawn is a shape in the dark. */
export function figureArt(look: string, mood: string | null = null, modPicture?: string): string {
  if (modPicture) return svg(220, 220, place(110, 107, 1, foreign(modPicture, 194)));
  const draw = (CREATURES.get(`${look} ${mood}`) ?? CREATURES.get(look))?.[0] ?? PLACES.get(look);
  return svg(220, 220, place(10, 10, 1, draw?.() ?? beasts.lurker(LURKERS[look.length % LURKERS.length] ?? VENOM)));
}

export function risenArt(figure: number): string {
  return svg(220, 220, place(10, 10, 1, named.risen(hero(figure))));
}

/** Cut out, because the silhouette is what tells a seat at a glance. */
function bustArt(drawing: string): string {
  return svg(100, 100, place(3, 4, 0.94, haloed(drawing, EDGE, 1.1)));
}

export const heroArt = (figure: number): string => bustArt(hero(figure));
export const graveArt = (): string => bustArt(haunts.grave());
export const travellerArt = (look: string): string => bustArt(look === 'heiress' ? heiress() : lamplighter());

function emblem(id: string, modPicture: string | undefined): string {
  if (modPicture) return foreign(modPicture, 96);
  return (EMBLEMS.get(id) ?? EMBLEMS.get('unknown'))?.() ?? '';
}

/** The sign of a card, an event, a relic or a count, 104 square. */
export function emblemArt(id: string, modPicture?: string): string {
  return svg(104, 104, place(52, 52, 1, emblem(id, modPicture)));
}

export type Suit = 'attack' | 'action' | 'item';

/** The window's shape tells the suit as well as its colour does: pointed, round or square. */
const SUITS: Readonly<Record<Suit, readonly [light: string, dark: string, window: string]>> = {
  attack: ['#d9583a', '#4a1420', 'M7 7H93V98L50 112 7 98z'],
  action: ['#4f8fe0', '#1a2050', 'M7 46C7-6 93-6 93 46V104H7z'],
  item: ['#4fae6a', '#12382e', plaque(7, 7, 86, 97, 12)],
};
const CARD = 'M8 0H92Q100 0 100 8V132Q100 140 92 140H8Q0 140 0 132V8Q0 0 8 0z';

function card(stock: string, ...layers: string[]): string {
  return svg(100, 140, flat(CARD, INK), place(1.5, 2, 0.97, flat(CARD, stock) + line(CARD, LIGHT, 1, 0.35)), ...layers);
}

/** A card's face, 100 by 140. The page writes its name at the foot, and its damage in the corner. */
export function cardArt(id: string, suit: Suit, modPicture?: string): string {
  const [light, dark, window] = SUITS[suit];
  const rays = repeat(12, (ray) => place(50, 58, 1, flat('M0 0-10-90H10z', LIGHT, 0.09), ray * 30));
  return card(
    linear([0, dark], [1, '#1f141c']),
    flat(window, radialAt(50, 58, 66, 72, [0, light], [1, dark])),
    clipped(window, rays),
    line(window, INK, 4.5) + line(window, BRASS, 2),
    place(50, 59, 0.84, emblem(id, modPicture)),
  );
}

export function cardBackArt(): string {
  const lattice = repeat(12, (index) => `M${index * 20 - 130} 0l140 140M${index * 20 - 10} 0l-140 140`);
  const border = plaque(8, 8, 84, 124, 9);
  return card(
    linear([0, '#6a2a4a'], [1, '#381630']),
    clipped(border, line(lattice, INK, 1.2, 0.35), glow(50, 70, 52, EMBERS, 0.5)),
    line(border, INK, 4.5) + line(border, BRASS, 2),
    paired(50, place(50, 70, 1.15, dagger(BRASS), 32)) + place(50, 72, 0.42, gem(WINE)),
  );
}
