import { expect, test } from '@jest/globals';
import type { Page } from 'playwright-core';
import {
  distance,
  FACINGS,
  HEXES,
  neighbour,
  routesFrom,
  SCAN_RANGE,
  terrainOf,
  WALKABLE,
} from '../../../packages/rules/src/games/reactor/index.ts';
import { afterDoubleTap, expectText, Friend, press, SCREENS, startGame, tapsHere, useSite } from '../support/index.ts';
import { LANGUAGES } from '../tunnels/reaching.ts';
import { rigged } from '../tunnels/rigged-site.ts';
import { expectReadable, expectTappable, hexesOnOffer } from './reaching.ts';
import { ASKING, card, confirm, hex, hostMission, prompt, tool } from './turns.ts';

const HAND = ['barb', 'blink', 'glaive', 'overhaul', 'sidestep', 'verdict'];
const [HIDEOUT, POST] = ['3,8', '7,8'];
const site = useSite(
  rigged(
    {
      round: 9,
      factions: ['elves', 'church', 'dwarves'],
      hexes: [HIDEOUT, '11,8', POST],
      facings: ['E', 'W', 'W'],
      hands: [HAND, HAND, HAND],
      armour: [3, 3, 3],
      wounds: [3, 3, 3],
    },
    { round: 6, turn: 0, sides: ['defender', 'saboteur'], hexes: [POST, '2,3'], hands: [HAND, HAND] },
  ),
);

async function sitDown(language: string, friends: readonly string[], ...choices: string[]): Promise<Page> {
  const page = await site.open('phone');
  const code = await hostMission(page, ...choices);
  for (const name of friends) await Friend.join(site, code, name);
  await expectText(page, friends.at(-1)!);
  await startGame(page);
  await page.evaluate((tag) => localStorage.setItem('foolsgold/1/language', JSON.stringify(tag)), language);
  await page.reload();
  await page.locator(`html[lang^="${language}"] ${ASKING}`).waitFor();
  return page;
}

async function onEveryScreen(page: Page, check: (index: number) => Promise<void>): Promise<void> {
  for (const [index, screen] of SCREENS.entries()) {
    await page.setViewportSize(screen);
    await check(index);
  }
}

/** After `key`, exactly these hexes are on offer, all in plain sight, and a finger previews each of `tapped` where `tapsHere`. */
async function expectReachable(page: Page, key: string, legal: readonly string[], tapped = legal): Promise<void> {
  await page.keyboard.press(key);
  await expectReadable(page);
  expect(await hexesOnOffer(page)).toEqual(legal.toSorted());
  await expectTappable(page, (await tapsHere(page)) ? tapped : tapped.slice(0, 1));
  await page.keyboard.press('Escape');
}

test.each(LANGUAGES)(
  'at a table of three, a finger reaches every step, teleport and facing on any screen, and nothing is covered or cut (%s)',
  async (language) => {
    const page = await sitDown(language, ['Bartholomäus', 'Wilhelmine']);
    const walks = [...routesFrom(HIDEOUT, 6, (each) => each === POST).keys()].slice(1);
    const blinks = WALKABLE.filter((each) => each !== HIDEOUT && distance(each, HIDEOUT) <= 3);
    const facings = FACINGS.flatMap((facing) => (facing === 'E' ? [] : neighbour(HIDEOUT, facing)!));
    await onEveryScreen(page, async () => {
      await expectReachable(page, 'Escape', walks);
      await expectReachable(page, '2', blinks);
      await expectReachable(page, 'r', facings);
    });

    await press(card(page, 'verdict'));
    await onEveryScreen(page, () => expectReadable(page));
    await confirm(page);
    await page.locator('.rx-tray').waitFor();
    await onEveryScreen(page, () => expectReadable(page));
  },
  600_000,
);

test.each(LANGUAGES)(
  'in Time bomb, every hex for a scan or a pin is in plain sight on any screen, and a finger reaches each centre (%s)',
  async (language) => {
    const page = await sitDown(language, ['Bartholomäus'], 'Time bomb');
    const centres = HEXES.filter((each) => terrainOf(each) !== 'W' && distance(each, POST) <= SCAN_RANGE);
    await onEveryScreen(page, async (screen) => {
      // There are over a hundred, so the screens share the tapping.
      const share = centres.filter((_, index) => index % SCREENS.length === screen);
      await expectReachable(page, 's', centres, share);
      await page.keyboard.press('n');
      await expectReadable(page);
      expect(await hexesOnOffer(page)).toEqual(WALKABLE.toSorted());
      await page.keyboard.press('Escape');
    });
  },
  600_000,
);

test('a scan on the perimeter is a tap on the wall, once the hall is dragged aside', async () => {
  const page = await sitDown('en', ['Bo']);
  await press(tool(page, 'scan'));
  await page.mouse.move(100, 250);
  await page.mouse.down();
  await page.mouse.move(200, 250, { steps: 3 });
  await page.mouse.up();
  await afterDoubleTap(page);
  const { x, y, width, height } = (await hex(page, '1,6').boundingBox())!;
  await page.touchscreen.tap(x - width * 0.6, y + height / 2);
  await page.locator('[data-hex="0,6"][aria-pressed="true"]').waitFor();
  expect(await prompt(page)).toContain('Scan in the west');
});

test("with the browser's font doubled, all text beside the hall doubles too, and nothing is covered or cut", async () => {
  const page = await sitDown('de', ['Bartholomäus', 'Wilhelmine']);
  const sizes = (): Promise<number[]> =>
    page
      .locator(':is(.rx-status, .rx-dock) :is(b, bdi, small, strong, p, button, .rx-hp, .rx-name)')
      .evaluateAll((all) => all.map((element) => parseFloat(getComputedStyle(element).fontSize)));
  const before = await sizes();

  await (await page.context().newCDPSession(page)).send('Page.setFontSizes', { fontSizes: { standard: 32 } });
  await page.waitForFunction(() => getComputedStyle(document.documentElement).fontSize === '32px');

  expect(before.length).toBeGreaterThan(30);
  expect(Math.min(...(await sizes()).map((size, index) => size / before[index]!))).toBeGreaterThan(1.7);
  await onEveryScreen(page, async () => {
    await expectReadable(page);
    await press(card(page, 'barb'));
    await expectReadable(page);
    await page.keyboard.press('Escape');
  });
}, 600_000);
