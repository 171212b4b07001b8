import type { Seat } from '@foolsgold/rules';
import { EXITS, type Field, hexesOfReactor, isDark, REACTORS, SENSOR_RANGE, type Unit } from '@foolsgold/rules/reactor';
import { centreOf, type Point } from '../../../stage/geometry.ts';
import type { Prop } from '../../../stage/prop.ts';
import {
  baseArt,
  CASKET_SIZE,
  casketArt,
  facingArt,
  lampArt,
  nightArt,
  REACTOR_SIZE,
  reactorArt,
  suspectArt,
} from '../art/index.ts';
import { ALERT, FIRE, LIVERY_PAINTS, PLASMA, SECRET } from '../art/paints.ts';
import { heatOf, type Suspects } from '../detective/suspects.ts';
import type { Sketch } from '../play/selection.ts';
import { liveryOf, lookOf, sensorPost } from '../scene.ts';
import { GROUND } from './ground.ts';
import { angleOf, HALL, pointOf, reactorPoint } from './layout.ts';
import { artOf, LAYERS, light, markOf } from './props.ts';
import { area, disc, sketchProps, track } from './sketch.ts';

const CASKET_SCALE = 0.64;
/** From a hex's centre up to the middle of the Casket that stands on it. */
export const STATURE = 42;
const FACING_SCALE = 1.2;
const EMERGENCY_LAMPS = ['1,6', '12,6', '7,1', '4,3', '9,9'];

function figureLayer({ y }: Point): number {
  return LAYERS.figure + y / 100;
}

function reactorProps(field: Field, reactor: number): Prop[] {
  const [at, look] = [reactorPoint(reactor), lookOf(field, reactor)];
  const scale = hexesOfReactor(reactor).length > 1 ? 1.45 : 1;
  const colour = { working: PLASMA, charged: ALERT, wrecked: FIRE }[look];
  return [
    {
      key: `reactor ${reactor}`,
      x: at.x,
      y: at.y - (scale > 1 ? 4 : 16),
      art: artOf(REACTOR_SIZE, reactorArt, reactor, look),
      layer: LAYERS.reactor,
      scale,
    },
    light(`glow ${reactor} ${look}`, at, colour, 150 * scale, look === 'working' ? 0.26 : 0.45),
  ];
}

function unitProps(field: Field, { figure, faction, hidden, fallen }: Unit, seat: Seat, sketch: Sketch): Prop[] {
  if (!figure || !faction) return [];
  const at = pointOf(figure.hex);
  const facing = sketch.ghost?.seat === seat && sketch.ghost.hex === figure.hex ? sketch.ghost.facing : figure.facing;
  const angle = angleOf(facing);
  const livery = liveryOf(field, seat);
  const art = artOf(CASKET_SIZE, casketArt, faction, livery);
  const body = {
    key: `casket ${seat}`,
    x: at.x,
    y: at.y - STATURE,
    art,
    layer: figureLayer(at) + 0.01,
    scale: CASKET_SCALE,
  };
  if (fallen) return [{ ...body, y: at.y, rotation: 1.45, alpha: 0.6, scale: 0.5 }];
  const ahead = { x: at.x + Math.cos(angle) * 150, y: at.y + Math.sin(angle) * 150 };
  // A new facing is a new prop, which fades in: a glide would spin the long way round.
  return [
    { key: `base ${seat}`, ...at, art: markOf(baseArt, livery), layer: LAYERS.base },
    {
      key: `facing ${seat} ${facing}`,
      ...at,
      art: markOf(facingArt, livery),
      layer: LAYERS.facing,
      rotation: angle,
      scale: FACING_SCALE,
    },
    {
      key: `lamp ${seat} ${facing}`,
      ...ahead,
      art: markOf(lampArt),
      layer: LAYERS.light,
      rotation: angle,
      scale: 2.5,
      glows: true,
      alpha: isDark(field) ? 0.5 : 0.16,
    },
    light(`aura ${seat}`, at, hidden ? SECRET : LIVERY_PAINTS[livery], 115, 0.55),
    body,
  ];
}

function ghostProps(field: Field, { ghost }: Sketch): Prop[] {
  const unit = ghost && field.units[ghost.seat];
  if (!ghost || !unit?.faction || unit.figure?.hex === ghost.hex) return [];
  const [at, livery] = [pointOf(ghost.hex), liveryOf(field, ghost.seat)];
  const art = artOf(CASKET_SIZE, casketArt, unit.faction, livery);
  return [
    { key: 'ghost base', ...at, art: markOf(baseArt, livery), layer: LAYERS.base, alpha: 0.7 },
    {
      key: `ghost facing ${ghost.facing}`,
      ...at,
      art: markOf(facingArt, livery),
      layer: LAYERS.facing,
      rotation: angleOf(ghost.facing),
      scale: FACING_SCALE,
      alpha: 0.8,
    },
    {
      key: 'ghost',
      x: at.x,
      y: at.y - STATURE,
      art,
      layer: figureLayer(at),
      scale: CASKET_SCALE,
      alpha: unit.figure ? 0.5 : 0.9,
    },
  ];
}

function darkness(field: Field): Prop[] {
  if (!isDark(field)) return [];
  return [
    { key: 'night', ...centreOf(HALL), art: markOf(nightArt), layer: LAYERS.night, scale: 90, alpha: 0.56 },
    ...EMERGENCY_LAMPS.map((hex) => light(`emergency ${hex}`, pointOf(hex), ALERT, 190, 0.22)),
  ];
}

/** A danger to whoever hides, and only a line to whoever has the map to read. */
function sensors(field: Field, suspects: Suspects): Prop[] {
  const wash = suspects.some(({ size }) => size > 0) ? 'none' : 'hatch';
  const post = sensorPost(field);
  return post ? area('sensor', disc(post, SENSOR_RANGE), '#ff6a5c', wash) : [];
}

/** The part of a route that was walked unseen, for whoever may know it. */
function secretRoute({ trail }: Unit, seat: Seat): Prop[] {
  const hexes = trail.flatMap(({ hex, hidden }) => (hidden ? [hex] : []));
  return track(`trail ${seat}`, hexes, () => SECRET, 0.7);
}

/** The likelier a hex, the larger its mark. Even the least likely has one. */
function suspectProps(suspects: Suspects): Prop[] {
  return [...heatOf(suspects)].map(([hex, heat]) => ({
    key: `suspect ${hex}`,
    ...pointOf(hex),
    art: markOf(suspectArt),
    layer: LAYERS.suspect,
    scale: 0.42 + 0.4 * Math.sqrt(heat),
    alpha: 0.7 + 0.2 * heat,
  }));
}

export function pictureOf(field: Field, sketch: Sketch, suspects: Suspects = []): Prop[] {
  return [
    ...GROUND,
    ...darkness(field),
    ...EXITS.map((hex) => light(`exit ${hex}`, pointOf(hex), '#7dff8a', 90, 0.25)),
    ...REACTORS.flatMap((reactor) => reactorProps(field, reactor)),
    ...sensors(field, suspects),
    ...suspectProps(suspects),
    ...field.units.flatMap((unit, seat) => [...secretRoute(unit, seat), ...unitProps(field, unit, seat, sketch)]),
    ...sketchProps(sketch),
    ...ghostProps(field, sketch),
  ];
}
