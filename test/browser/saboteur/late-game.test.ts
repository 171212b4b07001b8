import { describe, expect, test } from '@jest/globals';
import type { Page } from 'playwright-core';
import { saboteur2 } from '../../../packages/rules/src/games/saboteur-2/index.ts';
import { saboteur } from '../../../packages/rules/src/games/saboteur/index.ts';
import { viewOf } from '../../../packages/rules/src/index.ts';
import { addBots, hostTable, press, startGame } from '../support/index.ts';
import { card, confirm } from '../tunnels/controls.ts';
import { lateMine, stateAfter } from '../tunnels/late-positions.ts';
import * as reach from '../tunnels/reaching.ts';
import { useRiggedSite } from '../tunnels/rigged-site.ts';
import { chooseGame } from './turns.ts';

const BROKEN = ['break-pick', 'break-lamp', 'break-cart'];
const HAND = ['NESW', 'rockfall', 'map', 'repair-pick-lamp'];
const FIRST = {
  title: 'Saboteur',
  game: saboteur,
  position: lateMine('fenced', 10, HAND, BROKEN),
  sight: 'map',
} as const;
const SECOND = {
  title: 'Saboteur 2',
  game: saboteur2,
  position: lateMine('sprawling', 12, [...HAND, 'swap', 'inspect'], [...BROKEN, 'trap', 'theft']),
  sight: 'inspect',
} as const;

/** Phones whose browser takes much of their height. */
const LOW_PHONES = [
  { width: 375, height: 553 },
  { width: 320, height: 500 },
];

const site = useRiggedSite(FIRST.position, SECOND.position);

describe.each([FIRST, SECOND])('late in a round of $title at a full table', ({ title, game, position, sight }) => {
  /** By the rules, and not by the page. */
  function targetsOf(name: string): string[] {
    return game.moves(viewOf(game, stateAfter(game, position, []), 0)).flatMap((move) => {
      if (move.type === 'lay') return name === 'NESW' ? [`cell ${move.cell}`] : [];
      if (move.type !== 'action' || move.card !== name) return [];
      const { target } = move;
      return 'cell' in target ? [`cell ${target.cell}`] : 'seat' in target ? [`seat ${target.seat}`] : [];
    });
  }

  async function atFullTable(language: string): Promise<Page> {
    const page = await site.open('phone');
    await hostTable(page, 'Ada');
    await chooseGame(page, title);
    await page.getByRole('radio', { name: title, exact: true, checked: true }).waitFor();
    await addBots(page, position.hands.length - 1);
    await startGame(page);
    await reach.speak(page, language);
    return page;
  }

  async function expectPlayable(page: Page, name: string): Promise<void> {
    await press(card(page, name));
    await reach.expectReachable(page, targetsOf(name));
    await page.keyboard.press('Escape');
  }

  /** The note lies clear of the mine, which is all in sight, and shows all its words. */
  async function expectNoteBesideMine(page: Page): Promise<void> {
    await reach.expectReadable(page);
    const [mine, note, words] = await Promise.all(
      ['.viewport', '.tn-whisper', '.tn-whisper p'].map(async (part) => (await page.locator(part).boundingBox())!),
    );
    expect(note!.y).toBeGreaterThanOrEqual(mine!.y + mine!.height - 0.5);
    expect(words!.y).toBeGreaterThanOrEqual(note!.y);
    expect(words!.y + words!.height).toBeLessThanOrEqual(note!.y + note!.height);
    expect(mine!.height).toBeGreaterThan(page.viewportSize()!.height * 0.28);
  }

  test.each(reach.LANGUAGES)(
    'a finger reaches every legal target on every screen, and nothing is hidden (%s)',
    async (language) => {
      const page = await atFullTable(language);
      expect(targetsOf('NESW').length + targetsOf('rockfall').length).toBeGreaterThan(20);

      await reach.onEveryScreen(page, async () => {
        await reach.expectReadable(page);
        await reach.expectToolsInShape(page);
        for (const name of HAND) await expectPlayable(page, name);
        expect(await reach.boardShare(page)).toBeGreaterThan(0.5);
      });
      await page.setViewportSize(LOW_PHONES[0]!);
      await reach.expectReadable(page);
      expect(await reach.boardShare(page)).toBeGreaterThan(0.5);

      await press(card(page, sight));
      await reach.tapAnyOf(page, targetsOf(sight));
      await confirm(page);
      // With the focus in it, the note stays for as long as the test takes.
      await page.locator('.sb-finding button').first().focus();
      await reach.onEveryScreen(page, () => expectNoteBesideMine(page));
      for (const phone of LOW_PHONES) {
        await page.setViewportSize(phone);
        await expectNoteBesideMine(page);
      }
    },
    600_000,
  );

  test("the text follows the browser's font size, and the board survives it doubled", async () => {
    const page = await atFullTable('de');
    await reach.expectLargeTextToFit(page, () => expectPlayable(page, 'map'));
  }, 300_000);
});
