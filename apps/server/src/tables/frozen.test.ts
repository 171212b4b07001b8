// The files in test/frozen date from before release 0.1.0, in its formats, and are never made anew. If a test here
// fails, so would somebody's stored game: add a migration or a rules version. The release's own are in /test/release.
import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { faultAgainst, parseReceipt, parseRecord, replay, viewOf } from '@foolsgold/rules';
import { findGame } from '@foolsgold/rules/games';
import { expect, test } from '@jest/globals';
import { DATABASE_FILE } from '../db/sqlite.ts';
import { DAY } from '../settings/clock.ts';
import { Party } from '../test/party.ts';

const sample = (name: string) => new URL(`../test/frozen/${name}`, import.meta.url);
const read = (name: string) => JSON.parse(readFileSync(sample(name), 'utf8'));
const { finished, running } = read('database-1.json');

test('an export of format 1 replays to its outcome, and fits its receipt', () => {
  const record = parseRecord(read('export-1.json'));
  const game = findGame(record.game, record.version)!;
  expect(game.outcome(replay(game, record).end.state)).toEqual(finished.outcome);
  expect(faultAgainst(record, parseReceipt(finished.receipt))).toBeUndefined();
});

test('a database of schema 1 opens with its finished match, and its running one plays to the end', async () => {
  const party = new Party();
  copyFileSync(sample('database-1.sqlite'), join(party.stage.folder, DATABASE_FILE));
  await party.boot();
  expect(await party.registry.finishedMatch(finished.id)).toEqual(read('export-1.json'));

  party.tickets.push(...running.tickets);
  await party.arrive(0, 1, 2);
  const { live, chat } = party.table.state;
  const { game, state } = live!.match;
  expect({
    tickets: party.tickets,
    seats: party.info.seats.map(({ name, wins }) => ({ name, wins })),
    moves: party.log.length,
    msLeft: party.match.deadline!.at - party.stage.now(),
    marks: party.mine(0).you.marks,
    chat: chat.map(({ text }) => text),
    truths: live!.claims.map(({ truth }) => truth),
    legal: game
      .moves(viewOf(game, state, 0))
      .map((move) => game.makeMove(move))
      .sort(),
  }).toEqual(running);
  await party.stage.pass(DAY);
  expect(party.info.phase).toBe('over');
});
