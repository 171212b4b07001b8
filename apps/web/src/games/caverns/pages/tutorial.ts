import type { Tutorial } from '../../../shell/game-page.ts';
import { lessonsOf } from '../../tabletop/lessons.ts';
import { t } from './tutorial-words.ts';

const RIVALS_PASS = ['1 pass', '2 pass'];

/** Two rounds of a game's last fight. */
export const TUTORIAL: Tutorial = {
  rivals: ['Yrsa', 'Brokk'],
  given: {
    number: 9,
    encounter: 'ogre',
    creatures: [130],
    initiative: [1, 0, 2],
    deals: [[1, 2, 0]],
    life: [45, 70, 60],
    prestige: [6, 9, 11],
    hands: [
      ['jab', 'hew', 'smash', 'dodge', 'trip'],
      ['slash', 'hew', 'jab'],
      ['jab', 'cleave', 'slash'],
    ],
    deck: Array.from({ length: 12 }, () => 'slash'),
  },
  lessons: lessonsOf(t, [
    ['aim'],
    ['set', ['set hew'], ['1 set slash', '2 set jab']],
    ['before', ['pass'], RIVALS_PASS],
    ['stack', ['pass'], RIVALS_PASS],
    ['dodge', ['play dodge'], RIVALS_PASS],
    ['time', ['set smash'], ['1 set hew', '2 set cleave']],
    ['wait', ['pass'], RIVALS_PASS],
    ['trip', ['play trip b2'], RIVALS_PASS],
    ['land', ['pass'], RIVALS_PASS],
    ['kill', ['pass'], RIVALS_PASS],
  ]),
};
