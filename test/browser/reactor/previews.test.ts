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
  takeSeat,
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

test('the Saboteur sees the cost, the warning and the odds before it commits, and then the dice', async () => {
  const page = await sitDown('phone', 'Bo');
  expect(await hex(page, '3,8').getAttribute('aria-label')).toBe('Hex 3,8, 1 SP.');
  await doubleTap(hex(page, '4,8'), () => page.getByRole('button', { name: 'Cancel' }).waitFor());
  expect(await prompt(page)).toBe(
    'To 4,8: 2 SP\nThe sensors will find you! From there, Verdict hits 100% of the time.',
  );
  await expectAccessible(page);

  await press(card(page, 'barb'));
  expect(await prompt(page)).toMatch(/^Barb: 83% to hit\nThis reveals you! 30 in 36: needs 3 \(range.\+1, aim.−3\)/);
  expect(await prompt(page)).toMatch(/damage to .?Bo.?\. Costs 2.SP\.$/);
  await expectRoomy(page);
  await press(card(page, 'glaive'));
  expect(await prompt(page)).toContain('The target is out of range.');

  await press(card(page, 'verdict'));
  await confirm(page);
  await expectText(page.locator('.rx-tray'), 'Verdict: cannot miss');
  expect(await page.locator('.rx-roll > img').count()).toBe(2);
});

test('the Defender sees what a scan covers, and is told that it found nothing', async () => {
  const first = await site.open('phone');
  const code = await hostMission(first, 'Deep cover');
  const page = await site.open('phone', { at: `#/t/${code}` });
  await takeSeat(page, 'Bo');
  await startGame(first);
  await expectText(page, /Ada.? moves unseen/);
  await (await Friend.borrowSeat(site, first)).connection.move(['step 2,7', 'end']);
  await page.locator(ASKING).waitFor();
  await press(page.locator('[data-tool="scan"]'));
  await press(hex(page, '10,8'));
  expect(await prompt(page)).toMatch(/^Scan around 10,8\nIt covers 16 of the 84/);
  await confirm(page);
  await expectText(page.locator('.rx-banner'), 'and finds nothing');
});

test('a table of three fits a phone on its side, in German', async () => {
  const page = await sitDown('sideways', 'Bartholomäus', 'Wilhelmine');
  await press(page.getByRole('button', { name: 'Menu' }));
  await page.getByLabel('Language').selectOption('de');
  await page.keyboard.press('Escape');
  await expectText(page, 'Du bist dran: 6 AP');
  await expectRoomy(page);
  await page.setViewportSize({ width: 360, height: 640 });
  await expectRoomy(page);
});
