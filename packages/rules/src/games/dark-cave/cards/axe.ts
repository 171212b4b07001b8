import { giveTool } from '../dwarf.ts';
import type { ActionCard } from '../parts.ts';

/** Lies in front of a seat until it cuts a web or drives off a creature. A seat may have several. */
export const axe: ActionCard<'seat'> = {
  name: 'axe',
  aims: ['seat'],
  objection: ({ escaped }, { seat }) => (escaped.includes(seat) ? 'seat-is-out' : undefined),
  play(play, { seat }) {
    giveTool(play, seat, 'axe');
    play.changeTurn({ freshAxe: seat });
  },
};
