import { normalisePosition, tablePosition } from '../../tunnels/given.ts';
import { parseSpace } from '../../tunnels/index.ts';
import { findSpace } from './cave.ts';
import { type Given, OUT, readGiven } from './given.ts';
import type { Parts } from './parts.ts';
import type { State } from './types.ts';

export function positionOf({ board, goals, roles, hands, pile }: State): Record<string, unknown> {
  const { dwarfs } = board;
  return {
    turn: board.turn.seat,
    ...tablePosition(board),
    goals,
    roles,
    hands,
    gold: dwarfs.map(({ gold }) => gold),
    tools: dwarfs.map(({ tools }) => tools),
    deck: pile,
    dwarfs: dwarfs.map(({ space }) => space ?? OUT),
  };
}

export function normalise(parts: Parts, { board }: State, position: Record<string, unknown>): Record<string, unknown> {
  return normalisePosition(position, (input): Given => {
    const given = readGiven(parts, board, input);
    // A space that does not exist is a difference to report, and no fault of the file.
    return { ...given, dwarfs: given.dwarfs?.map((text) => findSpace(board, parseSpace(text) ?? text) ?? text) };
  });
}
