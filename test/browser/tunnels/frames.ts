import { expect } from '@jest/globals';
import type { Page } from 'playwright-core';

declare global {
  interface Window {
    framesAsked: number;
    texturesHeld: Set<WebGLTexture>;
  }
}

/** Waits until no frame has been asked for in two seconds, and says how many were in all. */
export async function framesAtRest(page: Page): Promise<number> {
  for (let last = -1; ; await page.waitForTimeout(2000)) {
    const now = await page.evaluate(() => window.framesAsked);
    if (now === last) return now;
    last = now;
  }
}

export function countFramesAndTextures(): void {
  const ask = requestAnimationFrame.bind(window);
  window.framesAsked = 0;
  window.requestAnimationFrame = (callback) => ((window.framesAsked += 1), ask(callback));
  const held = (window.texturesHeld = new Set());
  const gl = WebGL2RenderingContext.prototype;
  const { createTexture, deleteTexture } = Object.getOwnPropertyDescriptors(gl);
  gl.createTexture = function () {
    const texture = createTexture.value!.call(this);
    held.add(texture);
    return texture;
  };
  gl.deleteTexture = function (texture) {
    held.delete(texture!);
    deleteTexture.value!.call(this, texture);
  };
}

/** For a page that was opened with `countFramesAndTextures`. */
export async function expectStill(page: Page): Promise<void> {
  const frames = await framesAtRest(page);

  await page.waitForTimeout(5000);

  expect(frames).toBeGreaterThan(0);
  expect(await page.evaluate(() => window.framesAsked)).toBe(frames);
  expect(
    await page.evaluate(() => document.getAnimations().filter(({ playState }) => playState === 'running').length),
  ).toBe(0);
}
