import type { Seat } from '@foolsgold/rules';
import type { Board, Dwarf } from '@foolsgold/rules/dark-cave';
import { cellOf, type Space } from '@foolsgold/rules/tunnels';
import { formation, type Stance } from '../../../stage/formation.ts';
import type { Prop } from '../../../stage/prop.ts';
import { borderPoint, cellPoint, spacePoint } from '../../tunnels/grid.ts';
import { cardGroups, type Ghost, ghostProps } from '../../tunnels/show/cards.ts';
import { LAYERS, SPARK } from '../../tunnels/show/marks.ts';
import { drawings } from './drawings.ts';

/** The names of the groups that animations move. */
export const groups = {
  glints: 'glints',
  ...cardGroups,
  web: (border: string): string => `web ${border}`,
  dwarf: (seat: Seat): string => `dwarf ${seat}`,
  creature: (name: string): string => `creature ${name}`,
};

/** A figure's middle is this far above its space, which puts its feet on the path. */
const LIFT = 22;
/** Of those who stand on a space, the lower is the nearer. */
const depth = (y: number): number => LAYERS.figure + y / 1e6;

function ground({ tiles, goals, veins, webs }: Board): Prop[] {
  const cards = Object.entries(tiles).map(([cell, shape]) => ({
    key: groups.card(cell),
    art: drawings.tile(shape, cell, cell in goals),
    ...cellPoint(cell),
    layer: LAYERS.card,
  }));
  const goalProps = Object.entries(goals).flatMap(([cell, goal]): Prop[] => {
    const at = cellPoint(cell);
    if (goal === null) return [{ key: groups.goalBack(cell), art: drawings.goalBack, ...at, layer: LAYERS.card }];
    const daylight = {
      key: `daylight ${cell}`,
      art: drawings.daylight,
      ...at,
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
    layer: LAYERS.floor,
  }));
  return [...cards, ...goalProps, ...gold, ...webProps];
}

function dwarfProps(seat: Seat, dwarf: Dwarf, stance: Stance, crowd: number, mine: boolean, active: boolean): Prop[] {
  const { x } = stance;
  const scale = mine ? Math.max(0.82, stance.scale) : stance.scale;
  const y = stance.y - LIFT * scale;
  const group = groups.dwarf(seat);
  const part = (name: string, prop: Omit<Prop, 'key' | 'x' | 'scale'>): Prop => ({
    key: `${group} ${name}`,
    group,
    x,
    scale,
    ...prop,
  });
  const figure = { art: drawings.dwarf(seat, dwarf.clan), y, layer: depth(stance.y) };
  return [
    part('figure', { ...figure, rotation: dwarf.paralysed ? -1.35 : 0 }),
    // Lanterns on one space share their light, or a crowd would glare.
    {
      ...part('light', { art: drawings.lantern, y, layer: LAYERS.light, glows: true, alpha: 0.12 / crowd }),
      scale: 1,
    },
    { ...part('pool', { art: drawings.lantern, y, layer: LAYERS.rock, glows: true, alpha: 0.3 / crowd }), scale: 1.3 },
    ...(active ? [part('ring', { art: drawings.ring, y: y + 52 * scale, layer: LAYERS.floor })] : []),
    ...(mine ? [part('pointer', { art: drawings.pointer, y: y - 88 * scale, layer: LAYERS.sign })] : []),
    ...(dwarf.paralysed ? [part('stars', { art: drawings.token('paralysed'), y: y - 42, layer: LAYERS.sign })] : []),
  ];
}

function creatureProps(name: string, { x, y, scale }: Stance): Prop[] {
  const group = groups.creature(name);
  const at = { group, x, y: y - (LIFT * scale) / 2 };
  return [
    { key: `${group} figure`, ...at, art: drawings.creature(name), layer: depth(y), scale },
    { key: `${group} light`, ...at, art: drawings.menace, layer: LAYERS.light, glows: true, alpha: 0.45 },
  ];
}

function figures(board: Board, viewer: Seat | null): Prop[] {
  const crowds = new Map<Space, (Seat | string)[]>();
  const join = (space: Space | null, who: Seat | string): void => {
    if (space === null) return;
    const crowd = crowds.get(space) ?? [];
    crowds.set(space, who === viewer ? [who, ...crowd] : [...crowd, who]);
  };
  for (const [name, { space }] of Object.entries(board.creatures)) join(space, name);
  for (const [seat, { space }] of board.dwarfs.entries()) join(space, seat);

  return [...crowds].flatMap(([space, crowd]) => {
    const { x, y } = spacePoint(board.tiles, space);
    // On a card of several spaces, a crowd must not seem to stand on the next.
    const room = crowd.length > 1 && space !== cellOf(space) ? 0.84 : 1;
    return formation(crowd.length).flatMap((offset, place) => {
      const who = crowd[place] ?? '';
      const stance = { x: x + offset.x * room, y: y + offset.y * room, scale: offset.scale * room };
      if (typeof who === 'string') return creatureProps(who, stance);
      const dwarf = board.dwarfs[who];
      const active = board.ending === null && board.turn.seat === who;
      return dwarf ? dwarfProps(who, dwarf, stance, crowd.length, who === viewer, active) : [];
    });
  });
}

/** All that is drawn of a position. */
export function pictureOf(board: Board, viewer: Seat | null, ghosts: readonly Ghost[] = []): Prop[] {
  return [...ground(board), ...ghostProps(ghosts, drawings.ghost), ...figures(board, viewer)];
}
