import { distinct } from '../../list.ts';
import {
  type Cell,
  clashes,
  demandsOn,
  type Edge,
  makeSpace,
  openEnds,
  parseShape,
  turned,
} from '../../tunnels/index.ts';
import { type Cave, isFaceDown } from './cave.ts';
import type { Play } from './play.ts';
import { refuse, type RefusalCode } from './refusals.ts';
import type { Refusal } from '../../refusal.ts';
import type { Card, Move } from './types.ts';

export function layRefusal(cave: Cave, shape: string, cell: Cell): Refusal<RefusalCode> | undefined {
  if (cave.tiles[cell] !== undefined || isFaceDown(cave, cell)) return refuse('cell-taken', { cell });
  const demands = demandsOn(cave.tiles, cell);
  const [edge] = clashes(parseShape(shape), demands);
  if (edge) return refuse('edge-mismatch', { cell, edge });
  return demands.some(({ open }) => open) ? undefined : refuse('no-path-to-join', { cell });
}

/** Every place and way up in which one of these path cards fits. */
export function layMoves(cave: Cave, cards: readonly Card[]): Move[] {
  if (cards.length === 0) return [];
  const shapes = distinct(cards.flatMap((card) => [card, turned(card)])).map(parseShape);
  return openEnds(cave.tiles).flatMap((cell) => {
    if (isFaceDown(cave, cell)) return [];
    const demands = demandsOn(cave.tiles, cell);
    return shapes
      .filter((shape) => clashes(shape, demands).length === 0)
      .map(({ text }): Move => ({ type: 'lay', shape: text, cell }));
  });
}

/** Puts a card face up on the table. */
export function placeTile(play: Play, cell: Cell, text: string): void {
  play.changeBoard({ tiles: { ...play.board.tiles, [cell]: text } });
  const shape = parseShape(text);
  shape.spaces.forEach(({ features }, index) => {
    for (const name of features) play.parts.features.get(name)?.appear(play, makeSpace(cell, shape, index));
  });
}

/** How a goal lies when a dwarf comes in by `edge`: joined to it, and then matching as many neighbours as it can. */
export function goalAsEntered(cave: Cave, cell: Cell, text: string, edge: Edge): string {
  const [upright, upsideDown] = [parseShape(text), parseShape(turned(text))];
  if (upright.open[edge] === undefined) return upsideDown.text;
  if (upsideDown.open[edge] === undefined) return upright.text;
  const demands = demandsOn(cave.tiles, cell);
  return clashes(upsideDown, demands).length < clashes(upright, demands).length ? upsideDown.text : upright.text;
}
