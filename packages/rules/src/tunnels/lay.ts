import { rememberedFor } from '../remembered.ts';
import type { Card } from './cards.ts';
import { fits, openEnds, type Tiles } from './fit.ts';
import type { GoalTable } from './goals.ts';
import type { Cell } from './grid.ts';
import { parseShape, turned } from './shape.ts';

export interface Lay {
  readonly type: 'lay';
  /** As it will lie. */
  readonly shape: string;
  readonly cell: Cell;
}

const frontierOf = rememberedFor(openEnds);

/** Every place and way up in which one of these path cards matches its neighbours and continues a path. */
export function fittingLays(tiles: Tiles, goals: GoalTable['goals'], cards: readonly Card[]): Lay[] {
  if (cards.length === 0) return [];
  const texts = new Set<string>();
  for (const card of cards) texts.add(card).add(turned(card));
  const shapes = [...texts].map(parseShape);
  const lays: Lay[] = [];
  const goalCells = Object.keys(goals);
  for (const [cell, demands] of frontierOf(tiles)) {
    if (goalCells.includes(cell)) continue;
    for (const shape of shapes) if (fits(shape, demands)) lays.push({ type: 'lay', shape: shape.text, cell });
  }
  return lays;
}
