import { rmSync } from 'node:fs';
import { afterAll, expect, test } from '@jest/globals';
import type { Locator, Page } from 'playwright-core';
import {
  atEnding,
  button,
  codeOf,
  expectAccessible,
  expectText,
  expectUncovered,
  press,
  SCREENS,
  useSite,
} from '../support/index.ts';
import { lateGame, mothWatchFolder } from './moth-watch.ts';

const MARKUP = '<img src=x>{who}';

// These pictures would fetch from another host and run a script, were they ever more than images.
const hostile = (svg: string): string =>
  svg.replace('<defs>', '<script>console.error("ran")</script><image href="http://127.0.0.1:1/"/><defs>');
const MODS_DIR = mothWatchFolder({
  'moth.svg': hostile,
  'cover.svg': hostile,
  'tower-dark.svg': hostile,
  'words.ts': (words) => words.replace('Puts the beacon out.', '<b>Out</b>'),
});
const site = useSite({ MODS_DIR });
afterAll(() => rmSync(MODS_DIR, { recursive: true }));

const seat = (page: Page, index: number): Locator => page.locator(`[data-seat="${index}"]`);
const prompt = (page: Page): Locator => page.locator('.pl-prompt');

test('five of ten are chosen by taps, and the table, the big screen, the ending and the replay show each their own', async () => {
  const page = await lateGame(site, 'moth-watch', MARKUP, 'phone');
  const screen = await site.open('laptop', { at: `#/t/${codeOf(page)}/screen` });
  await press(page.locator('[data-card=moth]'));
  await expectText(prompt(page), 'Moth: <b>Out</b>');
  expect(await page.locator('.pl-known').count()).toBe(3);
  await press(button(page, 'Raise'));

  await expectText(prompt(page), 'Choose 5 lanterns');
  await expectText(screen, `Waiting for ${MARKUP}`);
  expect(await screen.locator('.pl-known, .pl-role, .pl-hand').count()).toBe(0);
  await press(page.locator('.pl-role'));
  await expectText(page, 'Your role');
  expect(await page.locator('.pl-table').innerHTML()).not.toContain('Mothkin');
  expect(await seat(page, 0).getAttribute('aria-description')).not.toMatch(/\bMoth\b/);

  for (const index of [9, 4, 0, 7]) await press(seat(page, index));
  await expectText(prompt(page), '4 of 5');
  expect(await button(page, 'Hang').isDisabled()).toBe(true);
  await press(seat(page, 2));
  await press(button(page, 'Hang'));

  for (const viewer of [page, screen]) {
    await expectText(viewer, 'The Mothkin win');
    expect(await viewer.locator('.pl-reveal [data-won]').allInnerTexts()).toEqual(
      Array(3).fill(expect.stringContaining('Mothkin')),
    );
  }
  await expectText(screen.getByRole('region', { name: 'Result' }), MARKUP);
  await expectAccessible(page);
  await press(page.getByRole('link', { name: /Replay/ }));
  await page.locator('.replay .pl-known').nth(9).waitFor();
});

test('nothing is covered or cut off at a full table, on any screen', async () => {
  const page = await lateGame(site, 'moth-watch', 'Bartholomew', 'phone', { locale: 'de-DE' });
  await press(page.locator('[data-card=blaze]'));
  await press(button(page, 'Heben'));
  await seat(page, 0).and(page.locator('[data-lit]')).waitFor();
  for (const index of [0, 1, 2, 3, 4]) await press(seat(page, index));
  for (const size of SCREENS) {
    await page.setViewportSize(size);
    await expectUncovered(page, { within: '.pl-board' });
  }
  await expectAccessible(page);
});

test('it is played in German by keyboard alone', async () => {
  const page = await lateGame(site, 'moth-watch', 'Ada', 'laptop', { locale: 'de-DE' });
  const keys = async (...all: string[]): Promise<void> => {
    for (const key of all) await page.keyboard.press(key);
  };
  await expectText(prompt(page), 'Füll deine Laterne');
  await keys('3');
  await button(page, 'Heben').and(page.locator(':focus')).waitFor();
  await keys('Enter');
  await seat(page, 0).and(page.locator('[data-lit]:focus')).waitFor();
  await keys('Space', 'ArrowDown', 'Space', 'ArrowRight', 'Space', '5', '9');
  await button(page, 'Aufhängen').and(page.locator(':focus')).waitFor();
  const pressed = page.locator('.pl-seat[aria-pressed=true]');
  expect(await pressed.evaluateAll((seats) => seats.map((each) => each.dataset['seat']).join())).toBe('0,1,4,6,8');
  await keys('Enter');
  await expectText(page, 'Die Mottenfreunde siegen');
});

test('a game that describes no table has its seats tapped too, and names in place of numbers', async () => {
  const page = await lateGame(site, 'undescribed', MARKUP, 'phone');
  await press(button(page, 'Raise moth'));
  await press(button(page, 'Confirm'));
  await expectText(prompt(page), 'Tap a lit player.');
  expect(await page.locator('.pl-moves button:enabled').count()).toBe(0);
  await expectText(page.locator('.pl-panels'), MARKUP);
  for (const index of [6, 1, 0, 4, 3]) await press(seat(page, index));
  await expectText(prompt(page), `Hang ${MARKUP}, `);
  await expectAccessible(page);
  await press(button(page, 'Confirm'));
  await atEnding(page);
});
