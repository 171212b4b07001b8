import { borderOf } from '../../../tunnels/index.ts';
import type { ActionCard } from '../parts.ts';

const STRENGTH = 2;

/** Bars a join or an open end. It drops by one at each of its owner's upkeeps. */
export const web: ActionCard<'edge'> = {
  name: 'web',
  aims: ['edge'],
  objection: ({ webs }, { cell, edge }) => (webs[borderOf(cell, edge)] ? 'web-already-there' : undefined),
  play(play, { cell, edge }, seat) {
    const border = borderOf(cell, edge);
    play.changeBoard({ webs: { ...play.board.webs, [border]: { owner: seat, strength: STRENGTH } } });
    play.tell({ type: 'web', how: 'spun', seat, border, strength: STRENGTH });
  },
};
