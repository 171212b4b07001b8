import { afterAll, afterEach, beforeAll, expect } from '@jest/globals';
import { Site } from './site.ts';

/** Without a graphics card every pixel costs time. The layout, which is in CSS pixels, stays the same. */
const PIXEL_RATIO = 0.5;

/**
 * One site for a test file. A test fails on any console error, uncaught exception or request to another host.
 * WebGL is slow too, so the picture is painted only in a file that asks for it, as one file of each game does.
 */
export function useSite(settings: Record<string, string> = {}, { webGl = false, notifications = false } = {}): Site {
  const site = new Site(settings, { pixelRatio: PIXEL_RATIO, webGl, paints: webGl, notifications });
  beforeAll(() => site.start());
  afterEach(async () => {
    const faults = await site.clear();
    await site.start();
    expect(faults).toEqual([]);
  });
  afterAll(() => site.stop());
  return site;
}
