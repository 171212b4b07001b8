import { expect, test } from '@jest/globals';
import type { Page } from 'playwright-core';
import { DEVICES } from '../support/chromium.ts';
import {
  addBots,
  button,
  codeOf,
  expectAccessible,
  expectFitting,
  expectText,
  hostTable,
  press,
  startGame,
} from '../support/index.ts';
import { confirm, lit, card, seatSays } from '../tunnels/controls.ts';
import { useRiggedSite } from '../tunnels/rigged-site.ts';
import { chooseGame, nextStep, play } from './turns.ts';

const EVERYTHING = ['break-pick', 'break-lamp', 'break-cart', 'trap', 'theft'];
const others = <Value>(value: Value): Value[] => Array.from({ length: 11 }, () => value);

const site = useRiggedSite({
  roles: ['blue', ...others('geologist')],
  tools: [['break-pick', 'trap'], ...others(EVERYTHING)],
  hands: [['inspect', 'NS', 'EW', 'map', 'swap', 'repair-pick-lamp'], ...others([])],
  deck: ['NW', 'NW', 'NW'],
});

/** Every control of the board is whole, in sight and clear of the others, and no part spills out of its box. */
async function expectTidy(page: Page): Promise<void> {
  const look = (): string[] => {
    const controls = [...document.querySelectorAll('.tn-seat, .sb-status button, .tn-dock button, [data-goal]')]
      .filter((control) => control.checkVisibility())
      .map((control) => ({ control, box: control.getBoundingClientRect() }));
    const spills = (inner: DOMRect, outer: DOMRect): boolean =>
      inner.left < outer.left - 1 ||
      inner.right > outer.right + 1 ||
      inner.top < outer.top - 1 ||
      inner.bottom > outer.bottom + 1;
    const faults = controls.flatMap(({ control, box }, index) => {
      const overlaps = controls
        .slice(index + 1)
        .some(
          ({ box: other }) =>
            Math.min(box.right, other.right) - Math.max(box.left, other.left) > 1 &&
            Math.min(box.bottom, other.bottom) - Math.max(box.top, other.top) > 1,
        );
      const isGoal = control.matches('[data-goal]');
      const isSmall = !isGoal && Math.min(box.width, box.height) < 43.5;
      const isCut = spills(box, control.closest('.viewport, .tn-seats, .tn-board')!.getBoundingClientRect());
      const parts = [...control.querySelectorAll('.tn-seat-badges > *, .tn-seat-talk > *, small')];
      const leaks = parts.some((part) => spills(part.getBoundingClientRect(), box));
      return overlaps || isSmall || isCut || leaks
        ? [`${JSON.stringify({ overlaps, isSmall, isCut, leaks })} ${control.textContent}`]
        : [];
    });
    const [text, bar] = ['.tn-prompt-text', '.tn-prompt'].map((part) =>
      document.querySelector(part)!.getBoundingClientRect(),
    );
    return spills(text!, bar!) ? [...faults, 'the prompt spills'] : faults;
  };
  // The camera follows a new size a frame later.
  let faults = await page.evaluate(look);
  for (let looks = 0; looks < 50 && faults.length > 0; looks++)
    faults = await page.waitForTimeout(100).then(() => page.evaluate(look));
  expect(faults).toEqual([]);
}

async function expectTidyAtEverySize(page: Page): Promise<void> {
  for (const { viewport } of [DEVICES.sideways, DEVICES.laptop, DEVICES.phone]) {
    await page.setViewportSize(viewport);
    await expectTidy(page);
  }
}

test('twelve seats, each with all that can lie in front of it, fit every screen in both languages', async () => {
  const page = await site.open('phone');
  await hostTable(page, 'Ada');
  await chooseGame(page, 'Saboteur 2');
  await expectText(page, '1 of 12');
  await addBots(page, 11);
  await expectFitting(page);
  await expectAccessible(page);
  await startGame(page);

  await play(page, 'inspect', 'seat 7');
  await press(button(page, 'Saboteur'));
  await page.locator('[data-seat="7"] .tn-claim').waitFor();
  await nextStep(page);
  await expectTidyAtEverySize(page);
  await expectAccessible(page);

  const screen = await site.open('laptop', { at: `#/t/${codeOf(page)}/screen` });
  await screen.locator('.sb-board[data-big]').waitFor();
  expect(await screen.locator('.tn-hand, .sb-role, .tn-side, [data-known]').count()).toBe(0);
  await expectTidy(screen);
  await expectAccessible(screen);
  await screen.close();

  await page.evaluate(() => localStorage.setItem('foolsgold/1/language', '"de"'));
  await page.reload();
  await expectText(page, 'Gefangen: keine Wege.');
  await expectTidyAtEverySize(page);

  await press(button(page, 'Freikaufen'));
  for (const name of ['NS', 'EW']) await press(card(page, name));
  await press(button(page, 'Stattdessen: Falle'));
  await confirm(page);
  await seatSays(page, 0, 'Hat: Kaputte Hacke.');

  await nextStep(page);
  await press(card(page, 'swap'));
  await press(lit(page, 'seat 11'));
  await expectTidy(page);
  await confirm(page);
  await expectText(page, 'Keine Karten mehr');
}, 300_000);
