import type { Tutorial } from '../../../shell/game-page.ts';
import { lessonsOf } from '../../tabletop/lessons.ts';
import { t } from './tutorial-words.ts';

const steps = (route: string, seat = ''): string[] => route.split(' ').map((hex) => `${seat}step ${hex}`);

/** The last plant of a mission, a near miss, the blast and the way out. */
export const TUTORIAL: Tutorial = {
  rivals: ['Brokk'],
  options: { sensors: 'motion', scanRadius: 2 },
  given: {
    round: 5,
    charges: [1, 2],
    factions: ['elves', 'church'],
    hexes: ['2,6', '6,8'],
    facings: ['E', 'W'],
    hands: [
      ['barb', 'brace', 'overhaul', 'sidestep', 'stride', 'thorn'],
      ['censer', 'ember', 'pyre', 'stride', 'sunlance', 'verdict'],
    ],
    decks: [Array(8).fill('glaive'), Array(25).fill('censer')],
  },
  lessons: lessonsOf(t, [
    ['aim'],
    ['walk', steps('2,7 2,8 2,9')],
    ['plant', ['plant 4 overhaul']],
    ['end', ['end'], ['1 scan 4,4', '1 step 5,8', '1 end']],
    ['still', ['end'], [...steps('6,8 7,8 8,8 9,8', '1 '), '1 end']],
    ['stride', ['play stride']],
    ['sneak', steps('3,9 4,9 5,9 6,10 6,11 7,12')],
    ['face', ['face NE']],
    ['detonate', ['detonate'], ['1 end']],
    ['stunned', ['end'], [...steps('8,9 7,9 7,10', '1 '), '1 attack verdict 0']],
    ['react', ['react sidestep'], ['1 end']],
    ['attack', ['attack barb 1'], ['1 pass']],
    ['escape', ['escape'], ['1 attack ember 0']],
    ['survive', ['pass']],
  ]),
};
