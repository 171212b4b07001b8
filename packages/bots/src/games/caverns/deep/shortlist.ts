import { heroAt, type Hidden, type Move, pending, type Shared } from '@foolsgold/rules/caverns';

/** A Critical Miss is aimed at a hero for its own harm only when they are this weak. */
const FRAIL = 20;

function hasPoint(board: Shared, me: number, { card, aim }: Hidden): boolean {
  const aimed = board.stack.filter(({ id }) => aim.blows?.includes(id));
  const isMine = aimed.some(({ seat }) => seat === me);
  if (card === 'jostle') return !isMine;
  if (card === 'mixed-signals') return isMine;
  if (card !== 'trip' && card !== 'critical-miss') return true;
  return aimed.some(({ seat, kills, target, damage }) => {
    if (kills || isMine) return kills;
    const leadsToKill = damage > 0 && pending(board).some((blow) => blow.kills && blow.target === target);
    return leadsToKill || (card === 'critical-miss' && heroAt(board, seat).life <= FRAIL);
  });
}

/** The answers in a window that are worth a trial. There is time for only a few worlds, so each one left out helps. */
export function shortlist(board: Shared, me: number, moves: readonly Move[]): Move[] {
  return moves.filter(
    (move) => move.type === 'pass' || move.type === 'use' || (move.type === 'play' && hasPoint(board, me, move)),
  );
}
