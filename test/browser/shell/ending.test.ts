import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from '@jest/globals';
import type { Page } from 'playwright-core';
import {
  addBots,
  atBoard,
  atEnding,
  atLobby,
  button,
  type Device,
  endMatch,
  expectAccessible,
  expectFitting,
  expectText,
  Friend,
  hostTable,
  press,
  startGame,
  useSite,
} from '../support/index.ts';

const site = useSite();
const CLI = fileURLToPath(new URL('../../../apps/cli/dist/main.js', import.meta.url));

/** Ada is dealt in on this page, plays a whole match with a winner on another device, and comes back for the ending. */
async function finishedMatch(device: Device): Promise<{ page: Page; played: Friend }> {
  const page = await site.open(device);
  await hostTable(page, 'Ada');
  await addBots(page, 4);
  await startGame(page);
  for (;;) {
    const played = await Friend.borrowSeat(site, page);
    await played.connection.send({ type: 'pace', pace: 'instant' });
    // Two claims about one thing, of which exactly one is true.
    for (const claim of played.possibleClaims.slice(0, 2)) {
      await played.connection.send({ type: 'claim', claim });
    }
    await played.playUntil(({ result }) => result);
    await press(button(page, 'Play here instead'));
    await atEnding(page);
    if (played.match.result!.outcome.winners.length > 0) return { page, played };
    await press(button(page, 'Rematch'));
    await page.getByRole('region', { name: 'Result' }).waitFor({ state: 'hidden' });
  }
}

async function download(page: Page, name: string): Promise<string> {
  const started = page.waitForEvent('download');
  await press(button(page, name));
  return (await started).path();
}

test('the ending marks every claim, keeps the tally and verifies the deal, as the command line then does', async () => {
  const { page, played } = await finishedMatch('phone');
  const { claims, result } = played.match;
  const mine = page.locator('.testimony', { has: page.locator('bdi', { hasText: 'You' }) });
  expect((await mine.locator('.stamp').allTextContents()).sort()).toEqual(['False', 'True']);
  expect(await page.locator('.stamp.false').count()).toBe(claims.filter(({ truth }) => !truth).length);
  expect(await page.locator('.stamp').count()).toBe(claims.length);
  expect(await page.locator('.win-tally li', { hasText: 'one win' }).count()).toBe(result!.outcome.winners.length);

  await press(page.getByText('Deal verified'));
  await expectAccessible(page);
  await expectFitting(page);
  const [match, receipt] = [await download(page, 'Download the match'), await download(page, 'Download my receipt')];
  expect(JSON.parse(readFileSync(receipt, 'utf8')).logHash).toBe(result!.logHash);
  const { stdout } = spawnSync(process.execPath, [CLI, 'replay', match, '--expect', receipt, '--json']);
  expect(JSON.parse(String(stdout))).toMatchObject({ verified: true, outcome: result!.outcome });

  await press(button(page, 'Final board'));
  await expectText(page, 'The match is over.');
  await press(button(page, 'Back to the result'));
  await press(button(page, 'Lobby'));
  await atLobby(page);
  await expectText(page, 'one win');
});

test('a record that is not the match that was dealt gets a plain warning', async () => {
  const page = await site.open('phone');
  await page.route('**/api/matches/*', async (route) => {
    const record = await (await route.fetch()).json();
    await route.fulfill({ json: { ...record, seed: '0'.repeat(64) } });
  });
  await press(button(page, 'Play against bots'));
  await atBoard(page);
  await endMatch(page);
  await expectText(page.getByRole('alert'), 'The seed is not the one that the server sealed before the deal.');
  expect(await page.getByText('Deal verified').count()).toBe(0);
  await expectAccessible(page);
});

test('the replay steps, scrubs and plays, through any eyes, and its link opens for a stranger', async () => {
  const { page, played } = await finishedMatch('laptop');
  // The least room that has the side panel: without a graphics card, each pixel of the board costs time.
  await page.setViewportSize({ width: 1100, height: 560 });
  await press(page.getByRole('link', { name: 'Replay' }));
  const scrubber = page.getByRole('slider');
  const story = page.getByRole('list', { name: 'The whole match' });
  const position = async (): Promise<number> => Number(await scrubber.inputValue());
  await expectText(story, 'The cards are dealt.');
  const remarks = played.match.claims.filter(({ reason }) => reason);
  expect(await story.locator('.hearsay', { hasText: /claims: .+\. .+\./ }).count()).toBe(remarks.length);
  await expectText(page, 'Deal verified');

  await press(button(page, 'One move on'));
  await page.keyboard.press('ArrowRight');
  await page.locator('[aria-valuetext^="Move 2 of"]').waitFor();
  await press(button(page, 'One turn on'));
  expect(await position()).toBeGreaterThan(2);
  await press(story.getByRole('button').first());
  expect(await position()).toBe(0);
  await press(button(page, 'Play'));
  await page.waitForFunction(() => document.querySelector<HTMLInputElement>('[type=range]')!.valueAsNumber >= 2);
  await scrubber.fill('20');
  await button(page, 'Play').waitFor();
  await expectAccessible(page);

  const eyes = page.getByLabel('Whose eyes');
  await eyes.selectOption({ label: 'As Ada' });
  await expectText(story, /You drew/);
  await eyes.selectOption({ label: 'As a spectator' });
  await story
    .getByText(/You drew/)
    .first()
    .waitFor({ state: 'detached' });

  await press(button(page, 'Share and download'));
  await press(page.getByRole('switch', { name: 'Open the link at this move' }));
  const link = await page.getByLabel('Link', { exact: true }).inputValue();
  expect(link).toBe(`${site.server.url}#/r/${played.match.id}/20`);
  await press(button(page, 'Close'));
  await press(page.getByRole('link', { name: 'Back to the table' }));
  await atEnding(page);
  await page.close();

  const stranger = await site.open('phone', { at: link.slice(link.indexOf('#')) });
  expect(await stranger.getByRole('slider').inputValue()).toBe('20');
  await expectFitting(stranger);
  await press(button(stranger, 'Result'));
  await expectText(stranger, 'Replays correctly');
  await expectAccessible(stranger);
});
