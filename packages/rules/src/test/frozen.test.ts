// Each file in frozen/ is a whole match under one version of one game, and is never made anew. If it stops
// replaying, so would people's stored matches: keep the old behaviour under the old version.
import { expect, test } from '@jest/globals';
import { readdirSync, readFileSync } from 'node:fs';
import { findGame, games } from '../games/index.ts';
import { parseRecord, replay } from '../index.ts';

const folder = new URL('frozen/', import.meta.url);
const files = readdirSync(folder);

test('every version of every game has a frozen match', () => {
  expect(files.toSorted()).toEqual(games.map(({ id, version }) => `${id}-${version}.json`).toSorted());
});

test.each(files)('%s replays to the position and the outcome that it had', (file) => {
  const { record, position, outcome } = JSON.parse(readFileSync(new URL(file, folder), 'utf8'));
  const game = findGame(record.game, record.version);
  const { state } = replay(game, parseRecord(record)).end;
  expect([game.scenario.position(state), game.outcome(state)]).toMatchObject([position, outcome]);
});
