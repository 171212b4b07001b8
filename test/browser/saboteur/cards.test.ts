import { expect, test } from '@jest/globals';
import type { Locator, Page } from 'playwright-core';
import { button, expectAccessible, expectText, press } from '../support/index.ts';
import { card, confirm, lit, middleOf, seatSays } from '../tunnels/controls.ts';
import { soloHands, useRiggedSite } from '../tunnels/rigged-site.ts';
import { nextStep, play, playBots } from './turns.ts';

const site = useRiggedSite({
  roles: ['blue', 'saboteur', 'geologist', 'green', 'boss'],
  goals: { '8,-2': 'stone-ne', '8,0': 'gold', '8,2': 'stone-nw' },
  tiles: { '1,0': 'EW', '2,0': 'EW+greendoor', '3,0': 'NESW+crystal', '4,0': 'EW', '5,0': 'E/W', '6,0': 'EW' },
  tools: [[], [], ['break-pick', 'break-lamp', 'break-cart'], ['theft', 'trap'], []],
  hands: soloHands(['NES', 'map', 'inspect', 'hats', 'repair-pick-lamp', 'rockfall']),
  deck: [
    'break-cart',
    'repair-cart',
    'trap',
    'free',
    'handsoff',
    'theft',
    'hats',
    'NW',
    'NW',
    'NW',
    'EW',
    'EW',
    'swap',
  ],
});

const mineSays = (page: Page, words: string | RegExp): Locator =>
  page.getByRole('list', { name: 'The mine' }).getByRole('listitem').filter({ hasText: words });
const lacks = (page: Page, seat: number, words: string): Promise<void> =>
  page.locator(`[data-seat="${seat}"]:not([data-tip*="${words}"])`).waitFor();

test('every kind of card is played by touch, and the round is explained', async () => {
  const page = await site.open('phone');
  await playBots(page, 'Saboteur 2');
  await expectText(page, 'Your role: Blue digger');

  await nextStep(page);
  await press(card(page, 'NES'));
  const [start, goal] = [await middleOf(lit(page, 'cell 0,1')), await middleOf(page.locator('[data-goal="8,0"]'))];
  await page.touchscreen.tap(start.x + ((goal.x - start.x) * 7) / 8, goal.y);
  await expectText(page, 'must join a tunnel that is linked to the start.');
  await press(lit(page, 'cell 0,1'));
  await press(button(page, 'Turn the card'));
  await expectAccessible(page);
  await confirm(page);
  await mineSays(page, /\(1 south\). Open to the north, south,? and west/).waitFor({ state: 'attached' });

  await play(page, 'map', 'cell 8,0');
  await press(button(page, 'No gold here'));
  await page.locator('[data-goal="8,0"]:has([data-known="gold"]) [data-says="not-gold"]').waitFor();

  await play(page, 'inspect', 'seat 1');
  await seatSays(page, 1, 'You have seen the role: Saboteur');
  // With the focus in it, what was seen stays for as long as the check takes.
  await button(page, 'Boss').focus();
  await expectAccessible(page);
  await press(button(page, 'Boss'));
  await page.locator('[data-seat="1"] [data-says="boss"]').waitFor();
  await play(page, 'hats', 'seat 1');
  await page.locator('[data-seat="1"] [data-how="outdated"]').waitFor();

  await nextStep(page);
  await press(card(page, 'repair-pick-lamp'));
  await press(page.locator('[data-seat="4"]'));
  await expectText(page, 'does not have that tool broken');
  await press(lit(page, 'seat 2'));
  await press(button(page, 'Instead: Lamp'));
  await confirm(page);
  await seatSays(page, 2, 'Has: Broken pick and Broken cart.');
  await play(page, 'repair-cart', 'seat 2');
  await seatSays(page, 2, 'Has: Broken pick.');
  await play(page, 'break-cart', 'seat 4');
  await seatSays(page, 4, 'Broken cart');
  await play(page, 'trap', 'seat 1');
  await seatSays(page, 1, 'Trap');
  await play(page, 'free', 'seat 3');
  await lacks(page, 3, 'Trap');
  await play(page, 'handsoff', 'seat 3');
  await lacks(page, 3, 'Theft');
  await nextStep(page);
  await press(card(page, 'theft'));
  await confirm(page);
  await seatSays(page, 0, 'Theft');

  await nextStep(page);
  await press(button(page, 'Discard'));
  for (const spare of await page.locator('[data-card="NW"]').all()) await press(spare);
  await expectText(page, 'Discard 3 cards?');
  await confirm(page);

  await play(page, 'rockfall', 'cell 5,0');
  await play(page, 'EW', 'cell 5,0');
  await play(page, 'EW', 'cell 7,0');
  expect(await nextStep(page)).toBe('steal');
  await press(lit(page, 'seat 3'));
  await confirm(page);

  expect(await nextStep(page)).toBe('summary');
  const summary = await page.locator('.sb-interval').innerText();
  for (const words of ['stole 1 gold', 'A green door barred every way', 'One crystal', 'Trapped', 'You get 1 gold']) {
    expect(summary).toContain(words);
  }
  expect(summary).toMatch(/\+1\s+\(0 earned, 1 stolen\)/);
  expect(await page.locator('[data-figure="gold"]').getAttribute('data-tip')).toContain('anyone can know the totals');
  await expectAccessible(page);
  await press(page.locator('.sb-interval .button.primary'));
  await page.locator('.sb-briefing').waitFor();
  expect(await page.locator('[data-known], [data-how]').count()).toBe(0);
  for (const about of ['[data-goal="8,0"]', '[data-seat="1"]']) {
    expect(await page.locator(about).getAttribute('data-tip')).not.toContain('Stranger');
  }
  await press(button(page, /Show the earlier rounds/));
  await expectText(page, 'Round 1: gold!');
}, 300_000);

