import type { Event, Saboteur } from '@foolsgold/rules/saboteur';
import type { Foresight } from '../../../shell/game-page.ts';
import { spend } from '../../tunnels/spend.ts';

/** What follows from the open table and the mover's hand. A goal that turns, a look and a draw come after these. */
const SURE: readonly Event['type'][] = [
  'laid',
  'played',
  'discarded',
  'tool-added',
  'tool-removed',
  'collapsed',
  'stole',
];

export const foresight: Foresight<Saboteur> = { isSure: ({ type }) => SURE.includes(type), spend };
