import { expect } from '@jest/globals';
import type { Page } from 'playwright-core';
import { caverns, type Move, type Shared } from '../../../packages/rules/src/games/caverns/index.ts';
import { expectUncovered, SCREENS, tapsHere } from '../support/index.ts';
import { expectRoomy } from './roomy.ts';

/** Runs in the page: scrolls to a control as a person could, and says where it is once a finger would meet it. */
function spotOf(selector: string): { x: number; y: number } | undefined {
  const control = document.querySelector(selector);
  control?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  const box = control?.getBoundingClientRect();
  const spot = box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  return spot && control!.contains(document.elementFromPoint(spot.x, spot.y)) ? spot : undefined;
}

export async function tap(page: Page, selector: string): Promise<void> {
  const spot =
    (await page.evaluate(spotOf, selector)) ??
    (await page
      .waitForFunction(spotOf, selector, { polling: 20 })
      .then((found) => found.jsonValue())
      .catch(() => Promise.reject(new Error(`No finger reaches ${selector}.`))));
  await page.touchscreen.tap(spot!.x, spot!.y);
}

/** The controls that a move is made with, in order, short of its confirmation. A lie has none here: the test of the fog tells one. */
function controlsOf(move: Move): string[] {
  if (move.type === 'shield') return ['[data-command="shield"]'];
  if (move.type === 'choose') return [`[data-option="${move.option}"]`];
  if (move.type === 'discard') return [`[data-card="${move.card}"]`];
  if (!('aim' in move) || 'as' in move) return [];
  // An item that names nobody is used on oneself.
  const { creature, seat = move.type === 'use' ? 0 : undefined, item, blows = [] } = move.aim;
  const targets = [
    ...Object.entries({ creature, seat, item }).flatMap(([need, value]) =>
      value === undefined ? [] : `${need} ${value}`,
    ),
    ...blows.map((blow) => `blow ${blow}`),
  ];
  const source =
    move.type === 'challenge'
      ? '[data-command="challenge"]'
      : `[data-${move.type === 'use' ? 'item' : 'card'}="${move.card}"]`;
  return [source, ...targets.map((target) => `[data-target="${target}"]`)];
}

/** As few of the legal moves as use every control that any of them does. */
async function tour(page: Page, shared: Shared): Promise<string[][]> {
  const hand = await page.locator('[data-card]').evaluateAll((cards) => cards.map(({ dataset }) => dataset['card']!));
  const all = caverns.moves({ seat: 0, shared, own: { hand, set: {}, choice: null } }).map(controlsOf);
  const unseen = new Set(all.flat());
  const chosen: string[][] = [];
  while (unseen.size > 0) {
    const worth = (controls: string[]): number => controls.filter((control) => unseen.has(control)).length;
    const best = all.reduce((a, b) => (worth(b) > worth(a) ? b : a));
    for (const control of best) unseen.delete(control);
    chosen.push(best);
  }
  return chosen;
}

/** Runs in the page. A target that goes without saying is marked already, and a lone item to steal has no button. */
function isYetToTap(selector: string): boolean {
  const control = document.querySelector(selector);
  return control ? control.ariaPressed !== 'true' : !selector.includes('"item ');
}

/** Runs in the page. A button that starts a move, or names an item, has given way to what came next. */
function isPreviewed(selectors: string[]): boolean {
  const isLeftOut = (selector: string): boolean =>
    document.querySelector(selector)?.matches(':not([aria-pressed="true"])') ?? false;
  return document.querySelector('[data-confirms]') !== null && !selectors.some(isLeftOut);
}

export async function expectClear(page: Page): Promise<void> {
  await expectUncovered(page, { within: '.cv-board' });
  await expectRoomy(page);
}

/**
 * On each screen nothing is covered or cut. Where `tapsHere`, every card, item, answer and target of a legal move is tapped and
 * leads to a confirmation. Returns how many controls that is.
 */
export async function expectAllInReach(page: Page, shared: Shared): Promise<number> {
  const moves = await tour(page, shared);
  for (const screen of SCREENS) {
    await page.setViewportSize(screen);
    await expectClear(page);
    for (const controls of (await tapsHere(page)) ? moves : moves.slice(0, 1)) {
      for (const control of controls) if (await page.evaluate(isYetToTap, control)) await tap(page, control);
      expect(await page.evaluate(isPreviewed, controls)).toBe(true);
      if (controls === moves[0]) await expectClear(page);
      await page.keyboard.press('Escape');
    }
  }
  return new Set(moves.flat()).size;
}
