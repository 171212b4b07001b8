import { expect, test } from '@jest/globals';
import type { Page } from 'playwright-core';
import { darkCave, type Move, routesFor } from '../../../packages/rules/src/games/dark-cave/index.ts';
import { viewOf } from '../../../packages/rules/src/index.ts';
import { borderOf, EDGES, isOpen } from '../../../packages/rules/src/tunnels/index.ts';
import { addBots, expectAccessible, hostTable, press, startGame, tapsHere } from '../support/index.ts';
import { card, confirm, enter, lit } from '../tunnels/controls.ts';
import { lateCave, stateAfter } from '../tunnels/late-positions.ts';
import * as reach from '../tunnels/reaching.ts';
import { useRiggedSite } from '../tunnels/rigged-site.ts';
import { nextStep, playBots } from './turns.ts';

const POSITION = lateCave(['NESW', 'web', 'rockfall', 'lindworm', 'peek'], Array(14).fill('NW'));
const site = useRiggedSite(POSITION);

const viewAfter = (...moves: string[]) => viewOf(darkCave, stateAfter(darkCave, POSITION, moves), 0);

function keyOf(move: Move): string {
  if (move.type !== 'action') return move.type === 'lay' ? `cell ${move.cell}` : '';
  const { kind, ...place } = move.target;
  return `${kind} ${'edge' in place ? borderOf(place.cell, place.edge) : Object.values(place).join()}`;
}

/** By the rules, and not by the page. */
function targetsOf(name: string): string[] {
  const plays = (move: Move): boolean =>
    move.type === 'lay' ? name === 'NESW' : move.type === 'action' && move.card === name;
  return darkCave.moves(viewAfter()).filter(plays).map(keyOf);
}

function destinationsAfter(...moves: string[]): string[] {
  return routesFor(viewAfter(...moves), darkCave).map(({ to }) => `space ${to}`);
}

async function atFullTable(language: string): Promise<Page> {
  const page = await site.open('phone');
  await hostTable(page, 'Ada');
  await addBots(page, 7);
  await startGame(page);
  await reach.speak(page, language);
  return page;
}

async function expectPlayable(page: Page, name: string): Promise<void> {
  await press(card(page, name));
  await reach.expectReachable(page, targetsOf(name));
  await page.keyboard.press('Escape');
}

/** Each card is opened, and each side is previewed from the first card that has it. */
async function expectEveryWeb(page: Page): Promise<void> {
  const { tiles } = viewAfter().shared;
  const edges = new Set(targetsOf('web'));
  await press(card(page, 'web'));
  await reach.expectReadable(page);
  for (const left = new Set(Object.keys(tiles).map((cell) => `cell ${cell}`)); left.size > 0;) {
    const key = await reach.tapAnyOf(page, [...left]);
    const cell = key.slice('cell '.length);
    const sides = EDGES.filter((edge) => isOpen(tiles, cell, edge)).map((edge) => `edge ${borderOf(cell, edge)}`);
    await page.locator('.dc-host').waitFor();
    expect(await reach.litKeys(page)).toEqual(sides.toSorted());
    const fresh = sides.filter((side) => edges.delete(side));
    for (const side of fresh) {
      await reach.tapAnyOf(page, [side]);
      await lit(page, side).and(page.locator('[aria-pressed="true"]')).waitFor();
    }
    if (fresh.length > 0) await page.keyboard.press('Escape');
    await page.keyboard.press('Escape');
    left.delete(key);
  }
  expect([...edges]).toEqual([]);
  await page.keyboard.press('Escape');
}

test.each(reach.LANGUAGES)(
  'late in a game of eight, a finger reaches every legal target on every screen, and nothing is hidden (%s)',
  async (language) => {
    const page = await atFullTable(language);
    expect(targetsOf('web').length).toBeGreaterThan(39);

    await reach.onEveryScreen(page, async () => {
      await reach.expectReadable(page);
      await reach.expectToolsInShape(page);
      for (const name of ['NESW', 'rockfall', 'peek', 'lindworm']) await expectPlayable(page, name);
      if (await tapsHere(page)) await expectEveryWeb(page);
      expect(await reach.boardShare(page)).toBeGreaterThan(0.55);
    });

    await press(card(page, 'lindworm'));
    const hole = await reach.tapAnyOf(page, targetsOf('lindworm'));
    const summons = hole.replace('space', 'lindworm');
    await confirm(page);
    await page.locator('[data-step="creature"]').waitFor();
    await reach.onEveryScreen(page, () => reach.expectReachable(page, destinationsAfter(summons)));

    await press(page.locator('[data-command="halt"]'));
    await confirm(page);
    await page.locator('[data-step="walk"]').waitFor();
    await reach.onEveryScreen(page, () => reach.expectReachable(page, destinationsAfter(summons, 'halt')));
  },
  600_000,
);

test('the keys choose a card for a web and then its side, and Escape goes back', async () => {
  const page = await atFullTable('en');
  const focused = (): Promise<string | null | undefined> =>
    page.evaluate(() => document.activeElement?.getAttribute('data-lit'));
  await enter(page, '[data-card="web"]');
  await page.locator('[data-lit^="cell"]:focus').waitFor();
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await page.locator('[data-lit^="edge"]:focus').waitFor();
  await page.keyboard.press('Escape');
  await page.locator('[data-lit^="cell"]:focus').waitFor();

  await lit(page, 'cell 0,0').press('Enter');
  await page.locator('[data-lit^="edge"]:focus').waitFor();
  await page.keyboard.press('ArrowDown');
  expect(await focused()).toBe('edge 0,0 S');
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await page.getByText('Spin the web here?').waitFor();
  await page.keyboard.press('Enter');

  await page.getByText('A web of strength 2').first().waitFor({ state: 'attached' });
  expect(await nextStep(page)).toBe('walk');
});

test('the usual table of five fits upright phones of every width', async () => {
  const page = await site.open('phone');
  await playBots(page);
  await nextStep(page);
  for (const width of [320, 360, 375, 390, 412, 430, 450]) {
    await page.setViewportSize({ width, height: 2 * width });
    await reach.expectReadable(page);
    expect(await reach.boardShare(page)).toBeGreaterThan(0.5);
  }
});

test("the text follows the browser's font size, and the board survives it doubled", async () => {
  const page = await atFullTable('de');
  await reach.expectLargeTextToFit(page, () => expectPlayable(page, 'lindworm'));
}, 300_000);
