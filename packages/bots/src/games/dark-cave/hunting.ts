import { at, type Seat } from '@foolsgold/rules';
import { type CaveView, dwarfsOn, isFaceDown, type Move, routesFor, waysFrom } from '@foolsgold/rules/dark-cave';
import type { Space } from '@foolsgold/rules/tunnels';
import { best } from '../../best.ts';
import type { Outlook } from './outlook.ts';

/** What an attack costs one dwarf, in steps. */
export function harmOf({ view: { shared }, survey: { prices } }: Outlook, creature: string, seat: Seat): number {
  const { gold, paralysed } = at(shared.dwarfs, seat);
  if (creature === 'goblin') return gold > 0 ? prices.gold : 0;
  if (creature === 'lindworm') return paralysed ? 0 : 5;
  return at(shared.handSizes, seat) > 0 ? prices.card : 0;
}

/** What it is worth that a creature attacks these dwarfs. */
export type Appetite = (victims: readonly Seat[]) => number;

export function attackWorth(outlook: Outlook, creature: string, victims: readonly Seat[]): number {
  const { view, affinity } = outlook;
  // Its own skin counts double, so it never sets a creature on itself for an even trade.
  const weight = (seat: Seat): number => (seat === view.seat ? -2 : -at(affinity, seat));
  const worth = victims.reduce((sum, seat) => sum + weight(seat) * harmOf(outlook, creature, seat), 0);
  return victims.some((seat) => at(view.shared.dwarfs, seat).tools.includes('axe')) ? worth / 2 : worth;
}

/** The worth of the best attack that a creature could make from a space. */
export function huntWorth({ shared }: CaveView, creature: string, lair: Space, appetite: Appetite): number {
  const isSummoned = shared.creatures[creature] === undefined;
  if (isSummoned && dwarfsOn(shared, lair).length > 0) return appetite(dwarfsOn(shared, lair));

  const seen = new Set<Space>();
  let frontier = [lair];
  let most = 0;
  for (let steps = shared.content.steps[creature] ?? 0; steps > 0; steps--) {
    const ways = frontier.flatMap((space) => waysFrom(shared, space));
    frontier = [];
    for (const { to, web } of ways) {
      if (web !== null || seen.has(to) || isFaceDown(shared, to)) continue;
      seen.add(to);
      const victims = dwarfsOn(shared, to);
      if (victims.length === 0) frontier.push(to);
      else most = Math.max(most, appetite(victims));
    }
  }
  return most;
}

export function creatureMove(view: CaveView, appetite: Appetite): Move {
  const route = best(routesFor(view), ({ victims }) => (victims.length > 0 ? appetite(victims) : 0), 0);
  return route ? { type: 'step', space: at(route.steps, 0) } : { type: 'halt' };
}
