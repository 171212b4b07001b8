import type { Outcome, Standing } from '../../game.ts';
import { at } from '../../list.ts';
import { type Seat, seatsFrom } from '../../seat.ts';
import { dealRound } from './deal.ts';
import type { Play } from './edition.ts';
import { goldIn, hasInFront, roleOf } from './play.ts';
import type { Board, Ending, State } from './types.ts';

export function awaitedSeat({ robbery, turn }: Board): Seat {
  return robbery?.thieves[0] ?? turn.seat;
}

/** Gives the turn to the first seat from `first` that holds a card, or ends the round if none does. */
export function passTurn(play: Play, first: Seat): void {
  if (play.state.hands.every((hand) => hand.length === 0)) return endRound(play, null);
  for (const seat of seatsFrom(first, play.seats.length)) {
    if (play.hand(seat).length > 0) {
      play.changeBoard({ turn: { number: play.board.turn.number + 1, seat } });
      return play.tell({ type: 'turn-began', seat });
    }
    play.tell({ type: 'skipped', seat });
  }
}

export function endRound(play: Play, finisher: Seat | null): void {
  const { round, tiles, tools, results } = play.board;
  play.tell({ type: 'round-ended', round });
  const shares = play.edition.pay(play, finisher);
  shares.forEach(({ gold }, seat) => play.addGold(seat, gold));
  const roles = play.seats.map((seat) => roleOf(play.state, seat));
  const result = { finisher, roles, tiles, goals: play.state.goals, tools, shares, thefts: [] };
  play.changeBoard({ results: [...results, result] });
  callThieves(play, thievesInOrder(play.board));
}

/** The free thieves: first the one of them who played a theft last, then clockwise. */
function thievesInOrder(board: Board): Seat[] {
  const isFreeThief = (seat: Seat): boolean => hasInFront(board, seat, 'theft') && !hasInFront(board, seat, 'trap');
  return seatsFrom(board.thieves.find(isFreeThief) ?? 0, board.tools.length).filter(isFreeThief);
}

/** Waits for the first of these thieves who has somebody to rob; after the last, the game goes on. */
function callThieves(play: Play, thieves: readonly Seat[]): void {
  const [thief, ...later] = thieves;
  if (thief === undefined) return nextRound(play);
  const victims = play.seats.filter((seat) => seat !== thief && goldIn(at(play.state.purses, seat)) > 0);
  if (victims.length > 0) return play.changeBoard({ robbery: { thieves, victims } });
  play.tell({ type: 'found-nobody-to-rob', seat: thief });
  callThieves(play, later);
}

export function steal(play: Play, thief: Seat, victim: Seat): void {
  const { results, robbery, round } = play.board;
  const result = at(results, round - 1);
  play.addGold(victim, -1);
  play.addGold(thief, 1);
  play.changeBoard({ results: results.with(round - 1, { ...result, thefts: [...result.thefts, { thief, victim }] }) });
  play.tell({ type: 'stole', seat: thief, from: victim });
  callThieves(play, robbery?.thieves.slice(1) ?? []);
}

function nextRound(play: Play): void {
  const { round, options, turn } = play.board;
  if (round >= options.rounds) {
    play.state = ended(play.state, 'played');
    return play.tell({ type: 'ended', ending: 'played' });
  }
  const first = (turn.seat + 1) % play.seats.length;
  play.state = dealRound(play.state, first, play.chance);
  play.tell({ type: 'round-began', round: round + 1 });
  for (const seat of play.seats) play.whisper({ type: 'saw-role', seat, of: seat, role: roleOf(play.state, seat) });
  play.tell({ type: 'turn-began', seat: first });
}

/** A round that is not finished pays nothing. */
export function ended(state: State, ending: Ending): State {
  return { ...state, board: { ...state.board, robbery: null, ending } };
}

/** Most gold wins. Ties stand, but a game that is stopped with everyone level is a win for nobody. */
export function outcomeOf({ board, purses }: State): Outcome | undefined {
  if (board.ending === null) return undefined;
  const scores = purses.map(goldIn);
  const richest = [...scores.keys()].filter((seat) => scores[seat] === Math.max(...scores));
  return { winners: board.ending === 'stopped' && richest.length === scores.length ? [] : richest, scores };
}

/** The gold of a round that could hardly have gone better. */
export const RICH_ROUND = 6;

/** Gold is the aim of every round, even for a seat that can no longer be the richest. */
export function payoffOf({ board, purses }: State, seat: Seat): number {
  return Math.min(1, goldIn(at(purses, seat)) / (RICH_ROUND * board.options.rounds));
}

/** A geologist is on no side, and has won a round that paid them. */
export function standingOf({ board }: State, seat: Seat): Standing {
  const rounds = board.results.map(({ roles, shares }) => {
    const { won, gold } = at(shares, seat);
    return { role: at(roles, seat), won: won || gold > 0 };
  });
  const role = rounds[0]?.role;
  return role !== undefined && rounds.every((round) => round.role === role) ? { role, rounds } : { rounds };
}
