import { at } from '@foolsgold/rules';
import {
  distance,
  figureAt,
  type Hex,
  isManhunt,
  isSeeker,
  isTaken,
  type Outlook,
  routesFrom,
  SENSOR_RANGE,
} from '@foolsgold/rules/reactor';
import type { Situation, Spot } from './selection.ts';

/** Whether the sensors would find, or in a manhunt catch, this player on a hex. */
export function isGiveaway({ field, seat }: Outlook, hex: Hex): boolean {
  const { hidden, caught } = at(field.units, seat);
  if (!hidden && (caught || !isManhunt(field) || isSeeker(field, seat))) return false;
  return field.units.some(
    ({ figure }, other) => isSeeker(field, other) && figure && distance(figure.hex, hex) <= SENSOR_RANGE,
  );
}

/** Every hex that the SP reach, by the shortest route that keeps out of the sensors if there is one. */
export function walksOf(situation: Situation): Spot[] {
  const { field, seat, lesson } = situation;
  const { hex: here, sp, steps } = figureAt(field, seat);
  const spotOf = (route: readonly Hex[]): Spot => ({
    hex: route.at(-1) ?? here,
    route,
    cost: Math.max(0, route.length - steps),
    warns: route.some((hex) => isGiveaway(situation, hex)),
    moves: route.map((hex) => ({ type: 'step', hex })),
  });
  if (lesson) {
    const other = lesson.findIndex(({ type }) => type !== 'step');
    const route = lesson
      .slice(0, other < 0 ? undefined : other)
      .flatMap((move) => (move.type === 'step' ? [move.hex] : []));
    return route.length > 0 ? [spotOf(route)] : [];
  }
  const unseen = routesFrom(here, sp + steps, (hex) => isTaken(field, hex) || isGiveaway(situation, hex));
  const direct = routesFrom(here, sp + steps, (hex) => isTaken(field, hex));
  return [...direct].slice(1).map(([hex, route]) => spotOf(unseen.get(hex) ?? route));
}
