import type { DarkCave, Event } from '@foolsgold/rules/dark-cave';
import type { Foresight } from '../../../shell/game-page.ts';
import { spend } from '../../tunnels/spend.ts';

/**
 * What follows from the open table and the mover's hand. An escape is left out, since whether the game goes on after
 * it depends on the hidden clan cards.
 */
const SURE: readonly Event['type'][] = [
  'laid',
  'played',
  'discarded',
  'collapsed',
  'web',
  'stepped',
  'lost-gold',
  'took-gold',
  'summoned',
  'taken-over',
  'creature-stepped',
  'creature-left',
  'attacked',
  'defended',
  'endured',
  'paralysed',
];

export const foresight: Foresight<DarkCave> = { isSure: ({ type }) => SURE.includes(type), spend };
