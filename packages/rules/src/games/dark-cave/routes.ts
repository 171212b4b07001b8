import { at } from '../../list.ts';
import type { Seat } from '../../seat.ts';
import type { Space } from '../../tunnels/index.ts';
import { dwarfsOn, groundOf, hasFeature, isFaceDown, openWaysFrom } from './cave.ts';
import type { Parts } from './parts.ts';
import { awaitedSeat } from './turn.ts';
import type { Board } from './types.ts';
import { creaturesOn, walkerSpace } from './walking.ts';

/** A way for the active dwarf, or for the creature on the move, to reach a space in this turn. */
export interface Route {
  readonly to: Space;
  /** Each space entered, in order: one `step` move each. */
  readonly steps: readonly Space[];
  /** What the dwarf pays on the way. A creature pays nothing. */
  readonly price: { readonly cards: number; readonly gold: number };
  /** Why nothing can be walked after it. */
  readonly ends: 'goal' | 'exit' | 'attack' | null;
  /** The creatures that attack at its end, and the dwarfs whom they attack. */
  readonly attackers: readonly string[];
  readonly victims: readonly Seat[];
}

// Gold is the score and a card is only a means, so a toll in cards is the lesser evil.
const costOf = ({ price }: Route): number => price.cards * 2 + price.gold * 3;

function extend(parts: Parts, board: Board, route: Route, to: Space): Route {
  const { seat, creature } = board.turn;
  const next: Route = { ...route, to, steps: [...route.steps, to] };
  if (creature !== null) {
    const victims = dwarfsOn(board, to);
    return victims.length > 0 ? { ...next, ends: 'attack', attackers: [creature], victims } : next;
  }
  if (isFaceDown(board, to)) return { ...next, ends: 'goal' };

  let { cards, gold } = route.price;
  for (const name of groundOf(board, to)?.features ?? []) {
    cards += parts.features.get(name)?.toll.cards ?? 0;
    gold += parts.features.get(name)?.toll.gold ?? 0;
  }
  const paid = { ...next, price: { cards, gold: Math.min(gold, at(board.dwarfs, seat).gold) } };
  if (hasFeature(board, to, 'exit')) return { ...paid, ends: 'exit' };
  const attackers = creaturesOn(board, parts, to);
  return attackers.length > 0 ? { ...paid, ends: 'attack', attackers, victims: [seat] } : paid;
}

/** The best route to each space in reach: the cheapest, and then the shortest. Cheapest first. */
export function routesIn(parts: Parts, board: Board, seat: Seat): Route[] {
  const { turn } = board;
  const start = walkerSpace(board);
  if (start === null || board.ending !== null || turn.attacks.length > 0 || seat !== awaitedSeat(board)) return [];

  const best = new Map<Space, Route>();
  let frontier: Route[] = [
    { to: start, steps: [], price: { cards: 0, gold: 0 }, ends: null, attackers: [], victims: [] },
  ];
  for (let depth = 0; depth < turn.steps; depth++) {
    const reached = new Map<Space, Route>();
    for (const route of frontier) {
      for (const { to } of openWaysFrom(board, route.to)) {
        if (turn.creature !== null && isFaceDown(board, to)) continue;
        const next = extend(parts, board, route, to);
        // Only a creature gains by coming back: it attacks the dwarfs with whom it stood.
        if (to === start && (turn.creature === null || next.ends === null)) continue;
        const known = best.get(to);
        if (known && costOf(known) <= costOf(next)) continue;
        best.set(to, next);
        reached.set(to, next);
      }
    }
    frontier = [...reached.values()].filter(({ ends }) => ends === null);
  }
  return [...best.values()].sort((a, b) => costOf(a) - costOf(b) || a.steps.length - b.steps.length);
}
