import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from '@jest/globals';
import { listMatches, type MatchLine, type Storage } from '../../apps/server/src/admin/index.ts';
import { withDraftFile } from '../../apps/server/src/db/backup/database-file.ts';
import { loadMods } from '../../apps/server/src/mods/index.ts';
import { shows, type Site } from '../../apps/server/src/test/site.ts';
import { scratchFolder } from '../../apps/server/src/test/stage.ts';
import type { Connection } from '../../packages/protocol/src/client/index.ts';
import { games } from '../../packages/rules/src/games/index.ts';
import { type Game, seededChance } from '../../packages/rules/src/index.ts';
import { Agent } from '../people/agent.ts';
import { frozen, frozenJson } from './releases.ts';
import { opens, type Source } from './stored.ts';

/** `MATCH_DAYS` is as the samples were recorded with. The clock stands still, so no allowance comes back. */
export const UPGRADE_SETTINGS = { MATCH_DAYS: '3650', MESSAGES_PER_SECOND: '100000' };

export async function until(isSo: () => unknown): Promise<void> {
  while (!(await isSo())) await sleep(25);
}

export async function allMatches(storage: Storage): Promise<MatchLine[]> {
  const lines: MatchLine[] = [];
  for await (const page of listMatches(storage)) lines.push(...page);
  return lines;
}

/** The operator's list, once a running server has tried every old match. */
export async function scoredMatches(storage: Storage): Promise<MatchLine[]> {
  for (;;) {
    const lines = await allMatches(storage);
    if (lines.every(({ problem }) => problem !== 'waiting')) return lines;
    await sleep(100);
  }
}

function seatsFor(names: string[], { winners, scores }) {
  return names.map((name, seat) => ({
    name,
    won: winners.includes(seat),
    ...(Array.isArray(scores) && { score: scores[seat] }),
  }));
}

/** What the list must say of each match that the release finished, from what the release itself told its clients. */
export function oldResults(release: string, source: Source) {
  return Object.entries(frozenJson(release, 'stored', source, 'tables.json')).flatMap(([name, { finished }]) => {
    if (!finished) return [];
    const { game, options, log, names } = frozenJson(release, 'stored', source, `matches/${name}.export.json`);
    const seats = seatsFor(names, finished.outcome).map((seat, index) => ({
      ...seat,
      moves: log.filter((entry) => entry.startsWith(`${index} `)).length,
    }));
    const ended = log.at(-1) === 'stop' ? 'stopped' : 'played';
    return [{ id: finished.id, game, options, ended, scores: finished.outcome.scores, seats, problem: null }];
  });
}

/** More than those: the sample of a browser's storage was played on the same server. */
export async function countFinished(release: string, source: Source): Promise<number> {
  const copy = join(scratchFolder(), 'backup.sqlite');
  cpSync(frozen(release, 'stored', source, 'backup.sqlite'), copy);
  const finished = withDraftFile(copy, (db) =>
    db.selectFrom('matches').select('id').where('status', '=', 'over').execute(),
  );
  return (await finished).length;
}

/** Makes any legal move whenever the seat is waited for. */
async function playOut(tab: Connection, game: Game): Promise<void> {
  const chance = seededChance(tab.snapshot!.match!.id);
  for (;;) {
    const { match, you } = await shows(tab, ({ match, you }) => match!.result || match!.waiting.includes(you.seat!));
    if (match!.result) return;
    const move = chance.pick(game.moves({ seat: you.seat!, shared: match!.shared, own: match!.own }));
    // A closed tab refuses at once, so after a test's timeout this loop would hold its worker for ever.
    expect(await tab.move([game.makeMove(move)])).not.toMatchObject({ code: 'offline' });
  }
}

/**
 * Expects the right result for each match that the release finished. Then one player adopts a ticket to each table, the
 * running matches are played to their ends, and that player's history must have each match that a table was showing.
 */
export async function expectResults(site: Site, storage: Storage, release: string, source: Source): Promise<void> {
  const byId = (lines) => Object.fromEntries(lines.map((line) => [line.id, line]));
  const [old, expected] = [await scoredMatches(storage), oldResults(release, source)];
  expect(old).toHaveLength(await countFinished(release, source));
  expect(byId(old)).toMatchObject(byId(expected));
  for (const { endedAt } of old) expect(Date.parse(endedAt!)).toBeLessThan(site.stage.date());

  const { shelf } = await loadMods([frozen(release, 'stored/mods')], games);
  const tables = Object.entries(frozenJson(release, 'stored', source, 'tables.json'));
  const ann = await Agent.program(site.url, 'Ann');
  await ann.ok('POST', 'me/places', { tickets: tables.map(([, { tickets }]) => tickets[0]) });
  const shown = [];
  for (const [name, { tickets }] of tables.filter(([, { snapshots }]) => snapshots[0].match)) {
    const tabs: Connection[] = tickets.map((ticket) => site.open(ticket));
    await Promise.all(tabs.map((tab) => opens(tab, name)));
    await tabs[0].send({ type: 'pause', paused: false });
    await tabs[0].send({ type: 'pace', pace: 'instant' });
    await Promise.all(tabs.map((tab) => playOut(tab, shelf.rulesOf(tab.snapshot!.match!)!)));
    const { match, table } = tabs[0].snapshot!;
    const { outcome } = match!.result!;
    const seats = seatsFor([...match!.names], outcome).map((seat, index) => {
      const { bot } = table.seats[index];
      return { ...seat, bot, takenBy: bot === null ? 'person' : 'bot' };
    });
    const claims = match!.claims.filter(({ by }) => by === 0);
    const said = { made: claims.length, lies: claims.filter(({ truth }) => !truth).length };
    shown.push({ id: match!.id, game: match!.game, won: outcome.winners.includes(0), seats, claims: said });
    for (const tab of tabs) tab.close();
  }
  const { matches } = await ann.ok('GET', `players/${(await ann.me()).id}/matches`);
  expect(matches).toHaveLength(shown.length);
  expect(byId(matches)).toMatchObject(byId(shown));
  const statistics = await ann.ok('GET', `players/${(await ann.me()).id}/statistics`);
  expect(statistics.played).toBe(matches.filter(({ ended }) => ended === 'played').length);
}
