import type { Library } from '@foolsgold/rules/mod-host';

/** What a bot may import besides what any mod may. No page has these, and no page runs such a bot. */
export const BOT_LIBRARY: Library = {
  '@foolsgold/bots': () => import('./index.ts'),
  '@foolsgold/rules/games': () => import('@foolsgold/rules/games'),
  '@foolsgold/rules/reactor': () => import('@foolsgold/rules/reactor'),
};
