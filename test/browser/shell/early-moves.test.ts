import { expect, test } from '@jest/globals';
import type { Locator, Page } from 'playwright-core';
import { card as cavernsCard, command, target } from '../caverns/turns.ts';
import { hex } from '../reactor/turns.ts';
import { cutLine, holdMoves, releaseMoves } from '../support/held-line.ts';
import { expectText, Friend, hostTable, press, startGame } from '../support/index.ts';
import { card, confirm, lit } from '../tunnels/controls.ts';
import { soloHands, useRiggedSite } from '../tunnels/rigged-site.ts';

const site = useRiggedSite(
  { factions: ['elves', 'dwarves'], hexes: ['2,8', '7,8'], facings: ['E', 'W'], hands: [['barb'], ['bulwark']] },
  { encounter: 'ogre', hands: [['jab', 'slash'], ['jab'], ['hew']] },
  { hands: soloHands(['EW', 'NS'], 4), deck: ['NW', 'NW'] },
);

interface Trial {
  readonly title: string;
  readonly seats: number;
  /** Chooses the move, short of confirming it. */
  choose(page: Page): Promise<void>;
  /** On the board once the move is shown. */
  effect(page: Page): Locator;
  /** How many cards leave the hand. */
  readonly spent: number;
}

async function aimPath(page: Page): Promise<void> {
  await press(card(page, 'EW'));
  await press(lit(page, 'cell 1,0'));
}

const SABOTEUR: Trial = {
  title: 'Saboteur',
  seats: 4,
  choose: aimPath,
  effect: (page) => page.getByRole('list', { name: 'The mine' }).getByText('(1 east)'),
  spent: 1,
};
const TRIALS: readonly Trial[] = [
  SABOTEUR,
  {
    ...SABOTEUR,
    title: 'The Dark Cave',
    effect: (page) => page.locator('[data-seat="0"][data-tip*="one card"]'),
  },
  {
    title: 'Sabotage Mission',
    seats: 2,
    choose: (page) => press(hex(page, '3,8')),
    effect: (page) => page.locator('.rx-board li', { hasText: '3,8' }),
    spent: 0,
  },
  {
    title: 'Caverns',
    seats: 3,
    async choose(page) {
      await press(cavernsCard(page, 'jab'));
      await command(page, 'confirm').and(page.locator(':enabled')).waitFor();
    },
    effect: (page) => target(page, 'blow 0'),
    spent: 1,
  },
];

async function sitDown({ title, seats }: Trial): Promise<{ page: Page; friend: Friend }> {
  const page = await site.open('laptop', { before: holdMoves });
  await press(page.getByRole('radio', { name: title, exact: true }));
  const code = await hostTable(page, 'Ada');
  const friends: Friend[] = [];
  for (const name of ['Bo', 'Cy', 'Di'].slice(0, seats - 1)) friends.push(await Friend.join(site, code, name));
  await startGame(page);
  return { page, friend: friends[0] };
}

const atRest = (page: Page): Promise<void> => page.locator('.frame-board > :not([data-busy])').waitFor();
const cardsHeld = (page: Page): Promise<number> => page.locator('[data-card]').count();
const told = (page: Page): Promise<string[]> => page.locator('.log li, .announcer p').allTextContents();

test.each(TRIALS)(
  'in $title a move shows before its answer, goes if it is refused, and stays if not',
  async (trial) => {
    const { page, friend } = await sitDown(trial);
    const effect = trial.effect(page);
    await trial.choose(page);
    const [cards, log] = [await cardsHeld(page), await told(page)];
    expect(await effect.count()).toBe(0);

    await confirm(page);
    await effect.waitFor({ state: 'attached' });
    expect([await cardsHeld(page), await told(page)]).toEqual([cards - trial.spent, log]);
    // Nothing can be chosen on a picture that the server has not confirmed.
    for (const key of ['1', 'Enter', 'Enter']) await page.keyboard.press(key);
    expect(await page.locator('[data-confirms], [data-lit], [data-card][aria-pressed="true"]').count()).toBe(0);

    await friend.connection.send({ type: 'pause', paused: true });
    expect(await releaseMoves(page)).toBe(1);
    await expectText(page.locator('.toast'), /paused/);
    await effect.waitFor({ state: 'detached' });
    expect(await cardsHeld(page)).toBe(cards);

    await friend.connection.send({ type: 'pause', paused: false });
    await page.locator('.tn-prompt[data-step], .rx-prompt[data-step], [data-asked]').waitFor();
    await trial.choose(page);
    await confirm(page);
    const shown = await effect.elementHandle();
    expect(await releaseMoves(page)).toBe(1);
    await atRest(page);
    expect(await shown!.evaluate((element) => element.isConnected)).toBe(true);
  },
);

test('a move is taken back when the line is lost, and is made once when the line is back', async () => {
  const { page } = await sitDown(SABOTEUR);
  const effect = SABOTEUR.effect(page);
  await SABOTEUR.choose(page);
  await confirm(page);
  await effect.waitFor({ state: 'attached' });

  await cutLine(page);
  await expectText(page, 'Your move will be sent again.');
  await effect.waitFor({ state: 'detached' });
  expect(await card(page, 'EW').count()).toBe(1);

  expect(await releaseMoves(page)).toBe(1);
  await effect.waitFor({ state: 'attached' });
  await page.locator('.announcer').getByText('laid a path').waitFor({ state: 'attached' });
  // Once in the log, and once for a screen reader.
  expect((await told(page)).filter((sentence) => sentence.includes('laid a path'))).toHaveLength(2);
});