test('by mouse, cards are dragged to a preview, a new hat is announced, and the role can be hidden', async () => {
  const page = await site.open('laptop', { viewport: { width: 1100, height: 640 } });
  await playBots(page, 'Saboteur 2');
  const drag = async (name: string, key: string): Promise<void> => {
    await nextStep(page);
    await card(page, name).hover();
    await page.mouse.down();
    await page.mouse.move(450, 300, { steps: 3 });
    await lit(page, key).hover();
    await page.mouse.up();
  };

  await drag('NES', 'cell 0,-1');
  await expectText(page, 'Lay it here?');
  await drag('hats', 'seat 0');
  await confirm(page);
  await expectText(page, 'New hat! You are now');

  const role = await page.locator('.sb-role b').innerText();
  await press(button(page, /Hide your role/));
  await expectText(page, 'Tap to see your role');
  for (const part of ['.sb-board', '.log']) expect(await page.locator(part).innerText()).not.toContain(role);
  await expectAccessible(page);
});

test('the keys play a card from the deal on, with no click on the board', async () => {
  const page = await site.open('laptop');
  await playBots(page, 'Saboteur 2');
  await nextStep(page);
  const place = (
    await page.locator('[data-card]').evaluateAll((cards) => cards.map(({ dataset }) => dataset['card']))
  ).indexOf('map');
  for (const key of [String(place + 1), 'Enter']) await page.keyboard.press(key);
  expect(await page.locator('.tn-prompt-text').innerText()).toMatch(/^Look at the \w+ goal\?/);
  await button(page, 'Cancel').waitFor();
  await page.keyboard.press('Enter');
  await card(page, 'map').waitFor({ state: 'detached' });
  // A player who gave no name is told once what the log calls them.
  await expectText(page, 'You play as “Stranger”.');
  await expectText(page.locator('.log'), /^Stranger looked at the \w+ goal\.$/);
});
