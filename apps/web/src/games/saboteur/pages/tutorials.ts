import type { Tutorial } from '../../../shell/game-page.ts';
import { lessonsOf } from '../../tabletop/lessons.ts';
import { t } from './tutorial-words.ts';

const TABLE = { rivals: ['Brokk', 'Yrsa'], options: { rounds: 1, bounds: 'confined' } };
const goals = { '8,-2': 'stone-ne', '8,0': 'gold', '8,2': 'stone-nw' };
const deck = Array.from({ length: 8 }, () => ['NS', 'SW', 'NES', 'ES']).flat();

/** Five turns in a mine that is half dug. */
export const FIRST_TUTORIAL: Tutorial = {
  ...TABLE,
  given: {
    goals,
    deck,
    roles: ['digger', 'saboteur', 'digger'],
    tiles: { '1,0': 'EW', '2,0': 'NEW', '3,0': 'EW' },
    hands: [
      ['EW', 'NEW', 'NS', 'map', 'rockfall', 'repair-pick-lamp'],
      ['map', 'E/W', 'break-pick', 'NS', 'SW', 'SW'],
      ['NESW', 'EW', 'break-lamp', 'NS', 'ES', 'ES'],
    ],
    nuggets: [3, 2, 1],
  },
  lessons: lessonsOf(t, [
    ['aim'],
    ['lay', ['lay EW 4,0'], ['1 map 8,0', '2 lay NESW 5,0']],
    ['map', ['map 8,0']],
    ['tell', [], ['1 lay E/W 6,0', '2 discard NS']],
    ['rockfall', ['rockfall 6,0'], ['1 break-pick 0']],
    ['suspect', [], ['2 lay EW 6,0']],
    ['repair', ['repair-pick-lamp 0 pick'], ['1 discard NS', '2 break-lamp 1']],
    ['finish', ['lay NEW 7,0']],
  ]),
};

/** Only what Saboteur 2 adds. */
export const SECOND_TUTORIAL: Tutorial = {
  ...TABLE,
  given: {
    goals,
    deck,
    roles: ['blue', 'green', 'geologist'],
    tiles: { '1,0': 'EW', '2,0': 'EW+greendoor', '3,0': 'NEW', '4,0': 'EW', '5,0': 'NESW' },
    hands: [
      ['EW', 'N/S', 'E/W', 'S+ladder', 'inspect', 'theft'],
      ['trap', 'EW', 'NS', 'NS', 'map', 'SW'],
      ['NES+crystal', 'NESW+crystal', 'NS', 'ES', 'ES', 'SW'],
    ],
  },
  lessons: lessonsOf(t, [
    ['teams'],
    ['inspect', ['inspect 1'], ['1 trap 0', '2 lay NES+crystal 0,1']],
    ['shed', ['shed E/W N/S trap'], ['1 map 8,0', '2 discard NS']],
    ['ladder', ['lay S+ladder 5,-1'], ['1 discard NS NS', '2 lay NESW+crystal 0,2']],
    ['theft', ['theft'], ['1 lay EW 6,0', '2 discard ES']],
    ['race', ['lay EW 7,0']],
    ['steal', ['steal 2']],
  ]),
};
