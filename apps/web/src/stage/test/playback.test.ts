import { expect, test } from '@jest/globals';
import { Playback, type Story } from '../playback.ts';

const story = (length: number, id = 'match'): Story<number> => ({
  id,
  events: Array.from({ length }, (_, index) => index),
});

function rehearsal() {
  const log: string[] = [];
  const hastes: number[] = [];
  let finish = (): void => undefined;
  const playback = new Playback<number, Story<number>>({
    perform(event, _, haste) {
      log.push(`event ${event}`);
      hastes.push(haste);
      return new Promise((resolve) => (finish = resolve));
    },
    settle: ({ events }, jump) => log.push(`${jump ? 'jump' : 'settle'} ${events.length}`),
    onBusy: (busy) => log.push(busy ? 'busy' : 'idle'),
  });
  const finishEvents = async (count: number): Promise<void> => {
    for (let done = 0; done < count; done++) await Promise.resolve(finish());
  };
  playback.tell(story(2));
  return { playback, log, hastes, finishEvents };
}

test('what came before joining is not acted out, and what comes after is, one event at a time', async () => {
  const { playback, log, finishEvents } = rehearsal();
  playback.tell(story(3));
  playback.tell(story(4));
  expect(log).toEqual(['jump 2', 'busy', 'event 2']);
  await finishEvents(2);
  expect(log.slice(3)).toEqual(['event 3', 'settle 4', 'idle']);
});

test('a backlog plays faster, and slows down as it clears', async () => {
  const { playback, hastes, finishEvents } = rehearsal();
  playback.tell(story(30));
  await finishEvents(28);
  expect([hastes[0], hastes.at(-1)]).toEqual([4, 1]);
});

test.each([
  ['another match', story(9, 'rematch')],
  ['a step back', story(1)],
  ['a long way forward', story(200)],
])('%s is a jump, which drops what was playing', async (_, next) => {
  const { playback, log, finishEvents } = rehearsal();
  playback.tell(story(5));
  playback.tell(next);
  await finishEvents(3);
  expect(log).toEqual(['jump 2', 'busy', 'event 2', `jump ${next.events.length}`, 'idle']);
});

const ahead = (...early: number[]): Story<number> => ({ ...story(2), early });
const answered = (...news: number[]): Story<number> => ({ id: 'match', events: [0, 1, ...news] });
const acts = (log: string[]): string[] => log.slice(1).filter((line) => line !== 'busy' && line !== 'idle');

test.each([
  ['after them', 3, [7, 8, 9], ['event 7', 'event 8', 'event 9', 'settle 5']],
  ['in the middle of them', 0, [7, 8, 9], ['event 7', 'event 8', 'event 9', 'settle 5']],
  ['with another player’s event first', 3, [5, 7, 8], ['event 7', 'event 8', 'event 5', 'settle 5']],
])('early events are acted out once, if the answer comes %s', async (_, finished, news, expected) => {
  const { playback, log, finishEvents } = rehearsal();
  playback.tell(ahead(7, 8));
  await finishEvents(finished);
  expect(acts(log)).toEqual(finished > 0 ? ['event 7', 'event 8'] : ['event 7']);
  playback.tell(answered(...news));
  await finishEvents(4);
  expect([...acts(log), log.at(-1)]).toEqual([...expected, 'idle']);
});

test.each([0, 3])('early events that do not come are taken back, and then what did come is shown', async (finished) => {
  const { playback, log, finishEvents } = rehearsal();
  playback.tell(ahead(7));
  await finishEvents(finished);
  playback.tell(answered(5));
  await finishEvents(3);
  expect(acts(log)).toEqual(['event 7', 'jump 2', 'event 5', 'settle 3']);
});

test('early events wait for the told ones that are still being shown', async () => {
  const { playback, log, finishEvents } = rehearsal();
  playback.tell(story(4));
  playback.tell({ ...story(4), early: [7] });
  await finishEvents(4);
  expect(acts(log)).toEqual(['event 2', 'event 3', 'event 7']);
});

test('a board that is taken away in mid-play is no longer busy', async () => {
  const { playback, log, finishEvents } = rehearsal();
  playback.tell(story(5));
  playback.stop();
  await finishEvents(3);
  expect(log).toEqual(['jump 2', 'busy', 'event 2', 'idle']);
});
