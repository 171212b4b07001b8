import { afterAll, afterEach, beforeAll, expect } from '@jest/globals';
import { Site } from './site.ts';

/** One site for a test file. A test fails on any console error, uncaught exception or request to another host. */
export function useSite(settings: Record<string, string> = {}): Site {
  const site = new Site(settings);
  beforeAll(() => site.start());
  afterEach(async () => {
    const faults = await site.clear();
    await site.start();
    expect(faults).toEqual([]);
  });
  afterAll(() => site.stop());
  return site;
}
