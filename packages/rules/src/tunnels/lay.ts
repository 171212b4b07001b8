import { distinct } from '../list.ts';
import type { Card } from './cards.ts';
import { clashes, demandsOn, openEnds, type Tiles } from './fit.ts';
import type { GoalTable } from './goals.ts';
import type { Cell } from './grid.ts';
import { parseShape, turned } from './shape.ts';

export interface Lay {
  readonly type: 'lay';
  /** As it will lie. */
  readonly shape: string;
  readonly cell: Cell;
}

/** Every place and way up in which one of these path cards matches its neighbours and continues a path. */
export function fittingLays(tiles: Tiles, goals: GoalTable['goals'], cards: readonly Card[]): Lay[] {
  if (cards.length === 0) return [];
  const shapes = distinct(cards.flatMap((card) => [card, turned(card)])).map(parseShape);
  return openEnds(tiles).flatMap((cell) => {
    if (cell in goals) return [];
    const demands = demandsOn(tiles, cell);
    return shapes
      .filter((shape) => clashes(shape, demands).length === 0)
      .map(({ text }): Lay => ({ type: 'lay', shape: text, cell }));
  });
}
