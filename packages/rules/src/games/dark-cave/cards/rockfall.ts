import { omit } from '../../../list.ts';
import { borderOf, cellOf, EDGES, isJoin, isOpen, type Space } from '../../../tunnels/index.ts';
import { unremovable } from '../../../tunnels/refusals.ts';
import type { ActionCard } from '../parts.ts';
import { weakenWeb } from '../webs.ts';

/** Removes a laid card with its gold and the webs on its open ends. A web on a join stays with the other card. */
export const rockfall: ActionCard<'cell'> = {
  name: 'rockfall',
  aims: ['cell'],
  objection(board, { cell }) {
    const isThere = ({ space }: { space: Space | null }): boolean => space !== null && cellOf(space) === cell;
    const isOccupied = board.dwarfs.some(isThere) || Object.values(board.creatures).some(isThere);
    return unremovable(board, cell) ?? (isOccupied ? 'card-occupied' : undefined);
  },
  play(play, { cell }, seat) {
    const { tiles, veins } = play.board;
    play.changeBoard({ tiles: omit(tiles, cell), veins: veins.filter((vein) => cellOf(vein) !== cell) });
    play.tell({ type: 'collapsed', cell, shape: tiles[cell] ?? '' });
    for (const edge of EDGES) {
      if (isOpen(tiles, cell, edge) && !isJoin(tiles, cell, edge)) weakenWeb(play, borderOf(cell, edge), 'fell', seat);
    }
  },
};
