import { tableOf } from '../../../test/table.ts';
import { darkCave, routesFor } from '../index.ts';

export const GOALS = { '-4,-4': 'ladder', '4,-4': 'hole', '-4,4': 'vein', '4,4': 'exit' };
export const CORRIDOR = { '1,0': 'EW', '2,0': 'EW', '3,0': 'EW', '4,0': 'EW', '5,0': 'EW', '6,0': 'EW' };
export const DEN = { '1,0': 'EW', '2,0': 'NEW+hole' };
export const FOUR = ['yellow', 'yellow-saboteur', 'yellow', 'yellow-saboteur'];

/** Two seats, unless `roles` has more. */
export function scenario(given = {}) {
  const game = tableOf(darkCave, { goals: GOALS, roles: ['yellow', 'blue'], ...given });
  return Object.assign(game, {
    /** Each of these seats discards an `NS` and stays where it is. */
    pass: (...seats) => game.play(...seats.flatMap((seat) => [`${seat} discard NS`, `${seat} end`])),
    routes: (seat) => routesFor(game.view(seat)),
  });
}
