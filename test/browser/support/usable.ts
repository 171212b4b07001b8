import type { Page } from 'playwright-core';
import { expectAccessible } from './accessible.ts';
import { expectFitting } from './fitting.ts';

export async function expectUsable(page: Page): Promise<void> {
  await expectAccessible(page);
  await expectFitting(page);
}
