import {
  type Card,
  type CaveView,
  darkCave,
  groundOf,
  type Move,
  refusalOf,
  type Route,
  routesFor,
  type Target,
} from '@foolsgold/rules/dark-cave';
import { borderOf, cardOfShape, cellOf, type Space } from '@foolsgold/rules/tunnels';
import { edition } from '../edition.ts';

/** What one confirmation sends. */
export interface Plan {
  readonly moves: readonly Move[];
  readonly route?: Route;
}

/** A place that is lit, and the ways to use it: two for a path card that fits either way up. */
export interface Lit {
  readonly key: string;
  readonly place: Target;
  readonly plans: readonly [Plan, ...Plan[]];
}

export function keyOf(place: Target): string {
  if (place.kind === 'seat') return `seat ${place.seat}`;
  if (place.kind === 'edge') return `edge ${borderOf(place.cell, place.edge)}`;
  return place.kind === 'cell' ? `cell ${place.cell}` : `space ${place.space}`;
}

export function textsOf({ moves }: Plan): string[] {
  return moves.map((move) => darkCave.makeMove(move));
}

/** The card that a move plays face up. */
export function cardPlayedBy(move: Move): Card | undefined {
  if (move.type === 'lay') return cardOfShape(move.shape);
  return move.type === 'action' ? move.card : undefined;
}

function placeOf(move: Move): Target | undefined {
  if (move.type === 'lay') return { kind: 'cell', cell: move.cell };
  if (move.type === 'cut') return { kind: 'edge', cell: move.cell, edge: move.edge };
  return move.type === 'action' ? move.target : undefined;
}

/** Gathers moves by the place that they aim at. */
export function litByMoves(moves: readonly Move[]): Lit[] {
  const lit = new Map<string, Lit>();
  for (const move of moves) {
    const place = placeOf(move);
    if (!place) continue;
    const key = keyOf(place);
    const plan = { moves: [move] };
    const known = lit.get(key);
    lit.set(key, { key, place, plans: known ? [...known.plans, plan] : [plan] });
  }
  return [...lit.values()];
}

/** Whether the dwarf could take gold or cut a web if it stood there. */
function hasBusinessOn(view: CaveView, space: Space): boolean {
  const dwarfs = view.shared.dwarfs.map((dwarf, seat) => (seat === view.seat ? { ...dwarf, space } : dwarf));
  const there = { ...view, shared: { ...view.shared, dwarfs } };
  const cuts = groundOf(view.shared, space)?.edges.map((edge): Move => ({ type: 'cut', cell: cellOf(space), edge }));
  return [{ type: 'take' } as const, ...(cuts ?? [])].some((move) => !refusalOf(there, move));
}

/**
 * What follows a route's steps. A route that stops short closes the walk too, since any space
 * further on was on offer. After a goal, the exit or an attack, what is legal is not yet known.
 */
function closing(view: CaveView, route: Route): Move[] {
  const { creature, steps } = view.shared.turn;
  if (route.ends !== null) return [];
  if (creature !== null) return route.steps.length < steps ? [{ type: 'halt' }] : [];
  return hasBusinessOn(view, route.to) ? [] : [{ type: 'end' }];
}

export function litByRoutes(view: CaveView): Lit[] {
  return routesFor(view, edition.rules).map((route) => {
    const place: Target = { kind: 'space', space: route.to };
    const steps = route.steps.map((space): Move => ({ type: 'step', space }));
    return { key: keyOf(place), place, plans: [{ moves: [...steps, ...closing(view, route)], route }] };
  });
}
