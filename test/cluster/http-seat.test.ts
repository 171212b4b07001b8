import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import { LONGEST_WAIT_SECONDS } from '../../apps/server/src/seat/routes.ts';
import { HttpTap } from '../../apps/server/src/test/http-tap.ts';
import type { SeatView } from '../../packages/protocol/src/index.ts';
import { Agent } from '../people/agent.ts';
import { metric, startCluster, until } from './cluster.ts';

/** Longer than one process waits at another in one go. */
const LONG_MS = 3500;

/** Cuts to a second each of the proxy's timeouts that the longest wait would outlast, so that a short wait shows it. */
function hurried(site: string): string {
  return site.replace(/(?<=proxy_read_timeout )\d+/g, (seconds) =>
    Number(seconds) > LONGEST_WAIT_SECONDS ? seconds : '1',
  );
}

test("a seat plays through any process, and its cursor outlasts the table's process", async () => {
  const { settings, servers, front } = await startCluster(hurried);
  const [home, other] = servers;
  const bob = await Agent.program(other.url, 'Bob');
  const first = await new Agent(home.url).open('Ann', { game: 'dark-cave', bot: true });
  await new HttpTap(home, first).look();
  const tickets = [first, await bob.join(first.code, 'Bob')];
  const taps = tickets.map((ticket) => new HttpTap(other, ticket));
  expect(await taps[0].send({ type: 'start' })).toBe('ok');
  const [mover] = (await taps[0].look()).waiting;
  const [moving, idle] = [taps[mover], taps[1 - mover]];
  const told = [await idle.look()];
  const last = (): SeatView => told.at(-1)!;
  const waitAt = (url: string, seat = 1 - mover, cursor = last().cursor) =>
    new HttpTap({ url }, tickets[seat]).call(`seat?after=${cursor}`);

  const waits = [home.url, other.url, front].map((url) => waitAt(url));
  await sleep(LONG_MS);
  expect(await moving.move((await moving.look()).moves.find((move) => move.startsWith('discard'))!)).toBe('ok');
  const [here, ...elsewhere] = (await Promise.all(waits)).map(({ body }) => body);
  expect([here.events.length > 0, elsewhere]).toEqual([true, [here, here]]);
  expect([await metric(home, 'tables_open'), await metric(other, 'tables_open')]).toEqual([1, 0]);
  told.push(here);

  // These events are made at one process and told by another.
  expect(await moving.move('end')).toBe('ok');
  const atHome = waitAt(home.url, mover, (await moving.look()).cursor).catch(() => undefined);
  await home.stop('SIGTERM');
  expect((await atHome)?.status ?? 503).toBe(503);
  await until(async () => (await idle.call('seat')).code === 'ok');
  told.push((await waitAt(front)).body);
  expect(last().moves).not.toEqual([]);
  expect(told.flatMap(({ events }) => events)).toEqual((await idle.look()).events);

  await home.start(settings);
  const waiting = waitAt(home.url, 1, (await taps[1].look()).cursor);
  const revived = new Agent(home.url, bob.headers);
  await revived.ok('DELETE', `me/devices/${await revived.deviceId()}`);
  expect(await waiting).toMatchObject({ status: 401, code: 'bad-ticket' });
  expect([...home.lines, ...other.lines].join()).not.toContain('failed');
});
