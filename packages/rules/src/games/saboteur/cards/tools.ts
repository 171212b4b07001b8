import type { Seat } from '../../../seat.ts';
import type { ActionCard } from '../edition.ts';
import { hasInFront } from '../play.ts';
import type { Board, Card, Tool } from '../types.ts';

export const TOOLS: readonly Tool[] = ['pick', 'lamp', 'cart'];

export function broken(tool: Tool): Card {
  return `break-${tool}`;
}

export function hasBrokenTool(board: Pick<Board, 'tools'>, seat: Seat): boolean {
  return TOOLS.some((tool) => hasInFront(board, seat, broken(tool)));
}

function breakCard(tool: Tool): ActionCard<'seat'> {
  return {
    name: broken(tool),
    aim: 'seat',
    objection(board, target, seat) {
      if (target.seat === seat) return 'own-seat';
      return hasInFront(board, target.seat, broken(tool)) ? 'already-broken' : undefined;
    },
    play: (play, { seat }) => play.addTool(seat, broken(tool)),
  };
}

function repairCard(tool: Tool): ActionCard<'seat'> {
  return {
    name: `repair-${tool}`,
    aim: 'seat',
    objection: (board, { seat }) => (hasInFront(board, seat, broken(tool)) ? undefined : 'not-broken'),
    play: (play, { seat }) => play.removeTool(seat, broken(tool)),
  };
}

/** Mends one of its two tools. */
function doubleRepairCard(tools: readonly [Tool, Tool]): ActionCard<'tool'> {
  return {
    name: `repair-${tools.join('-')}`,
    aim: 'tool',
    objection(board, { seat, tool }) {
      if (!tools.includes(tool)) return 'cannot-mend';
      return hasInFront(board, seat, broken(tool)) ? undefined : 'not-broken';
    },
    play: (play, { seat, tool }) => play.removeTool(seat, broken(tool)),
  };
}

export const toolCards: readonly ActionCard[] = [
  ...TOOLS.map(breakCard),
  ...TOOLS.map(repairCard),
  doubleRepairCard(['pick', 'lamp']),
  doubleRepairCard(['pick', 'cart']),
  doubleRepairCard(['lamp', 'cart']),
];
