import { at, type Seat } from '@foolsgold/rules';
import type { Board, Dwarf } from '@foolsgold/rules/dark-cave';
import { cellOf } from '@foolsgold/rules/tunnels';
import { between, distance } from '../../../stage/geometry.ts';
import type { Prop } from '../../../stage/prop.ts';
import { borderPoint, cellPoint, spacePoint } from '../../tunnels/grid.ts';
import { cardGroups, type Ghost, ghostProps } from '../../tunnels/show/cards.ts';
import { LAYERS, SPARK } from '../../tunnels/show/marks.ts';
import { type Stance, stancesOf, webScale } from './crowd.ts';
import { drawings } from './drawings.ts';

/** The names of the groups that animations move. */
export const groups = {
  glints: 'glints',
  ...cardGroups,
  web: (border: string): string => `web ${border}`,
  dwarf: (seat: Seat): string => `dwarf ${seat}`,
  creature: (name: string): string => `creature ${name}`,
};

/** A figure's feet are this far below its middle. */
const FEET = 52;
/** Of those who stand on a space, the lower is the nearer. */
const depth = (y: number): number => LAYERS.figure + y / 1e6;

function ground({ tiles, goals, veins, webs }: Board, stances: readonly Stance[]): Prop[] {
  const cards = Object.entries(tiles).map(([cell, shape]) => ({
    key: groups.card(cell),
    art: drawings.tile(shape, cell, cell in goals),
    ...cellPoint(cell),
    layer: LAYERS.card,
  }));
  const goalProps = Object.entries(goals).flatMap(([cell, goal]): Prop[] => {
    const point = cellPoint(cell);
    if (goal === null) return [{ key: groups.goalBack(cell), art: drawings.goalBack, ...point, layer: LAYERS.card }];
    const daylight = {
      key: `daylight ${cell}`,
      art: drawings.daylight,
      ...point,
      layer: LAYERS.rock,
      glows: true,
      alpha: 0.55,
    };
    return goal === 'exit' ? [daylight] : [];
  });
  const gold = veins.flatMap((space) => {
    const { x, y } = spacePoint(tiles, space);
    return [
      { key: `gold ${space}`, art: drawings.token('gold'), x, y: y + 10, layer: LAYERS.floor },
      {
        key: `glint ${space}`,
        group: groups.glints,
        art: SPARK,
        x: x + 20,
        y: y - 20,
        layer: LAYERS.floor + 1,
        scale: 0.7,
      },
    ];
  });
  const webProps = Object.entries(webs).map(([border, { strength }]) => ({
    key: groups.web(border),
    art: drawings.web(strength),
    ...borderPoint(border),
    scale: webScale(border, stances),
    layer: LAYERS.floor,
  }));
  return [...cards, ...goalProps, ...gold, ...webProps];
}

function dwarfProps(seat: Seat, dwarf: Dwarf, stance: Stance, crowd: number, mine: boolean, active: boolean): Prop[] {
  const { x, y, scale, isMedallion } = stance;
  const group = groups.dwarf(seat);
  const part = (name: string, prop: Pick<Prop, 'art' | 'layer'> & Partial<Prop>): Prop => ({
    key: `${group} ${name}`,
    group,
    x,
    y,
    scale,
    ...prop,
  });
  const art = isMedallion ? drawings.medallion(seat, dwarf.clan, mine) : drawings.dwarf(seat, dwarf.clan);
  const ring = isMedallion ? { art: drawings.aura } : { art: drawings.ring, y: y + FEET * scale };
  const pointer = { art: drawings.pointer, y: y - (isMedallion ? 50 : 66 * scale + 20), scale: Math.max(0.85, scale) };
  const stars = isMedallion ? { x: x + 18, y: y - 18, scale: 0.55 } : { y: y - 42 * scale };
  return [
    part('figure', { art, layer: depth(y), rotation: dwarf.paralysed ? -1.35 : 0 }),
    // Lanterns on one card share their light, or a crowd would glare.
    part('light', { art: drawings.lantern, layer: LAYERS.light, glows: true, alpha: 0.12 / crowd, scale: 1 }),
    part('pool', { art: drawings.lantern, layer: LAYERS.rock, glows: true, alpha: 0.3 / crowd, scale: 1.3 }),
    ...(active ? [part('ring', { ...ring, layer: LAYERS.floor + 2 })] : []),
    ...(mine ? [part('pointer', { ...pointer, layer: LAYERS.sign })] : []),
    ...(dwarf.paralysed ? [part('stars', { art: drawings.token('paralysed'), ...stars, layer: LAYERS.sign })] : []),
  ];
}

function creatureProps(name: string, { x, y, scale, isMedallion }: Stance): Prop[] {
  const group = groups.creature(name);
  // A creature is wider than a dwarf.
  const size = scale * (isMedallion ? 0.56 : scale < 1 ? 0.88 : 1);
  return [
    { key: `${group} figure`, group, x, y, art: drawings.creature(name), layer: depth(y), scale: size },
    { key: `${group} light`, group, x, y, art: drawings.menace, layer: LAYERS.light, glows: true, alpha: 0.45 },
  ];
}

/** The line from whoever stands aside to their space. */
function tetherProps({ who, space, x, y, tether }: Stance): Prop[] {
  if (!tether) return [];
  const from = { x, y };
  return [
    {
      key: `tether ${who} ${space}`,
      art: drawings.tether(Math.round(distance(from, tether) / 4) * 4),
      ...between(from, tether),
      rotation: Math.atan2(tether.y - from.y, tether.x - from.x),
      layer: LAYERS.floor + 1,
    },
  ];
}

function figures(board: Board, viewer: Seat | null, stances: readonly Stance[]): Prop[] {
  return stances.flatMap((stance) => {
    const { who } = stance;
    if (typeof who === 'string') return [...creatureProps(who, stance), ...tetherProps(stance)];
    const crowd = stances.filter(({ space }) => cellOf(space) === cellOf(stance.space)).length;
    const active = board.ending === null && board.turn.seat === who;
    return [...dwarfProps(who, at(board.dwarfs, who), stance, crowd, who === viewer, active), ...tetherProps(stance)];
  });
}

/** All that is drawn of a position. */
export function pictureOf(board: Board, viewer: Seat | null, ghosts: readonly Ghost[] = []): Prop[] {
  const stances = stancesOf(board, viewer);
  return [...ground(board, stances), ...ghostProps(ghosts, drawings.ghost), ...figures(board, viewer, stances)];
}
