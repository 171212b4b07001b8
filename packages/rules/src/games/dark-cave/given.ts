import * as z from 'zod';
import { seededChance } from '../../chance.ts';
import { InputError, parseInput, within } from '../../input-error.ts';
import { at, byText, without } from '../../list.ts';
import type { Seat } from '../../seat.ts';
import { checkCells, givenKeys, perSeat, type TunnelGiven, wordSchema } from '../../tunnels/given.ts';
import { faceDown } from '../../tunnels/goals.ts';
import { parseSpace, type Space } from '../../tunnels/index.ts';
import { findSpace, isFaceDown } from './cave.ts';
import { dealFor } from './content.ts';
import { placeTile } from './laying.ts';
import type { Parts, Play } from './parts.ts';
import { CavePlay } from './play.ts';
import { clanOf, ROLES } from './roles.ts';
import { isClanOut } from './score.ts';
import { spaceRefusal } from './targets.ts';
import { endGame, passTurn } from './turn.ts';
import type { Board, Role, State } from './types.ts';

export const OUT = 'out';

/** A position as a scenario writes it. */
export interface Given extends TunnelGiven<Role> {
  dwarfs?: string[];
}

/** Throws an `InputError`. */
export function readGiven(parts: Parts, { content, dwarfs }: Board, input: unknown): Given {
  const keys = givenKeys(parts, dwarfs.length, {
    goals: Object.keys(content.goals),
    roles: ROLES,
    tools: ['boots', 'axe', ...parts.added.keys()],
  });
  return parseInput(z.strictObject({ ...keys, dwarfs: perSeat(dwarfs.length, wordSchema) }).partial(), input);
}

/** Where a scenario's text puts a dwarf; `null` for out. Throws an `InputError`. */
function readPlace(board: Board, text: string): Space | null {
  if (text === OUT) return null;
  const space = parseSpace(text);
  if (space === undefined) throw new InputError([], `expected a space such as "1,0" or "1,0:W", or "${OUT}"`);
  const found = findSpace(board, space);
  if (found === undefined) throw new InputError([], spaceRefusal(board, space)?.message ?? space);
  if (isFaceDown(board, found)) throw new InputError([], `the goal on ${found} is face down, so no dwarf stands on it`);
  return found;
}

function arrangeCave(play: Play, { goals = play.state.goals, tiles = {} }: Given): void {
  checkCells(goals, tiles);
  play.change({ goals });
  play.changeBoard({ goals: faceDown(goals) });
  for (const [cell, shape] of Object.entries(tiles)) placeTile(play, cell, shape);
}

function arrangeSeat(play: Play, seat: Seat, given: Given, shown: boolean): void {
  const role = at(play.state.roles, seat);
  const { space: start, gold, tools } = play.dwarf(seat);
  const place = given.dwarfs?.[seat];
  const space = place === undefined ? start : within(['dwarfs', seat], () => readPlace(play.board, place));
  play.changeDwarf(seat, {
    clan: clanOf(role),
    role: shown || space === null ? role : null,
    space,
    gold: given.gold?.[seat] ?? gold,
    tools: given.tools?.[seat] ?? tools,
  });
  play.setHand(seat, given.hands?.[seat] ?? play.hand(seat));
  if (space === null) play.changeBoard({ escaped: [...play.board.escaped, seat] });
}

export function arrange(parts: Parts, state: State, input: unknown): State {
  const given = readGiven(parts, state.board, input);
  const { roles = state.roles, deck = state.pile, turn = 0 } = given;
  const deal = dealFor(state.board.content, roles.length);
  // Beginning a turn leaves nothing to chance.
  const play = new CavePlay(state, parts, seededChance(''));
  const aside = without(deal.roles, roles).slice(0, state.aside.length).sort(byText);
  play.change({ roles, aside, pile: deck });
  arrangeCave(play, given);
  for (const seat of roles.keys()) arrangeSeat(play, seat, given, deal.rolesShown);

  play.changeTurn({ number: 0, seat: turn });
  if (isClanOut(play.state)) endGame(play, 'clan-out');
  else passTurn(play, turn);
  return play.state;
}
