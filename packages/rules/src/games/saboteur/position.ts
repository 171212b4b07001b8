import * as z from 'zod';
import { seededChance } from '../../chance.ts';
import { InputError, parseInput, quotedOrNot } from '../../input-error.ts';
import { at, distinct, without } from '../../list.ts';
import { cardsOf } from '../../tunnels/cards.ts';
import { drawTiles } from '../../tunnels/drawing.ts';
import { checkCells, givenKeys, tablePosition, type TunnelGiven } from '../../tunnels/given.ts';
import { faceDown } from '../../tunnels/goals.ts';
import { dealFor } from './deal.ts';
import type { Edition, Play } from './edition.ts';
import { goldIn, hasInFront, MinePlay, roleOf } from './play.ts';
import { awaitedSeat, passTurn } from './round.ts';
import type { Board, Role, State } from './types.ts';

interface Given extends TunnelGiven<Role> {
  nuggets?: number[];
}

/** Throws an `InputError`. */
export function readGiven(edition: Edition, { content, tools }: Board, input: unknown): Given {
  const keys = givenKeys(edition, tools.length, { ...edition, goals: Object.keys(content.goals) });
  const nuggets = z.array(quotedOrNot(z.int().min(1).max(99))).max(500);
  return parseInput(z.strictObject({ ...keys, nuggets }).partial(), input);
}

function arrangeRoles(play: Play, roles: readonly Role[]): void {
  const { state } = play;
  const box = cardsOf(dealFor(state.board.content, roles.length).roles);
  const spareRoles = play.chance.shuffle(without(box, roles)).slice(0, state.spareRoles.length);
  play.change({ roles: roles.map((role) => [role]), spareRoles });
}

export function arrange(edition: Edition, state: State, input: unknown): State {
  const given = readGiven(edition, state.board, input);
  const { goals = state.goals, tiles = {}, tools = state.board.tools, turn = 0 } = given;
  checkCells(goals, tiles);
  const doubled = tools.findIndex((cards) => distinct(cards).length < cards.length);
  if (doubled >= 0) throw new InputError(['tools', doubled], 'nobody has two cards of one name in front of them');

  // The set-up's own shuffle stands in for the scenario's seed.
  const play = new MinePlay(state, edition, seededChance(state.pile.join()));
  if (given.roles) arrangeRoles(play, given.roles);
  given.hands?.forEach((hand, seat) => play.setHand(seat, hand));
  given.gold?.forEach((gold, seat) => play.addGold(seat, gold));
  play.change({ goals, pile: given.deck ?? state.pile, nuggets: given.nuggets ?? state.nuggets });
  play.changeBoard({
    tiles: { ...state.board.tiles, ...tiles },
    goals: faceDown(goals),
    tools,
    thieves: play.seats.filter((seat) => hasInFront({ tools }, seat, 'theft')),
    turn: { number: 0, seat: turn },
  });
  passTurn(play, turn);
  return play.state;
}

export function positionOf(state: State): Record<string, unknown> {
  const { board, goals, hands, purses, pile, nuggets } = state;
  return {
    turn: board.turn.seat,
    ...tablePosition(board),
    goals,
    roles: hands.map((_, seat) => roleOf(state, seat)),
    hands,
    gold: purses.map(goldIn),
    tools: board.tools,
    deck: pile,
    nuggets,
  };
}

/** The whole position as text, secrets included. */
export function draw(state: State): string {
  const { board, hands, purses, pile } = state;
  const hidden = Object.entries(state.goals).filter(([cell]) => board.goals[cell] === null);
  const now = board.ending ? 'The game is over.' : `Seat ${awaitedSeat(board)} ${board.robbery ? 'steals' : 'plays'}.`;
  return [
    drawTiles(board.tiles, Object.fromEntries(hidden), (cell) => board.goals[cell] ?? ''),
    '',
    ...hands.map((hand, seat) => {
      const facts = [roleOf(state, seat), `${goldIn(at(purses, seat))} gold`, ...at(board.tools, seat)];
      return `Seat ${seat}: ${facts.join(', ')}. Hand: ${hand.join(' ') || 'none'}`;
    }),
    `Round ${board.round} of ${board.options.rounds}. Cards in the pile: ${pile.length}. ${now}`,
  ].join('\n');
}
