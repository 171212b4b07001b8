import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterEach, beforeEach, expect, jest, test } from '@jest/globals';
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

test('a socket that stays silent is given up after nine seconds', async () => {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const closed = jest.fn();
  new Link(new URL(`http://127.0.0.1:${server.address().port}/`), { update: jest.fn(), reply: jest.fn(), closed });
  const [, socket] = await once(server, 'upgrade');
  jest.advanceTimersByTime(8999);
  expect(closed).not.toHaveBeenCalled();
  jest.advanceTimersByTime(1);
  expect(closed.mock.calls).toEqual([[CLOSED.again]]);
  socket.destroy();
  server.close();
});
