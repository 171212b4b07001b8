import { type Game, toAll } from '@foolsgold/rules';
import { findGame, games } from '@foolsgold/rules/games';
import type { Contender } from '../contender.ts';
import { ours, type OurSitting, serveOurs } from './ours.ts';

/** A game of The Dark Cave that never ends. Any text is a move, which copies the whole position and tells everyone. */
function endless(): Game {
  const cave = findGame('dark-cave');
  if (!cave) throw new Error('The Dark Cave is missing.');
  return {
    ...cave,
    id: 'endless',
    waiting: (state) => (cave.outcome(state) ? [] : [0]),
    apply: (state, seat) => ({ state: structuredClone(state), events: [toAll({ type: 'waited', seat })] }),
    parseMove: (text) => text,
    makeMove: String,
  };
}

/** Our server with every limit at its default. It takes a client's word for its address. */
export const guarded: Contender<OurSitting> = {
  ...ours,
  name: 'guarded',
  serve: (folder) => serveOurs(folder, { TRUST_PROXY: '1' }, [...games, endless()]),
};
