import { type Site, useSite } from '../support/index.ts';

/** The real server and page, but every match of five seats starts from this position, with seat 0 to play. */
export function useRiggedSite(given: object): Site {
  const rig = new URL('rigged-deal.mjs', import.meta.url);
  return useSite({ NODE_OPTIONS: `--import=${rig.href}`, GIVEN: JSON.stringify(given) });
}

/** Bots without cards miss every turn, so seat 0 plays one turn after another. */
export function soloHands(hand: readonly string[]): (readonly string[])[] {
  return [hand, [], [], [], []];
}
