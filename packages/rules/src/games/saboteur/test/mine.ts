import { tableOf } from '../../../test/table.ts';
import { saboteur, saboteur2 } from '../../saboteur-2/family.ts';

const GOALS = { '8,-2': 'stone-ne', '8,0': 'gold', '8,2': 'stone-nw' };
/** One card short of the middle goal. */
export const ROAD = { '1,0': 'EW', '2,0': 'EW', '3,0': 'EW', '4,0': 'EW', '5,0': 'EW', '6,0': 'EW' };

function opener(game, roles) {
  return ({ options, ...given } = {}) =>
    tableOf(game, { goals: GOALS, roles, options: { rounds: 1, ...options }, ...given });
}

export const mine = opener(saboteur, ['digger', 'digger', 'saboteur']);
export const secondMine = opener(saboteur2, ['blue', 'green', 'saboteur']);

/** The position in which `turn` is about to reach the gold, and that move made. */
export function strikeGold(open, { turn = 0, tiles, ...given }) {
  const hands = Object.assign([], { [turn]: ['EW'] });
  return open({ turn, hands, tiles: { ...ROAD, ...tiles }, ...given }).play(`${turn} lay EW 7,0`);
}

/** The position in which seat 0 holds the last card, and that card discarded. */
export function runOut(open, given) {
  return open({ deck: [], hands: given.roles.map((_, seat) => (seat === 0 ? ['NS'] : [])), ...given }).play(
    '0 discard NS',
  );
}
