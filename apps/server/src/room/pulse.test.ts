import { BEAT_MS } from '@foolsgold/protocol/server';
import { afterEach, beforeEach, expect, jest, test } from '@jest/globals';
import { Pulse, SLICE_MS } from './pulse.ts';

beforeEach(() => void jest.useFakeTimers());
afterEach(() => void jest.useRealTimers());

const socket = () => ({ silence: 0, rest: 1, beat: jest.fn(), ping: jest.fn(), terminate: jest.fn() });
const calls = ({ beat, ping, terminate }) => [beat, ping, terminate].map(({ mock }) => mock.calls.length);

test('a quiet socket gets beats, a silent one is pinged and then ended, and a busy one is left alone', () => {
  const pulse = new Pulse();
  const [quiet, silent, busy, gone] = [socket(), socket(), socket(), socket()];
  [quiet, silent, busy, gone].map((each) => pulse.add(each))[3]();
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

test('at a table at rest, a beat goes with each ping, and never later than its client expects', () => {
  const pulse = new Pulse();
  const quiet = { ...socket(), silence: 1, rest: 0 };
  const times: number[] = [];
  quiet.beat.mockImplementation(() => times.push(Date.now()));
  quiet.ping.mockImplementation(() => (quiet.silence = 0));
  pulse.add(quiet);
  jest.advanceTimersByTime(12 * BEAT_MS);
  expect(times.slice(1).map((time, index) => time - times[index])).toEqual([5000, 5000, 5000, 15_000, 15_000]);
  expect(quiet.ping).toHaveBeenCalledTimes(4);
});

test('a crowd is spread over the time between two beats', () => {
  const pulse = new Pulse();
  const crowd = Array.from({ length: 500 }, socket);
  for (const each of crowd) pulse.add(each);
  jest.advanceTimersByTime(SLICE_MS);
  expect(crowd.filter(({ beat }) => beat.mock.calls.length > 0)).toHaveLength(10);
});
