import { describe, expect, test } from '@jest/globals';
import type { Locator, Page } from 'playwright-core';
import { button, press } from '../support/index.ts';
import { card, confirm, lit, seatSays } from '../tunnels/controls.ts';
import { soloHands, useRiggedSite } from '../tunnels/rigged-site.ts';
import { nextStep, playBots } from './turns.ts';

const site = useRiggedSite({
  roles: ['blue', 'yellow-saboteur', 'yellow', 'blue', 'yellow'],
  goals: { '4,-4': 'exit', '-4,-4': 'hole', '-4,4': 'ladder', '4,4': 'vein' },
  tiles: { '1,0': 'NEW+hole', '2,0': 'EW', '-1,0': 'E-W+vein', '0,1': 'NS' },
  dwarfs: ['0,0', '2,0', '0,0', '0,0', '0,0'],
  tools: [['axe', 'axe'], [], [], [], []],
  hands: soloHands(['NES', 'peek', 'peek', 'rockfall', 'web']),
  deck: ['boots', 'axe', 'rat', 'lindworm', 'goblin', 'NS', 'EW', 'swap', 'NW', 'NW', 'NW', 'NW', 'NW', 'NW'],
});

const caveSays = (page: Page, words: string | RegExp): Locator =>
  page.getByRole('list', { name: 'The cave' }).getByRole('listitem').filter({ hasText: words });

async function choose(page: Page, key: string): Promise<void> {
  await press(lit(page, key));
  await confirm(page);
}

async function play(page: Page, name: string, key: string): Promise<void> {
  expect(await nextStep(page)).toBe('pick');
  await press(card(page, name));
  await choose(page, key);
}

async function deed(page: Page, label: string): Promise<void> {
  await press(button(page, label));
  await confirm(page);
}

describe.each([
  ['touch', 'phone', {}],
  ['mouse', 'laptop', { viewport: { width: 900, height: 640 } }],
] as const)('by %s', (_, device, size) => {
  test('every kind of card is played, and every deed done', async () => {
    const page = await site.open(device, { ...size });
    await playBots(page);

    await nextStep(page);
    await press(card(page, 'NES'));
    await press(lit(page, 'cell 0,-1'));
    await press(button(page, 'Turn the card'));
    await confirm(page);
    await caveSays(page, /\(1 north\). Open to the north, south,? and west/).waitFor({ state: 'attached' });
    await deed(page, 'End turn');

    await play(page, 'peek', 'cell 4,-4');
    await page.locator('[data-goal="4,-4"] [data-known="exit"]').waitFor();
    await deed(page, 'End turn');

    await play(page, 'peek', 'seat 1');
    await seatSays(page, 1, 'Yellow saboteur: works for Blue');
    await deed(page, 'End turn');

    await play(page, 'rockfall', 'cell 0,1');
    await caveSays(page, '(1 south)').waitFor({ state: 'detached' });
    await deed(page, 'End turn');

    await nextStep(page);
    await press(card(page, 'web'));
    await press(lit(page, 'cell 0,0'));
    await choose(page, 'edge 0,0 S');
    await choose(page, 'edge 0,0 S');
    await caveSays(page, 'A web of strength 1').waitFor({ state: 'attached' });
    await deed(page, 'End turn');

    await play(page, 'boots', 'seat 0');
    await page.getByText('Walk up to 4 steps').waitFor();
    await choose(page, 'space -1,0:W');
    await deed(page, 'Take gold');
    await seatSays(page, 0, '4 gold');
    await deed(page, 'End turn');

    await play(page, 'axe', 'seat 2');
    await seatSays(page, 2, 'Has: Axe');
    await deed(page, 'End turn');

    await play(page, 'rat', 'space 1,0');
    await deed(page, 'Halt');
    await choose(page, 'space 0,0');

    await play(page, 'goblin', 'space 1,0');
    await choose(page, 'space 2,0');
    await seatSays(page, 1, '2 gold');
    await deed(page, 'End turn');

    await play(page, 'lindworm', 'space 1,0');
    await choose(page, 'space 0,0');
    await deed(page, 'Use axe');
    await caveSays(page, 'Lindworm').waitFor({ state: 'detached' });
    await deed(page, 'End turn');

    await nextStep(page);
    await press(card(page, 'NS'));
    await press(button(page, 'Discard'));
    await press(card(page, 'EW'));
    await confirm(page);
    await seatSays(page, 0, '3 cards');
    await deed(page, 'End turn');

    await play(page, 'swap', 'seat 3');
    await page.getByText('No cards left').waitFor();
    await seatSays(page, 3, '4 cards');
    expect(await page.locator('[data-card]').count()).toBe(0);
  }, 300_000);
});
