import { expect, test } from '@jest/globals';
import type { Page } from 'playwright-core';
import { button, expectAccessible, press, useSite } from '../support/index.ts';
import { card, confirm } from '../tunnels/controls.ts';
import { expectStill, countFramesAndTextures } from '../tunnels/frames.ts';
import { decide, nextStep } from './turns.ts';

const site = useSite({}, { webGl: true });

const coachSays = (page: Page, text: string): Promise<void> => page.locator('.coach').getByText(text).waitFor();

/** Does the one thing that is on offer. */
async function follow(page: Page, text: string): Promise<void> {
  await coachSays(page, text);
  const step = await nextStep(page);
  expect(await page.locator('[data-usable="true"], [data-lit], .tn-buttons button').count()).toBe(1);
  await decide(page, step);
}

async function read(page: Page, text: string): Promise<void> {
  await coachSays(page, text);
  await press(button(page, 'Next'));
}

test('the tutorial of Saboteur leads a newcomer on a phone to the gold', async () => {
  const page = await site.open('phone', { at: '#/learn/saboteur' });
  await read(page, 'You are a digger');
  await follow(page, 'A turn is one card');
  await follow(page, 'Where is the gold?');
  await coachSays(page, 'Tell the table');
  await button(page, 'Gold is here').focus();
  await expectAccessible(page);
  await press(button(page, 'Gold is here'));
  await page.locator('[data-goal="8,0"] [data-says="gold"]').waitFor();
  await read(page, 'Tell the table');
  await follow(page, 'with a dead end');
  await read(page, 'broken your pick');
  await follow(page, 'play your repair');
  await follow(page, 'One card to go');

  expect(await nextStep(page)).toBe('over');
  expect(await page.locator('.tt-verdict').textContent()).toMatch(/You win!.*4 gold/);
}, 300_000);

test('the tutorial of Saboteur 2 is played with all its animation, after which no frame is drawn', async () => {
  const page = await site.open('sideways', {
    reducedMotion: 'no-preference',
    at: '#/learn/saboteur-2',
    before: countFramesAndTextures,
  });
  await read(page, 'two rival teams');
  await follow(page, 'Play Inspect');
  await coachSays(page, 'has trapped you');
  await press(button(page, 'Get free'));
  for (const name of ['E/W', 'N/S']) await press(card(page, name));
  await confirm(page);
  await follow(page, 'A ladder is linked');
  await follow(page, 'Play your theft');
  await follow(page, 'Be quick');
  await coachSays(page, 'Now steal');
  await nextStep(page);
  await expectStill(page);
  await follow(page, 'Now steal');

  expect(await nextStep(page)).toBe('over');
  expect(await page.locator('.tt-verdict').textContent()).toMatch(/You win!.*6 gold/);
}, 300_000);
