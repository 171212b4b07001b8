import { expect, test } from '@jest/globals';
import type { Locator, Page } from 'playwright-core';
import type { ReviewedRecord } from '../../../packages/bots/src/review/index.ts';
import { botMatch } from '../../../packages/bots/src/test/bot-match.ts';
import { findGame } from '../../../packages/rules/src/games/index.ts';
import {
  atBoard,
  button,
  type Device,
  endMatch,
  expectAccessible,
  expectFitting,
  expectText,
  press,
  useSite,
} from '../support/index.ts';
import { underSubPath } from '../support/sub-path.ts';

const site = useSite();
const NAMES = 'Ada Bo Cy Maximiliane Eli Fay Gus Hal Ida Jo Kit Lou'.split(' ');
const WORKER = /\/assets\/worker-.*\.js$/;

function played(game: string, seats: number, bot: string, options = {}): ReviewedRecord {
  return botMatch(findGame(game)!, seats, [bot], 'f', options);
}

/** The replay of a match that the server never held. */
async function openReplay(device: Device, record: ReviewedRecord, locale = 'en-GB'): Promise<Page> {
  const page = await site.open(device, { at: null, locale });
  await page.route('**/api/matches/*', (route) =>
    route.fulfill({ json: { ...record, names: NAMES.slice(0, record.seats) } }),
  );
  await page.goto(`${site.server.url}#/r/${'0'.repeat(32)}`);
  return page;
}

const entriesOf = (page: Page, name: string): Locator => page.getByRole('list', { name }).getByRole('button');
const positionOf = async (page: Page): Promise<number> => Number(await page.locator('[type=range]').inputValue());
const finished = (page: Page): Promise<void> => page.locator('.review:not([data-working])').waitFor();

test('neither a table nor a replay loads the review until it is asked for, also under a sub-path', async () => {
  const via = await underSubPath(site);
  const page = await site.open('phone', { at: null, via });
  const scripts: string[] = [];
  page.context().on('request', (request) => request.url().endsWith('.js') && scripts.push(request.url()));
  const fetched = async (): Promise<boolean[]> => {
    const code = (await Promise.all(scripts.map(async (url) => (await fetch(url)).text()))).join();
    return ['Turning points', 'No card did more', 'there is no review of'].map((words) => code.includes(words));
  };
  await page.goto(via);
  await press(button(page, 'Play against bots'));
  await atBoard(page);
  await endMatch(page);
  await press(page.getByRole('link', { name: 'Replay' }));
  await button(page, 'Review').waitFor();
  expect(await fetched()).toEqual([false, false, false]);

  await press(page.getByRole('link', { name: 'Back to the table' }));
  await press(page.getByRole('link', { name: 'Review' }));
  await expectText(page, 'Turning points');
  await finished(page);
  expect(await page.getByLabel('Whose moves').locator(':checked').textContent()).toBe('for you');
  expect(await fetched()).toEqual([true, true, true]);
});

