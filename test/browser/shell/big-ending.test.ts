import { expect, test } from '@jest/globals';
import { expectAccessible, expectText, Friend, useSite } from '../support/index.ts';

const site = useSite();

test.each([
  ['dark-cave', 7, 40],
  ['saboteur-2', 11, 40],
  ['caverns', 5, 0],
  ['reactor', 2, 0],
])(
  "a big screen shows the whole of a full table's ending in %s, as nobody scrolls a TV",
  async (game, bots, claims) => {
    const host = await Friend.host(site, 'W'.repeat(20), game, bots);
    const { connection } = host;
    await connection.send({ type: 'start' });
    await host.until(({ match }) => match);
    for (const claim of host.possibleClaims.slice(0, claims)) await connection.send({ type: 'claim', claim });
    await connection.send({ type: 'vote-stop', stop: true });

    const page = await site.open('laptop', { at: `#/t/${connection.snapshot!.table.code}/screen` });
    await expectText(page, 'Replays correctly');
    for (const [width, height] of [
      [1280, 720],
      [960, 540],
      [1920, 1080],
    ] as const) {
      await page.setViewportSize({ width, height });
      const { spill, zoom } = await page.locator('.ending .scroller-body').evaluate(async (body) => {
        await document.fonts.ready;
        for (let frames = 0; frames < 3; frames++) await new Promise(requestAnimationFrame);
        const spills = [body.scrollHeight - body.clientHeight, body.scrollWidth - body.clientWidth];
        return { spill: Math.max(...spills), zoom: body.querySelector('.ending-reveal')!.currentCSSZoom };
      });
      expect({ width, spill, isLarge: zoom >= height / 1200 }).toEqual({ width, spill: 0, isLarge: true });
      expect((await page.locator('.testimony .stamp').filter({ visible: true }).count()) > 0).toBe(claims > 0);
    }
    await expectAccessible(page);
  },
);
