import type { Tutorial } from '../../../shell/game-page.ts';
import { lessonsOf } from '../../tabletop/lessons.ts';
import { t } from './tutorial-words.ts';

/** Enough below the cards that are drawn for the pile to show level I. */
const UNDRAWN: readonly string[] = Array.from({ length: 42 }, () => 'NS');

/** Four turns in a small cave. Brokk's spare cards are all alike, so it does not matter which the rat takes. */
export const tutorial: Tutorial = {
  rivals: ['Brokk', 'Yrsa'],
  given: {
    roles: ['blue', 'blue-saboteur', 'yellow'],
    goals: { '3,-2': 'exit', '-3,-2': 'hole', '-3,2': 'ladder', '3,2': 'vein' },
    tiles: { '2,0': 'ESW+hole', '3,0': 'N-W+vein' },
    hands: [
      ['EW', 'NW', 'NEW', 'peek', 'rat'],
      ['goblin', 'NS', 'NS', 'NS', 'NS'],
      ['NS', 'NEW', 'boots', 'SW', 'NES'],
    ],
    tools: [['axe'], [], []],
    deck: ['SW', 'NS', 'ES', 'web', 'NS', 'SW', 'NES', 'NS', 'NEW', 'NESW', 'axe', 'EW', ...UNDRAWN],
  },
  lessons: lessonsOf(t, [
    ['aim'],
    ['lay', ['lay EW 1,0']],
    ['walk', ['step 1,0', 'step 2,0', 'end'], ['1 lay NS 0,1', '1 step 1,0', '1 end', '2 boots 2', '2 end']],
    ['peek', ['peek 3,-2']],
    ['vein', ['step 3,0:W', 'take']],
    ['water', ['step 3,0:N', 'end'], ['1 goblin 2,0', '1 step 3,0:W', '1 step 3,0:N']],
    ['defend', ['defend'], ['1 end', '2 lay NEW -1,0', '2 end']],
    ['suspect'],
    ['rat', ['rat 2,0', 'step 1,0']],
    ['stay', ['end'], ['1 discard NS', '1 end', '2 lay NS 3,-1', '2 end']],
    ['discard', ['discard NW']],
    ['escape', ['step 3,-1', 'step 3,-2']],
  ]),
};