test('twelve curves fit a phone, mark a lie, and lead to its move by tap and by key', async () => {
  const record = played('saboteur-2', 12, 'steady', { rounds: 2 });
  // Two claims about one's own role, of which at least one is a lie.
  const lies = ['boss', 'blue'].map((says) => ({ by: 11, about: 11, says, round: 1, after: 9 }));
  const page = await openReplay('phone', { ...record, claims: lies });
  await press(button(page, 'Review'));
  await finished(page);
  await expectText(page, 'A bot’s reading');
  const lanes = page.getByRole('slider', { name: /^Suspicion of/ });
  expect(await lanes.count()).toBe(12);
  const [lowest, transport] = [await lanes.last().boundingBox(), await page.locator('.transport').boundingBox()];
  expect(lowest!.y + lowest!.height).toBeLessThan(transport!.y);

  await press(lanes.last().locator('[data-kind="lie"]').last());
  await expectText(page.locator('.review-readout'), 'A lie: Lou knew better.');
  expect(await positionOf(page)).toBe(9);
  await lanes.last().press('Home');
  await page.locator('[aria-valuetext^="20% after move 0"]').first().waitFor();
  await lanes.last().press('ArrowRight');
  await page.waitForFunction(() => document.activeElement!.ariaValueNow !== '0');
  expect(await positionOf(page)).toBeLessThanOrEqual(9);
  await press(button(page, 'Round 2'));
  await lanes.last().locator('[data-kind]').first().waitFor({ state: 'detached' });
  await page.getByLabel('Suspect to whom').selectOption({ label: 'to Ada' });
  await lanes.first().and(page.locator('[aria-valuetext^="0%"], [aria-valuetext^="100%"]')).waitFor();
  await expectAccessible(page);
  await expectFitting(page);

  const point = entriesOf(page, 'Turning points').nth(2);
  await press(point);
  await page.locator('.review-strip:focus').waitFor();
  expect(await point.isVisible()).toBe(false);
  await press(button(page, 'Back to the review'));
  await point.and(page.locator(':focus')).waitFor();
});

test('a better move is played on the board through that seat’s eyes, beside the move that was made', async () => {
  const record = played('saboteur', 5, 'random', { rounds: 1 });
  const page = await openReplay('sideways', record);
  await press(button(page, 'Review'));
  await page.getByLabel('Whose moves').selectOption({ label: 'for Ada' });
  await press(entriesOf(page, 'Better moves').first());
  await expectText(page.locator('.review-strip'), /^Better: /);
  expect(await page.getByLabel('Whose eyes').inputValue()).toBe('0');
  const fork = await positionOf(page);
  expect(record.log[fork]).toMatch(/^0 /);
  const switchBox = await button(page, 'Played').boundingBox();
  await press(button(page, 'Played'));
  await expectText(page.locator('.review-strip'), /^Played: /);
  expect(await positionOf(page)).toBeGreaterThan(fork);
  // The pressed button is bold, which may move the switch by a pixel or two.
  expect(Math.abs((await button(page, 'Played').boundingBox())!.x - switchBox!.x)).toBeLessThan(4);
  await expectFitting(page);
});

test('a worker that fails is told of and can be tried again, and one at work ends when the replay is left', async () => {
  site.tolerate(/worker-/);
  const page = await openReplay('phone', played('reactor', 2, 'sharp'));
  await page
    .context()
    .route(WORKER, (route) =>
      route.fulfill({ contentType: 'text/javascript', body: 'onmessage = () => postMessage("failed")' }),
    );
  await press(button(page, 'Review'));
  await expectText(page.getByRole('alert'), 'could not be worked out');
  await page.context().unroute(WORKER);
  await press(button(page, 'Try again'));
  await expectText(page, 'Round 2: the hiding ended');
  await press(button(page, 'One round back'));
  await expectText(page, /Round 1: .* ended \d hexes from/);
  await expectAccessible(page);

  await page
    .context()
    .route(WORKER, (route) => route.fulfill({ contentType: 'text/javascript', body: 'onmessage = () => {}' }));
  const started = page.waitForEvent('worker');
  await page.getByLabel('Whose moves').selectOption({ label: 'for Bo' });
  const worker = await started;
  await page.getByRole('progressbar').waitFor();
  const ended = new Promise((resolve) => worker.on('close', resolve));
  await press(page.locator('.frame-bar a'));
  await ended;
});

test('Caverns shows who took whose kill, in German too', async () => {
  const page = await openReplay('phone', played('caverns', 3, 'steady'), 'de');
  await press(button(page, 'Analyse'));
  await finished(page);
  const kills = entriesOf(page, 'Wer wem den Todesstoß nahm');
  await press(button(page, /^Alle \d+ Todesstöße/));
  await kills.nth(5).waitFor();
  await expectAccessible(page);
  await expectFitting(page);
  await press(kills.first());
  await expectText(page.locator('.review-strip'), 'Todesstoß');
});
