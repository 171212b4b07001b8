import { expect, test } from '@jest/globals';
import type { Page } from 'playwright-core';
import { addBots, atEnding, button, Friend, hostTable, press, startGame, useSite } from '../support/index.ts';
import { expectUncovered } from '../support/uncovered.ts';

const site = useSite();

/** A phone and a laptop with the browser's font doubled, and the same two at a zoom of 200%. */
const ENLARGED = [
  { width: 360, height: 640, font: 32 },
  { width: 1280, height: 720, font: 32 },
  { width: 180, height: 320, font: 16 },
  { width: 640, height: 300, font: 16 },
];

async function fontSetter(page: Page): Promise<(standard: number) => Promise<void>> {
  const session = await page.context().newCDPSession(page);
  return async (standard) => {
    await session.send('Page.setFontSizes', { fontSizes: { standard } });
    await page.waitForFunction((size) => getComputedStyle(document.body).fontSize === `${size}px`, standard);
  };
}

test('enlarged either way, no control or number of the shell is covered or cut, and Chat stays in the bar', async () => {
  const page = await site.open('laptop');
  const setFont = await fontSetter(page);
  async function check(inBar: string[]): Promise<void> {
    for (const { font, ...size } of ENLARGED) {
      await page.setViewportSize(size);
      await setFont(font);
      for (const name of inBar) await button(page, name).waitFor();
      await expectUncovered(page, { except: '.frame-board' });
      const spilling = await page
        .locator('html, .frame-bar, .scroller-body')
        .evaluateAll((boxes) =>
          boxes
            .filter(
              (box) =>
                box.scrollWidth > box.clientWidth + 1 ||
                (box.matches('.frame-bar') && box.scrollHeight > box.clientHeight + 1),
            )
            .map((box) => box.className || box.localName),
        );
      expect({ size, spilling }).toEqual({ size, spilling: [] });
    }
    await page.setViewportSize({ width: 1440, height: 900 });
    await setFont(16);
  }

  await page.getByRole('radiogroup').waitFor();
  await check([]);
  const friend = await Friend.join(site, await hostTable(page, 'Ada'), 'Bo');
  await addBots(page, 1);
  await press(page.getByRole('radio', { name: '5 min' }));
  await check(['Menu', 'Chat']);
  await startGame(page);
  await check(['Menu', 'Log', 'Chat']);
  await friend.connection.send({ type: 'vote-stop', stop: true });
  await press(button(page, 'Agree'));
  await atEnding(page);
  await check(['Menu', 'Log', 'Chat']);
}, 240_000);
