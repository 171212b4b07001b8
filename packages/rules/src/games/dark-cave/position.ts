import { byText } from '../../list.ts';
import { parseCell, parseSpace, START } from '../../tunnels/index.ts';
import { findSpace } from './cave.ts';
import { OUT, readGiven } from './given.ts';
import type { Parts } from './parts.ts';
import type { State } from './types.ts';

export function positionOf({ board, goals, roles, hands, pile }: State): Record<string, unknown> {
  const { dwarfs, tiles } = board;
  return {
    turn: board.turn.seat,
    tiles: Object.fromEntries(Object.entries(tiles).filter(([cell]) => cell !== START && !(cell in goals))),
    goals,
    roles,
    hands,
    gold: dwarfs.map(({ gold }) => gold),
    tools: dwarfs.map(({ tools }) => tools),
    deck: pile,
    dwarfs: dwarfs.map(({ space }) => space ?? OUT),
    revealed: Object.keys(goals).filter((cell) => board.goals[cell] !== null),
  };
}

export function normalise(parts: Parts, { board }: State, position: Record<string, unknown>): Record<string, unknown> {
  const { revealed, ...rest } = position;
  const given = readGiven(parts, board, rest);
  const sorted = (lists?: string[][]): string[][] | undefined => lists?.map((list) => list.toSorted(byText));
  const spelled = {
    ...given,
    hands: sorted(given.hands),
    tools: sorted(given.tools),
    // A space that does not exist is a difference to report, and no fault of the file.
    dwarfs: given.dwarfs?.map((text) => findSpace(board, parseSpace(text) ?? text) ?? text),
    revealed: Array.isArray(revealed)
      ? revealed.map((cell) => parseCell(String(cell)) ?? String(cell)).sort(byText)
      : revealed,
  };
  return Object.fromEntries(Object.entries(spelled).filter(([, value]) => value !== undefined));
}
