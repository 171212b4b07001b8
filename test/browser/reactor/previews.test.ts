import { expect, test } from '@jest/globals';
import type { Page } from 'playwright-core';
import {
  type Device,
  doubleTap,
  expectAccessible,
  expectText,
  Friend,
  press,
  startGame,
  useSite,
} from '../support/index.ts';
import { rigged } from '../tunnels/rigged-site.ts';
import { expectRoomy } from './roomy.ts';
import { ASKING, card, confirm, hex, hostMission, prompt } from './turns.ts';

const HAND = ['barb', 'blink', 'glaive', 'overhaul', 'sidestep', 'verdict'];
const site = useSite(
  rigged(
    { factions: ['elves', 'dwarves'], hexes: ['2,8', '7,8'], facings: ['E', 'W'], hands: [HAND, ['bulwark']] },
    { factions: ['elves', 'church', 'dwarves'], hands: [HAND, HAND, HAND], armour: [3, 3, 3], wounds: [3, 3, 3] },
  ),
  { webGl: true },
);

async function sitDown(device: Device, ...friends: string[]): Promise<Page> {
  const page = await site.open(device);
  const code = await hostMission(page);
  for (const name of friends) await Friend.join(site, code, name);
  await expectText(page, friends.at(-1)!);
  await startGame(page);
  await page.locator(ASKING).waitFor();
  return page;
}

test('the Saboteur sees who it is, the cost, the warning and the odds before it commits, and then the dice', async () => {
  const page = await sitDown('phone', 'Bo');
  expect(await hex(page, '3,8').getAttribute('aria-label')).toBe('Hex 3,8, 1 energy.');
  const [tags, costs] = [page.locator('.rx-tag'), page.locator('.rx-spots b').filter({ visible: true })];
  expect(await tags.allInnerTexts()).toEqual(['You', expect.stringContaining('Bo')]);
  expect(await costs.count()).toBe(0);
  const far = (await hex(page, '4,8').boundingBox())!;
  expect(far.width).toBeGreaterThan(28);

  await doubleTap(hex(page, '4,8'), () => page.getByRole('button', { name: 'Cancel' }).waitFor());
  expect(await costs.allInnerTexts()).toEqual(['2']);
  // The hexes have grown to a finger's size around the one that was tapped.
  const near = (await hex(page, '4,8').boundingBox())!;
  expect(near.width).toBeGreaterThan(44);
  expect(near.x + near.width / 2).toBeCloseTo(far.x + far.width / 2, 0);
  expect(near.y + near.height / 2).toBeCloseTo(far.y + far.height / 2, 0);
  expect(await prompt(page)).toBe(
    '2 steps: 2 energy\nThe sensors will find you! From there, Verdict hits 100% of the time.',
  );
  await expectAccessible(page);

  await press(card(page, 'barb'));
  expect(await prompt(page)).toMatch(/^Barb: 83% to hit\nThis reveals you! 3 damage to .?Bo.?\./);
  expect(await prompt(page)).toMatch(/Costs 2.energy\. Made harder by distance\.$/);
  await expectRoomy(page);
  await press(card(page, 'glaive'));
  expect(await prompt(page)).toContain('The target is out of range.');

  await press(card(page, 'verdict'));
  await confirm(page);
  // The dice stay while Bo may react. They make way at once after a critical hit, which this deal does not bring.
  await expectText(page.locator('.rx-tray'), 'Verdict: cannot miss');
  expect(await page.locator('.rx-roll > img').count()).toBe(2);
});

test('a table of three fits a phone in German, and says who is on which side', async () => {
  const page = await sitDown('sideways', 'Bartholomäus', 'Wilhelmine');
  await press(page.getByRole('button', { name: 'Menu' }));
  await page.getByLabel('Language').selectOption('de');
  await page.keyboard.press('Escape');
  await expectText(page, 'Du bist dran: 6 Energie');
  await expectRoomy(page);
  await page.setViewportSize({ width: 360, height: 640 });
  await expectRoomy(page);
  expect(await page.locator('.rx-who small').filter({ visible: true }).allInnerTexts()).toEqual([
    'Saboteur',
    'Saboteur',
    'Verteidiger',
  ]);
});
