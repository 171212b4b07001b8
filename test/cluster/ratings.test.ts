import { expect, test } from '@jest/globals';
import { openPostgres } from '../../apps/server/src/db/postgres.ts';
import { shows } from '../../apps/server/src/test/site.ts';
import { afterwards } from '../../apps/server/src/test/stage.ts';
import { Agent } from '../people/agent.ts';
import { announceTwice, givePlayers, giveRatedPast, workedOutIn } from '../people/rated-past.ts';
import { foolsgold, legalMoves, newServer, open, postgres, redis, until } from './cluster.ts';

test('two processes that share events, each sent twice and out of order, come to the ratings of a rebuild', async () => {
  const settings = { DATABASE_URL: await postgres.newDatabase(), REDIS_URL: redis.url, MESSAGES_PER_SECOND: '1000' };
  const db = await openPostgres(settings.DATABASE_URL);
  afterwards(() => db.close());
  const players = await givePlayers(db, ['Di', 'Ed', 'Flo', 'Gus', 'Hal', 'Ida']);
  const past = { game: 'dark-cave', players, matches: 100, sizes: [2, 4, 5], roles: ['loyal', 'saboteur'] };
  await announceTwice(db, await giveRatedPast(db, past));
  const servers = [newServer(), newServer()];
  await Promise.all(servers.map((server) => server.start(settings)));

  // A real match too, through both processes. Ann digs nothing, so it ends when the cards or the bot are out.
  const [ann, bob] = await Promise.all(['Ann', 'Bob'].map((name, index) => Agent.program(servers[index].url, name)));
  const ticket = await ann.open('Ann', { game: 'dark-cave', rated: true });
  const tabs = [open(ann.url, ticket), open(bob.url, await bob.join(ticket.code, 'Bob'))];
  await Promise.all(tabs.map((tab) => shows(tab)));
  await tabs[0].send({ type: 'pace', pace: 'instant' });
  await tabs[0].send({ type: 'start' });
  await tabs[1].send({ type: 'leave' });
  while (!(await shows(tabs[0], ({ match }) => match?.result ?? match?.waiting.includes(0))).match!.result)
    await tabs[0].move([legalMoves(tabs[0]).findLast((move) => /^(discard|end)/.test(move)) ?? legalMoves(tabs[0])[0]]);
  const { seats } = await bob.ok('GET', `matches/${tabs[0].snapshot!.match!.id}/ratings`);
  expect(seats).toMatchObject([{ forfeit: false }, { forfeit: true, rating: 1459 }]);

  await until(async () => !(await db.selectFrom('outbox').select('id').executeTakeFirst()));
  const incremental = await workedOutIn(db);
  expect(await foolsgold(['rebuild-ratings'], settings)).toEqual({
    status: 0,
    text: 'dark-cave: 101 matches, and the same ratings as before.\n',
  });
  expect(await workedOutIn(db)).toEqual(incremental);
  const { rows, own } = await bob.ok('GET', 'standings/dark-cave');
  expect([rows.length, own]).toMatchObject([8, { name: 'Bob', place: 8 }]);
  expect((await ann.ok('GET', 'standings')).boards).toMatchObject([{ players: 8, sizes: [2, 4, 5] }]);
  expect((await bob.ok('GET', 'me/ratings')).ratings).toMatchObject([{ place: 8, of: 8, curve: [{ change: -41 }] }]);
  expect((await bob.ok('GET', 'me/export')).ratings).toMatchObject([{ matches: [{ forfeit: true }] }]);
  expect(servers.flatMap(({ lines }) => lines).join()).not.toContain('failed');
});
