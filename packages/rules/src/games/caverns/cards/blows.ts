import type { Seat } from '../../../index.ts';
import { inForce, type Parts, pending, type Run } from '../kit.ts';
import type { Action, Aim, Blow, Shared } from '../types.ts';

export const aimAt = ({ id }: Blow): Aim => ({ blows: [id] });

export function aimedAt({ board }: Run, { aim }: Action): Blow[] {
  return board.stack.filter(({ id }) => aim.blows?.includes(id));
}

export function foilable(board: Shared, _: Seat, parts: Parts): Aim[] {
  return pending(board)
    .filter((blow) => !inForce(parts, board).some(([hooks, holder]) => hooks.wards?.(blow, holder)))
    .map(aimAt);
}

export function mark(run: Run, blows: readonly Blow[], card: string): void {
  for (const { id, marks } of blows) run.changeBlow(id, { marks: [...marks, card] });
}
