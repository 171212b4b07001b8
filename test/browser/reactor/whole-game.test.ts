import { expect, test } from '@jest/globals';
import type { Page } from 'playwright-core';
import { addBots, button, expectAccessible, press, setPace, startGame, useSite } from '../support/index.ts';
import { expectRoomy } from './roomy.ts';
import { ASKING, followLights, hostMission } from './turns.ts';

const site = useSite();
const WHOLE_GAME_MS = 600_000;

async function playBot(page: Page, side: string): Promise<void> {
  await hostMission(page, side);
  await addBots(page, 1);
  await startGame(page);
  await setPace(page, 'Instantly');
}

test(
  'the Saboteur plays a game by touch on a phone, following the hints',
  async () => {
    const page = await site.open('phone');
    await playBot(page, 'Saboteur');
    // The choice shows the hit points that a duel's Saboteur really has.
    expect(await page.locator('[data-option="elves"] b').innerText()).toBe('6 energy · 14 HP');
    const steps = await followLights(page, () => expectRoomy(page));
    expect(steps).toEqual(expect.arrayContaining(['faction', 'start', 'face', 'walk', 'end']));
    await page.locator('.fairness.verified').waitFor({ state: 'attached' });
    await expectAccessible(page);
  },
  WHOLE_GAME_MS,
);

/** Runs in the page: the keys of a Defender who never leaves its post. It shoots or scans when it can. */
function nextKeys(asking: string): string[] | 'over' | undefined {
  if (document.querySelector('.rx-reveal')) return 'over';
  const step = document.querySelector<HTMLElement>(asking)?.dataset['step'];
  if (!step) return undefined;
  if (step !== 'walk') return ['Enter'];
  const weapon = [...document.querySelectorAll('[data-card]')].findIndex((card) => card.querySelector('.rx-chance'));
  if (weapon >= 0) return [String(weapon + 1)];
  return document.querySelector('[data-tool="scan"][aria-disabled="false"]') ? ['s'] : ['e'];
}

test(
  'the Defender plays a game by keys alone and without WebGL, and only then is shown the hidden route',
  async () => {
    const page = await site.open('laptop', { viewport: { width: 900, height: 600 } });
    await playBot(page, 'Defender');
    await page.locator('.rx-muster button').first().focus();
    for (;;) {
      const keys = (await (await page.waitForFunction(nextKeys, ASKING, { polling: 20 })).jsonValue())!;
      if (keys === 'over') break;
      for (const key of keys) await page.keyboard.press(key);
    }
    const route = await page.locator('.rx-plan').getAttribute('aria-label');
    const [, start] = /went unseen by (\d+,\d+)/.exec(route!)!;

    await press(page.getByText('Replay', { exact: true }));
    const [story, eyes] = [page.locator('.rx-board ul.visually-hidden'), page.getByLabel('Whose eyes')];
    // Two factions and two starts.
    await page.getByLabel('Position in the match').fill('4');
    await story.getByText(`On ${start}, `).waitFor({ state: 'attached' });
    await expectAccessible(page);
    await eyes.selectOption('0');
    await page.locator('.rx-hp', { hasText: 'hideout' }).waitFor();
    expect(await story.textContent()).not.toContain(`On ${start}, `);
  },
  WHOLE_GAME_MS,
);

test('the tutorial leads a newcomer to the blast and out of the hall', async () => {
  const page = await site.open('sideways', { at: '#/learn/reactor' });
  await press(button(page, 'Next'));
  await followLights(page, () => expectRoomy(page));
  expect(await page.locator('.tt-verdict').textContent()).toContain('You win!');
}, 300_000);
