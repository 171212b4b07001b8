import { type Creature, isFoggy, type Shared } from '@foolsgold/rules/caverns';
import { FLAME, INK } from '../../../art/palette.ts';
import type { Art, Prop } from '../../../stage/prop.ts';
import { archArt, floorArt, pillarArt, poolArt, remainsArt, wallArt } from '../art/hall.ts';
import { modPart } from '../../tabletop/added.ts';
import { emblemArt, figureArt, moodOf, risenArt } from '../art/index.ts';
import { edition } from '../edition.ts';
import { barrierOf, figureOf, isReading, standing } from '../scene.ts';
import { FIGURE, type Room, type Spot, spotOf } from './layout.ts';

export const LAYERS = { floor: 1, arch: 2, pillar: 3, light: 4, shadow: 5, figure: 1000, fog: 2000, effect: 3000 };

function art(key: string, width: number, height: number, svg: () => string): Art {
  return { key, width, height, svg };
}

export const WALL: Art = art('wall', 480, 480, wallArt);
const FLOOR = art('floor', 2400, 560, floorArt);
const PILLAR = art('pillar', 200, 640, pillarArt);
const REMAINS = art('remains', 200, 90, remainsArt);

export const pool = (colour: string): Art => art(`pool ${colour}`, 100, 100, () => poolArt(colour));
export const emblem = (id: string): Art => art(`emblem ${id}`, 104, 104, () => emblemArt(id, modPart(id)?.svg));

function figure(look: string, mood: string | null = null): Art {
  return art(`figure ${look} ${mood}`, FIGURE, FIGURE, () => figureArt(look, mood, modPart(look)?.svg));
}

function artOf(shown: Shared, { look, mood, seat }: Creature): Art {
  if (seat === null) return figure(look, mood);
  const hero = figureOf(shown, seat);
  return art(`risen ${hero}`, FIGURE, FIGURE, () => risenArt(hero));
}

export const keyOf = (shown: Shared, creature: number): string => `creature ${shown.number} ${creature}`;

/** Where a creature stands, or the one that it guards. */
export function placeOf(shown: Shared, room: Room, id: number): Spot {
  const row = standing(shown);
  const bearer = shown.creatures.find((each) => each.id === id)?.guards ?? id;
  const index = row.findIndex((each) => each.id === bearer);
  return index < 0 ? spotOf(room, 0, 1) : spotOf(room, index, row.length);
}

/** What is in the hall in place of a creature. */
function sceneryOf(shown: Shared): string | undefined {
  const { encounter } = shown;
  if (encounter) return encounter.kind === 'fight' ? undefined : (encounter.rule ?? encounter.id);
  return isReading(shown) ? undefined : 'camp';
}

function hall(mood: string): Prop[] {
  const pillars = [-3, -2, -1, 1, 2, 3].flatMap((side): Prop[] => {
    const x = side * 380 - Math.sign(side) * 60;
    return [
      { key: `pillar ${side}`, art: PILLAR, x, y: -296, layer: LAYERS.pillar },
      { key: `torch ${side}`, art: pool(FLAME), x, y: -290, layer: LAYERS.light, scale: 6.5, alpha: 0.3, glows: true },
    ];
  });
  return [
    { key: 'floor', art: FLOOR, x: 0, y: FLOOR.height / 2, layer: LAYERS.floor },
    { key: `arch ${mood}`, art: art(`arch ${mood}`, 460, 440, () => archArt(mood)), x: 0, y: -220, layer: LAYERS.arch },
    { key: `mood ${mood}`, art: pool(mood), x: 0, y: -20, layer: LAYERS.light, scale: 7, alpha: 0.3, glows: true },
    { key: 'remains west', art: REMAINS, x: -500, y: 10, layer: LAYERS.shadow },
    { key: 'remains east', art: REMAINS, x: 520, y: 0, layer: LAYERS.shadow, scale: 0.7 },
    ...pillars,
  ];
}

function creatureProps(shown: Shared, room: Room, creature: Creature): Prop[] {
  const { x, y, scale } = placeOf(shown, room, creature.id);
  const key = keyOf(shown, creature.id);
  const layer = LAYERS.figure + Math.round(y);
  const body = { key, art: artOf(shown, creature), x, y, scale, layer };
  const shade = {
    key: `${key} shade`,
    art: pool(INK),
    x,
    y: y + 110 * scale,
    scale: 3.4 * scale,
    layer: LAYERS.shadow,
  };
  const barrier = barrierOf(shown, creature);
  const dome = barrier && { ...body, key: keyOf(shown, barrier.id), art: figure(barrier.look), layer: layer + 1 };
  return dome ? [shade, body, dome] : [shade, body];
}

function fog(): Prop[] {
  return [-3, -2, -1, 0, 1, 2, 3].map((bank) => {
    const at = { x: bank * 250, y: bank % 2 ? 20 : 110 };
    return { key: `fog ${bank}`, art: pool('#b9c8dc'), ...at, scale: 7, alpha: 0.6, layer: LAYERS.fog };
  });
}

export function pictureOf(shown: Shared, room: Room): Prop[] {
  const scenery = sceneryOf(shown);
  const chief = shown.creatures.findLast(({ look }) => look !== 'scavenger');
  return [
    ...hall(moodOf(scenery ?? chief?.look ?? '')),
    ...(scenery
      ? [{ key: `scenery ${scenery}`, art: figure(scenery), ...spotOf(room, 0, 1), layer: LAYERS.figure }]
      : []),
    ...standing(shown).flatMap((creature) => creatureProps(shown, room, creature)),
    ...(isFoggy(edition.rules.parts, shown) ? fog() : []),
  ];
}
