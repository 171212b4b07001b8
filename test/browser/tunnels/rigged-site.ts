import { type Site, useSite } from '../support/index.ts';

type Position = Readonly<Record<string, unknown>> & { readonly hands: readonly unknown[] };

/** The real server and page, but every match starts from the position that has its seats, with seat 0 to play. */
export function useRiggedSite(...positions: readonly Position[]): Site {
  const rig = new URL('rigged-deal.mjs', import.meta.url);
  return useSite({ NODE_OPTIONS: `--import=${rig.href}`, GIVEN: JSON.stringify(positions) });
}

/** Bots without cards miss every turn, so seat 0 plays one turn after another. */
export function soloHands(hand: readonly string[], seats = 5): (readonly string[])[] {
  return [hand, ...Array.from({ length: seats - 1 }, () => [])];
}
