import { isDeepStrictEqual } from 'node:util';
import { at, replay } from '@foolsgold/rules';
import { darkCave } from '@foolsgold/rules/dark-cave';
import type { Contender } from '../contender.ts';
import { GAMES, type Recording } from '../recordings.ts';
import { PeerRows } from './peer-rows.ts';
import { PeerStorage } from './peer-storage.ts';
import { peerWith } from './peer.ts';

function onPostgres(name: string, keepsSnapshots: boolean): Contender {
  return peerWith(
    name,
    false,
    () => new PeerStorage(new PeerRows(process.env.BENCH_STOCKED_URL ?? ''), keepsSnapshots),
  );
}

/** Stores each move's log entry alone, and resumes a match by playing the log again. */
export const loggingPeer: Contender = onPostgres('boardgame.io, log', false);
/** Also stores the state after each move, as the published adapters do. */
export const snapshotPeer: Contender = onPostgres('boardgame.io, log and state', true);

/**
 * Loads every unfinished match from the database alone. Throws unless one of each recording is there, with its players'
 * credentials, and in the very position in which it was left.
 */
export async function checkResuming(
  url: string,
  recordings: readonly Recording[],
  playedOf: (length: number) => number,
): Promise<void> {
  const rows = new PeerRows(url);
  const storage = new PeerStorage(rows, false);
  await storage.connect();
  try {
    const ids = await rows.unfinished();
    if (ids.length !== recordings.length) throw new Error(`${ids.length} matches are stored as unfinished.`);
    for (const id of ids) {
      const { state, metadata } = await storage.fetch(id);
      if (!state || !metadata || !Object.values(metadata.players).every(({ credentials }) => credentials))
        throw new Error('A stored match has lost its players.');
      const { head, moves } = at(recordings, metadata.setupData % GAMES);
      const log = moves.slice(0, playedOf(moves.length)).map(({ seat, text }) => `${seat} ${text}`);
      if (!isDeepStrictEqual(state.G.position.match, replay(darkCave, { ...head, log }).end))
        throw new Error('A stored match does not resume where it was left.');
    }
  } finally {
    await rows.close();
  }
}
