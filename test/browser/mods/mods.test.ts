import { appendFileSync, cpSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import type { Page } from 'playwright-core';
import * as caverns from '../caverns/turns.ts';
import { nextStep } from '../dark-cave/turns.ts';
import {
  addBots,
  atBoard,
  atEnding,
  button,
  endMatch,
  expectAccessible,
  expectFitting,
  expectText,
  hostTable,
  press,
  setPace,
  startGame,
  useSite,
} from '../support/index.ts';
import { ASKING, card, confirm, lit, seatSays } from '../tunnels/controls.ts';
import { rigged, soloHands } from '../tunnels/rigged-site.ts';

const MARKUP = '<img src=x onerror=alert(1)>';
const home = mkdtempSync(join(tmpdir(), 'foolsgold-mods-'));
const folder = join(home, 'mods');
afterAll(() => rmSync(home, { recursive: true }));

function rewrite(file: string, change: (text: string) => string): void {
  writeFileSync(join(folder, file), change(readFileSync(join(folder, file), 'utf8')));
}

cpSync(new URL('../../../examples/mods', import.meta.url), folder, { recursive: true });
// Its picture would fetch from another host and run a script, were it ever more than an image.
rewrite('lower-deeps/bat.svg', (svg) =>
  svg.replace('<g ', '<script>alert(1)</script><image href="http://127.0.0.1:1/"/><g '),
);
rewrite('dirty-tricks/switcheroo.ts', (card) => card.replace(/title: .*/, "title: 'Zauberspiegel',"));
writeFileSync(join(folder, 'miser.yaml'), `title: "${MARKUP}"\nparent: dark-cave\ncontent: { gold: 1 }\n`);
rewrite('powder-keg/rules.ts', (rules) => rules.replace('pick: chance.below(seats)', 'pick: 0'));
// The same game as a bare export: no scene, no words and no bot.
cpSync(join(folder, 'powder-keg'), join(folder, 'bare'), {
  recursive: true,
  filter: (file) => !file.endsWith('scene.ts'),
});
writeFileSync(
  join(folder, 'bare/mod.ts'),
  "import { game } from './rules.ts';\nexport default { ...game, id: 'bare' };\n",
);

const site = useSite(
  {
    MODS_DIR: folder,
    ...rigged(
      {
        tiles: { '1,0': 'NEW+hole', '2,0': 'EW' },
        dwarfs: ['0,0', '2,0', '0,0'],
        hands: [['NS+runes', 'bat', 'pickpocket', 'NW'], [], []],
        deck: ['NW', 'NW', 'NW', 'NW'],
      },
      {
        tiles: { '1,0': 'EW', '2,0': 'EW', '3,0': 'EW' },
        hands: soloHands(['dynamite', 'switcheroo', 'NS']),
        deck: ['NW', 'NW', 'NW', 'NW'],
      },
      { encounter: 'toad', hands: [['harpoon', 'jab'], ['jab'], ['jab'], ['jab'], ['jab'], ['jab']] },
    ),
  },
  { webGl: true },
);

async function play(page: Page, name: string | null, key: string): Promise<void> {
  await nextStep(page);
  if (name) await press(card(page, name));
  await press(lit(page, key));
  await confirm(page);
}

async function endTurn(page: Page): Promise<void> {
  await nextStep(page);
  await press(page.locator('.tn-buttons button').last());
  await confirm(page);
}

async function restart(page: Page, change: () => void): Promise<void> {
  await site.server.kill();
  change();
  await site.server.start();
  await page.evaluate(() => dispatchEvent(new Event('online')));
}

test('a host combines mods, their cards are played, and the match waits for a mod that has gone and outlives an edit', async () => {
  const page = await site.open('phone');
  await hostTable(page, 'Ada');
  const mod = (name: string) => page.getByRole('switch', { name: new RegExp(`^${name}`) });
  await press(mod('<img'));
  await expectText(mod('Short Shift'), `Does not go with ${MARKUP}.`);
  for (const name of ['Short Shift', 'Lower Deeps']) {
    await press(mod(name));
    await mod(name).and(page.locator('[aria-checked=true]')).waitFor();
  }
  expect(await mod('<img').isChecked()).toBe(false);
  await expectAccessible(page);
  await expectFitting(page);
  await addBots(page, 2);
  await startGame(page);

  await nextStep(page);
  await press(card(page, 'pickpocket'));
  await lit(page, 'seat 2').waitFor();
  expect(await page.locator('[data-lit]').count()).toBe(1);
  await press(page.locator('[data-seat="1"]'));
  await expectText(page, /You cannot reach the pockets of/);
  await play(page, null, 'seat 2');
  await seatSays(page, 0, '3 gold');
  await endTurn(page);

  await play(page, 'bat', 'space 1,0');
  await expectText(page, 'Move the Bat up to 5 steps');
  await play(page, null, 'space 2,0');
  await endTurn(page);

  site.tolerate(/Failed to load resource|WebSocket/);
  await restart(page, () => renameSync(join(folder, 'lower-deeps'), join(home, 'away')));
  await expectText(page, 'This match needs a mod that the server lacks: lower-deeps.');
  await restart(page, () => renameSync(join(home, 'away'), join(folder, 'lower-deeps')));

  await play(page, 'NS+runes', 'cell 0,1');
  await play(page, null, 'space 0,1');
  await press(button(page, 'Log'));
  for (const line of [/played Pickpocket on/, /The bat snatched/, /read the runes/, /Only you saw it: the goal/]) {
    await expectText(page.getByRole('dialog'), line);
  }
  await press(button(page, 'Close'));
  await press(button(page, 'Rules'));
  await expectText(page.getByRole('dialog'), 'Take 1 gold from a dwarf on your card');
  await press(button(page, 'Close'));
  await endMatch(page);

  // With four seats the deal is not rigged, so the page can replay it by the mods' rules.
  await press(button(page, 'Lobby'));
  await addBots(page, 1);
  await startGame(page);
  const fetched = page.waitForRequest(/api\/matches/);
  await endMatch(page);
  await page.locator('.fairness.verified').waitFor();

  const match = (await fetched).url();
  await restart(page, () => appendFileSync(join(folder, 'lower-deeps/bat.ts'), '// changed\n'));
  await page.goto(`${site.server.url}#/r/${match.split('/').at(-1)}`);
  await page.reload();
  await page.locator('.tn-hand').waitFor();
  expect(await page.getByText('A mod has changed').count()).toBe(0);
});

test("a mod's cards are played in Saboteur", async () => {
  const page = await site.open('phone');
  await press(page.getByRole('radio', { name: 'Saboteur', exact: true }));
  await hostTable(page, 'Ada');
  await press(page.getByRole('switch', { name: /^Dirty Tricks/ }));
  await addBots(page, 4);
  await startGame(page);

  await page.locator(ASKING).waitFor();
  const name = card(page, 'switcheroo').locator('.tn-card-name');
  expect(await name.evaluate((band) => band.scrollWidth - band.clientWidth)).toBe(0);
  await press(card(page, 'dynamite'));
  await press(lit(page, 'cell 2,0'));
  await expectText(page, 'Play Dynamite here?');
  expect(await page.locator('[data-lit]').count()).toBe(3);
  await confirm(page);
  await seatSays(page, 0, 'Broken lamp');

  await page.locator(ASKING).waitFor();
  await press(card(page, 'switcheroo'));
  await press(lit(page, 'seat 3'));
  await confirm(page);
  await seatSays(page, 3, 'Broken lamp');
  await press(button(page, 'Log'));
  for (const line of [/played Dynamite at/, /The blast broke the lamp of/, /played Zauberspiegel on/]) {
    await expectText(page.getByRole('dialog'), line);
  }
});

/** Makes the first move on offer until the game is over. From inside the page, since buttons come and go with the bots. */
async function playOut(page: Page): Promise<void> {
  await page.waitForFunction(
    () => {
      document.querySelector<HTMLElement>('.pl-moves button[aria-disabled=false]:not([data-command=cancel])')?.click();
      return document.querySelector('.pl-reveal');
    },
    undefined,
    { polling: 50 },
  );
  await atEnding(page);
  await page.locator('.fairness.verified').waitFor();
}

test("a mod's own game is played in its own scene, to its end and its replay", async () => {
  const page = await site.open('laptop');
  await press(page.getByRole('radio', { name: 'Powder Keg' }));
  await hostTable(page, 'Ada');
  await press(page.getByRole('radio', { name: '5', exact: true }));
  await addBots(page, 3);
  await startGame(page);
  await setPace(page, 'Instantly');
  await press(button(page, '0 gold'));
  await press(button(page, 'Confirm'));
  await expectText(page, 'Whose heap do you dig in?');

  const canvas = page.locator('.pl-canvas canvas');
  await expectAccessible(page);
  const { width, height } = (await canvas.boundingBox())!;
  await canvas.click({ position: { x: width * 0.7, y: height * 0.7 } });
  await expectText(page.getByRole('group', { name: 'Log' }), /digs at/);
  await playOut(page);
  await press(page.getByRole('link', { name: /Replay/ }));
  await canvas.waitFor();
});

test('a bare game is playable at once in the plain view, and plays on after an edit', async () => {
  const page = await site.open('phone');
  await press(page.getByRole('radio', { name: 'bare' }));
  await press(button(page, 'Play against bots'));
  await atBoard(page);
  await expectText(page, 'Only you see');
  await button(page, 'Say 5').waitFor();
  await expectAccessible(page);
  // By the new script the page would deal other heaps, and could not verify the match.
  site.tolerate(/Failed to load resource|WebSocket/);
  await restart(page, () => rewrite('bare/rules.ts', (rules) => rules.replace('rounds + 1', 'rounds + 2')));
  await page.reload();
  await atBoard(page);
  await setPace(page, 'Instantly');
  await playOut(page);
});

test('a mod’s creature and card are named, drawn and explained in Caverns', async () => {
  const page = await site.open('phone');
  await caverns.hostCaverns(page);
  const bog = page.getByRole('switch', { name: /^Bog Hole/ });
  await press(bog);
  await bog.and(page.locator('[aria-checked=true]')).waitFor();
  await addBots(page, 5);
  await startGame(page);

  await expectText(page, 'Bog Toad');
  await press(caverns.card(page, 'harpoon'));
  await expectText(page, 'The creature that it hits does not attack you this round.');
  const picture = caverns.card(page, 'harpoon').locator(`img[src*="${encodeURIComponent('<image ')}"]`);
  await picture.waitFor();
  expect(await picture.count()).toBe(1);
});
