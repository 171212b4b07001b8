import * as z from 'zod';
import { seededChance } from '../../chance.ts';
import { InputError, parseInput, within } from '../../input-error.ts';
import { at, byText, without } from '../../list.ts';
import type { Seat } from '../../seat.ts';
import { byCell, type Cell, parseSpace, type Space, START } from '../../tunnels/index.ts';
import { cardSchema, roleSchema, shapeSchema } from './card-text.ts';
import { findSpace, isFaceDown } from './cave.ts';
import { dealFor } from './content.ts';
import { placeTile } from './laying.ts';
import type { Parts } from './parts.ts';
import { Play } from './play.ts';
import { clanOf } from './roles.ts';
import { isClanOut } from './score.ts';
import { spaceRefusal } from './targets.ts';
import { endGame, passTurn } from './turn.ts';
import type { Board, Card, Role, State } from './types.ts';

export const OUT = 'out';
const MOST_CARDS = 500;

/** A position as a scenario writes it. */
export interface Given {
  turn?: Seat;
  tiles?: Record<Cell, string>;
  goals?: Record<Cell, string>;
  roles?: Role[];
  hands?: Card[][];
  gold?: number[];
  tools?: Card[][];
  deck?: Card[];
  dwarfs?: string[];
}

/** Throws an `InputError`. */
export function readGiven(parts: Parts, { content, dwarfs }: Board, input: unknown): Given {
  const seats = dwarfs.length;
  const word = z.string().max(100).trim().toLowerCase();
  const perSeat = <Item>(item: z.ZodType<Item>): z.ZodType<Item[]> =>
    z.array(item).length(seats, `expected one entry for each of the ${seats} seats`);
  const cards = z.array(cardSchema(parts)).max(MOST_CARDS);
  const schema = z.strictObject({
    turn: z
      .int()
      .min(0)
      .max(seats - 1),
    tiles: byCell(shapeSchema(parts)),
    goals: byCell(word.pipe(z.enum(Object.keys(content.goals)))),
    roles: perSeat(roleSchema),
    hands: perSeat(cards),
    gold: perSeat(z.int().min(0).max(999)),
    tools: perSeat(z.array(word.pipe(z.enum(['boots', 'axe']))).max(MOST_CARDS)),
    deck: cards,
    dwarfs: perSeat(word),
  });
  return parseInput(schema.partial(), input);
}

/** Where a scenario's text puts a dwarf; `null` for out. Throws an `InputError`. */
export function readPlace(board: Board, text: string): Space | null {
  if (text === OUT) return null;
  const space = parseSpace(text);
  if (space === undefined) throw new InputError([], `expected a space such as "1,0" or "1,0:W", or "${OUT}"`);
  const found = findSpace(board, space);
  if (found === undefined) throw new InputError([], spaceRefusal(board, space)?.message ?? space);
  if (isFaceDown(board, found)) throw new InputError([], `the goal on ${found} is face down, so no dwarf stands on it`);
  return found;
}

function arrangeCave(play: Play, { goals, tiles = {} }: Given): void {
  if (goals) {
    if (START in goals) throw new InputError(['goals', START], 'the start card lies here');
    play.change({ goals });
    play.changeBoard({ goals: Object.fromEntries(Object.keys(goals).map((cell) => [cell, null])) });
  }
  for (const [cell, shape] of Object.entries(tiles)) {
    if (cell === START) throw new InputError(['tiles', cell], 'the start card lies here');
    if (cell in play.board.goals) throw new InputError(['tiles', cell], 'a goal lies here');
    placeTile(play, cell, shape);
  }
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
  const play = new Play(state, parts, seededChance(''));
  const aside = without(deal.roles, roles).slice(0, state.aside.length).sort(byText);
  play.change({ roles, aside, pile: deck });
  arrangeCave(play, given);
  for (const seat of roles.keys()) arrangeSeat(play, seat, given, deal.rolesShown);

  play.changeTurn({ number: 0, seat: turn });
  if (isClanOut(play.state)) endGame(play, 'clan-out');
  else passTurn(play, turn);
  return play.state;
}
