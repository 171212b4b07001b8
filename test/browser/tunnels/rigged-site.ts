import { bundled } from '../../bundled.ts';
import { type Site, useSite } from '../support/index.ts';

type Position = Readonly<Record<string, unknown>> & { readonly hands: readonly unknown[] };

/** Settings with which every match starts from the position that has its seats, with seat 0 to play. */
export function rigged(...positions: readonly Position[]): Record<string, string> {
  return { NODE_OPTIONS: `--import=${bundled('rigged-deal').href}`, GIVEN: JSON.stringify(positions) };
}

/** The real server and page, rigged. */
export function useRiggedSite(...positions: readonly Position[]): Site {
  return useSite(rigged(...positions));
}

/** Bots without cards miss every turn, so seat 0 plays one turn after another. */
export function soloHands(hand: readonly string[], seats = 5): (readonly string[])[] {
  return [hand, ...Array.from({ length: seats - 1 }, () => [])];
}
