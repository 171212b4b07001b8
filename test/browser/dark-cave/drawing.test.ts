import { expect, test } from '@jest/globals';
import type { Page } from 'playwright-core';
import { button, endMatch, press, useSite } from '../support/index.ts';
import { countFramesAndTextures, expectStill, framesAtRest } from '../tunnels/frames.ts';
import { soloHands, rigged } from '../tunnels/rigged-site.ts';
import { nextStep, playBots, playTurns } from './turns.ts';

const site = useSite(rigged({ hands: soloHands(['NESW', 'NESW', 'NESW', 'NESW', 'NESW']), deck: ['EW', 'EW', 'EW'] }), {
  webGl: true,
});

/** How much of what the canvas shows is bright, as lit paths and dwarfs are and bare rock is not. */
async function brightShare(page: Page): Promise<number> {
  await page.evaluate(() => {
    for (const overlay of document.querySelectorAll<HTMLElement>('.tn-pins')) overlay.hidden = true;
  });
  const png = await page.locator('.viewport canvas').screenshot();
  return page.evaluate(async (base64) => {
    for (const overlay of document.querySelectorAll<HTMLElement>('.viewport > [hidden]')) overlay.hidden = false;
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${base64}` });
    await image.decode();
    const context = new OffscreenCanvas(100, 100).getContext('2d')!;
    context.drawImage(image, 0, 0, 100, 100);
    return (
      context.getImageData(0, 0, 100, 100).data.filter((red, index) => index % 4 === 0 && red > 150).length / 10_000
    );
  }, png.toString('base64'));
}

async function expectCaveDrawnBy(page: Page, renderer: 'webgl' | 'canvas'): Promise<void> {
  await page.locator(`.viewport canvas[data-renderer="${renderer}"][data-size]:not([data-lost])`).waitFor();
  // Art is decoded in the background, so the first frames may be bare.
  let share = 0;
  for (let looks = 0; looks < 100 && share < 0.01; looks++) share = await brightShare(page);
  expect(share).toBeGreaterThanOrEqual(0.01);
  expect(await page.locator('.viewport canvas').count()).toBe(1);
}

function loseContext(page: Page): Promise<void> {
  return page.locator('.viewport canvas').evaluate((canvas: HTMLCanvasElement) => {
    canvas.dataset['lost'] = '';
    canvas.getContext('webgl2')!.getExtension('WEBGL_lose_context')!.loseContext();
  });
}

test('a lost context is replaced, and after a second loss the game goes on without WebGL', async () => {
  const page = await site.open('phone');
  await playBots(page);
  await expectCaveDrawnBy(page, 'webgl');

  await loseContext(page);
  await expectCaveDrawnBy(page, 'webgl');
  expect(await playTurns(page, 1)).toBe(1);

  await loseContext(page);
  await expectCaveDrawnBy(page, 'canvas');
  expect(await playTurns(page, 1)).toBe(1);
});

test('with no WebGL at all, the cave is seen and played', async () => {
  const page = await site.open('phone', {
    before: () => {
      const { getContext } = Object.getOwnPropertyDescriptors(HTMLCanvasElement.prototype);
      HTMLCanvasElement.prototype.getContext = function (this: HTMLCanvasElement, ...args: [string]) {
        return args[0].includes('webgl') ? null : Reflect.apply(getContext.value!, this, args);
      } as HTMLCanvasElement['getContext'];
    },
  });
  await playBots(page);
  await expectCaveDrawnBy(page, 'canvas');
  expect(await playTurns(page, 2)).toBe(2);
});

test('after a turn with all its animation, a still table asks for no frame in five seconds', async () => {
  const page = await site.open('phone', { reducedMotion: 'no-preference', before: countFramesAndTextures });
  await playBots(page);
  await playTurns(page, 1);
  await expectStill(page);
});

test('a rematch frees the textures of the match before', async () => {
  const page = await site.open('phone', { before: countFramesAndTextures });
  const texturesAtRest = async (): Promise<number> => {
    await nextStep(page);
    await framesAtRest(page);
    return page.evaluate(() => window.texturesHeld.size);
  };
  await playBots(page);
  const atTheDeal = await texturesAtRest();
  await playTurns(page, 2);
  await page.locator('[aria-label="Show the whole cave"]').tap();
  expect(await texturesAtRest()).toBeGreaterThan(atTheDeal);

  await endMatch(page);
  await press(button(page, 'Rematch'));
  await page.locator('.tt-reveal').waitFor({ state: 'detached' });

  expect(await texturesAtRest()).toBe(atTheDeal);
});
