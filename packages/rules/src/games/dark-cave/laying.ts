import { type Cell, makeSpace, parseShape } from '../../tunnels/index.ts';
import type { Play } from './parts.ts';

/** Puts a card face up on the table. It needs no link to the start or to a dwarf. */
export function placeTile(play: Play, cell: Cell, text: string): void {
  play.changeBoard({ tiles: { ...play.board.tiles, [cell]: text } });
  const shape = parseShape(text);
  shape.spaces.forEach(({ features }, index) => {
    for (const name of features) play.parts.features.get(name)?.appear(play, makeSpace(cell, shape, index));
  });
}
