import { BEAT_MS } from '@foolsgold/protocol/server';
import { afterEach, beforeEach, expect, jest, test } from '@jest/globals';
import { Heartbeat, SLICE_MS } from './heartbeat.ts';

beforeEach(() => void jest.useFakeTimers());
afterEach(() => void jest.useRealTimers());

const socket = () => ({ silence: 0, rest: 1, beat: jest.fn(), ping: jest.fn(), terminate: jest.fn() });
const calls = ({ beat, ping, terminate }) => [beat, ping, terminate].map(({ mock }) => mock.calls.length);

test('a quiet socket gets beats, a silent one is pinged and then ended, and a busy one is left alone', () => {
  const heartbeat = new Heartbeat(true);
  const [quiet, silent, busy, gone] = [socket(), socket(), socket(), socket()];
  [quiet, silent, busy, gone].map((each) => heartbeat.add(each))[3]();
  quiet.ping.mockImplementation(() => (quiet.silence = 0));
  for (let round = 0; round < 5; round++) {
    Object.assign(busy, { silence: 0, rest: 0 });
    expect(silent.terminate).not.toHaveBeenCalled();
    jest.advanceTimersByTime(BEAT_MS);
  }
  expect([quiet, silent, busy, gone].map(calls)).toEqual([
    [3, 1, 0],
    [5, 2, 1],
    [0, 0, 0],
    [0, 0, 0],
  ]);
});

test.each([
  [
    'that may rest say so before they slow down',
    true,
    ['5 brisk', '10 brisk', '15 resting', '20 resting', '35 resting', '50 resting'],
  ],
  [
    'that may not rest keep their pace',
    false,
    [5, 10, 15, 20, 25, 30, 35, 40, 45, 50, 55].map((second) => `${second} brisk`),
  ],
])('beats %s', (_, mayRest, expected) => {
  const quiet = { ...socket(), silence: 1, rest: 0 };
  const first = Date.now() + SLICE_MS;
  const beats: string[] = [];
  quiet.beat.mockImplementation((isResting) =>
    beats.push(`${(Date.now() - first) / 1000} ${isResting ? 'resting' : 'brisk'}`),
  );
  quiet.ping.mockImplementation(() => (quiet.silence = 0));
  new Heartbeat(mayRest).add(quiet);
  jest.advanceTimersByTime(12 * BEAT_MS);
  expect(beats).toEqual(expected);
  expect(quiet.ping).toHaveBeenCalledTimes(4);
});

test('a crowd is spread over the time between two beats', () => {
  const heartbeat = new Heartbeat(true);
  const crowd = Array.from({ length: 500 }, socket);
  for (const each of crowd) heartbeat.add(each);
  jest.advanceTimersByTime(SLICE_MS);
  expect(crowd.filter(({ beat }) => beat.mock.calls.length > 0)).toHaveLength(10);
});
