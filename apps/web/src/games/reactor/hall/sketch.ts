import { distance, FACINGS, type Hex, HEXES, neighbour, terrainOf } from '@foolsgold/rules/reactor';
import { times } from '../../../art/scatter.ts';
import { between, distance as length } from '../../../stage/geometry.ts';
import type { Prop } from '../../../stage/prop.ts';
import { chevronArt, dotArt, edgeArt, reticleArt, type Wash, washArt } from '../art/index.ts';
import { ALERT, FIRE, HAZARD, PLASMA, SIDE_PAINTS, WHITE_HOT } from '../art/paints.ts';
import type { Sketch } from '../play/selection.ts';
import { angleOf, bearing, pointOf } from './layout.ts';
import { LAYERS, markOf } from './props.ts';

const DOT_GAP = 24;

/** The floor and the reactors within range. Walls stay bare, so that they still read as walls. */
export function disc(centre: Hex, range: number): Hex[] {
  return HEXES.filter((hex) => distance(hex, centre) <= range && !isWall(hex));
}

function isWall(hex: Hex | undefined): boolean {
  return hex === undefined || 'W#'.includes(terrainOf(hex));
}

/** Hexes under a wash, with a line around them. Along a wall the line is drawn only if the area is `closed`. */
export function area(name: string, hexes: readonly Hex[], colour: string, wash: Wash, closed = false): Prop[] {
  const within = new Set(hexes);
  return hexes.flatMap((hex) => {
    const place = { ...pointOf(hex), layer: LAYERS.area };
    const borders = FACINGS.filter((facing) => {
      const next = neighbour(hex, facing);
      return !within.has(next ?? '') && (closed || !isWall(next));
    });
    return [
      ...(wash === 'none' ? [] : [{ ...place, key: `${name} ${hex}`, art: markOf(washArt, colour, wash) }]),
      ...borders.map((facing) => ({
        ...place,
        key: `${name} ${hex} ${facing}`,
        art: markOf(edgeArt, colour),
        layer: LAYERS.border,
        rotation: angleOf(facing),
      })),
    ];
  });
}

/** Arrows from each hex to the next. */
export function track(name: string, hexes: readonly Hex[], colourAt: (index: number) => string, scale = 1): Prop[] {
  return hexes.slice(1).flatMap((hex, index) => {
    const [from, to] = [pointOf(hexes[index] ?? hex), pointOf(hex)];
    const count = 3 * distance(hexes[index] ?? hex, hex);
    return times(count, (part) => ({
      key: `${name} ${index} ${hex} ${part}`,
      ...between(from, to, (part + 0.5) / count),
      art: markOf(chevronArt, colourAt(index + 1)),
      layer: LAYERS.route,
      rotation: bearing(from, to),
      scale,
    }));
  });
}

function sightLine({ from, to, isClear }: NonNullable<Sketch['sight']>): Prop[] {
  const [start, end, colour] = [pointOf(from), pointOf(to), isClear ? PLASMA : ALERT];
  const count = Math.round(length(start, end) / DOT_GAP);
  const dots = times(count, (index) => ({
    key: `sight ${from} ${to} ${index}`,
    ...between(start, end, index / count),
    art: markOf(dotArt, colour),
    layer: LAYERS.route,
    scale: isClear ? 1.2 : 0.8,
  }));
  return isClear
    ? [...dots, { key: `reticle ${to}`, ...end, art: markOf(reticleArt, colour), layer: LAYERS.route }]
    : dots;
}

/** One line goes around all that can be reached. What can be reached safely is also filled. */
function reachProps({ from, spots }: NonNullable<Sketch['reach']>): Prop[] {
  const safe = [from, ...spots.flatMap(({ hex, warns }) => (warns ? [] : [hex]))];
  return [
    ...safe.map((hex) => ({
      key: `safe ${hex}`,
      ...pointOf(hex),
      art: markOf(washArt, HAZARD, 'tint'),
      layer: LAYERS.area,
    })),
    ...area('reach', [from, ...spots.map(({ hex }) => hex)], HAZARD, 'none', true),
  ];
}

/** What a choice would do, drawn on the floor before it is made. */
export function sketchProps(sketch: Sketch): Prop[] {
  const { lit = [], reach, route = [], isRisky, scan, echo, blast = [], sight } = sketch;
  return [
    ...(reach ? reachProps(reach) : []),
    ...lit.map(({ hex, warns }) => ({
      key: `lit ${hex}`,
      ...pointOf(hex),
      art: markOf(washArt, warns ? ALERT : HAZARD, 'frame'),
      layer: LAYERS.area + 0.5,
    })),
    ...(scan ? area('scan', disc(scan.centre, scan.radius), SIDE_PAINTS.defender, 'tint') : []),
    ...(echo ? area('echo', disc(echo.centre, echo.radius), SIDE_PAINTS.defender, 'tint') : []).map((prop) => ({
      ...prop,
      alpha: 0.4,
    })),
    ...area('blast', blast, FIRE, 'hatch'),
    ...track('route', route, () => (isRisky ? ALERT : WHITE_HOT), 1.2),
    ...(sight ? sightLine(sight) : []),
  ];
}
