import { once } from 'node:events';
import { afterEach, beforeEach, expect, jest, test } from '@jest/globals';
import { WebSocketServer } from 'ws';
import { failure } from '../failure.ts';
import { CLOSED } from '../wire.ts';
import { connect, retryDelay } from './connection.ts';
import { Link } from './link.ts';

const options = { url: 'http://127.0.0.1/', ticket: { code: 'BBBBBB', token: 'token' } };

beforeEach(() => void jest.useFakeTimers({ doNotFake: ['nextTick', 'setImmediate'] }));
afterEach(() => {
  jest.useRealTimers();
  jest.restoreAllMocks();
});

test('the wait before a rejoin doubles up to four seconds, and is spread over its upper half', () => {
  expect([0, 1, 2, 6, 5000].map((failures) => retryDelay(failures, 1))).toEqual([100, 200, 400, 4000, 4000]);
  expect(retryDelay(6, 0)).toBe(2000);
});

test('a connection never gives up until it is closed, and a command does not wait for it for ever', async () => {
  const fetch = jest.spyOn(globalThis, 'fetch').mockRejectedValue(new TypeError('no network'));
  const connection = connect(options);
  const answer = connection.send({ type: 'start' });
  await jest.advanceTimersByTimeAsync(600_000);
  expect(await answer).toMatchObject({ ok: false, code: 'offline' });
  expect(connection.status).toBe('offline');
  expect(fetch.mock.calls.length).toBeGreaterThan(150);
  connection.close();
  fetch.mockClear();
  await jest.advanceTimersByTimeAsync(600_000);
  expect(fetch).not.toHaveBeenCalled();
});

test.each([
  ["a proxy's error page", 404, { message: 'not here' }, undefined],
  ['a newer protocol', 409, failure('wrong-protocol', { build: 'next' }), 'next'],
])('%s does not cost the seat', async (_, status, body, build) => {
  jest
    .spyOn(globalThis, 'fetch')
    .mockResolvedValue({ ok: false, status, json: () => Promise.resolve(body) } as Response);
  const connection = connect(options);
  await jest.advanceTimersByTimeAsync(1000);
  expect([connection.status, connection.build]).toEqual(['offline', build]);
  connection.close();
});

test.each([
  ['stays silent', [], false, 9000],
  ['falls silent after resting and waking', [[0], []], false, 9000],
  ['falls silent at a table at rest', [[], [0]], false, 19_000],
  ['leaves a request unanswered', [[0]], true, 5000],
])('a socket that %s is given up in time', async (_, beats, asks, ms) => {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  await once(server, 'listening');
  const closed = jest.fn();
  const url = new URL(`http://127.0.0.1:${server.address().port}/`);
  const link = new Link(url, { update: jest.fn(), reply: jest.fn(), closed });
  const [socket] = await once(server, 'connection');
  for (const beat of beats) socket.send(Buffer.from(beat));
  // The second pong comes after all that went before the first has been handed on.
  for (let ping = 0; ping < 2; ping++) {
    socket.ping();
    await once(socket, 'pong');
  }
  if (asks) link.send(Uint8Array.of(0));
  jest.advanceTimersByTime(ms - 1);
  expect(closed).not.toHaveBeenCalled();
  jest.advanceTimersByTime(1);
  expect(closed.mock.calls).toEqual([[CLOSED.again]]);
  socket.terminate();
  server.close();
});
