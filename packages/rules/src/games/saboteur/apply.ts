import type { Chance } from '../../chance.ts';
import type { Applied } from '../../game.ts';
import type { Refusal } from '../../refusal.ts';
import type { Seat } from '../../seat.ts';
import type { Edition, Play } from './edition.ts';
import { isGoldFound, lay } from './laying.ts';
import { refusalIn } from './legality.ts';
import { MinePlay } from './play.ts';
import { endRound, passTurn, steal } from './round.ts';
import type { Move, Saboteur, State } from './types.ts';

function playCard(play: Play, seat: Seat, move: Exclude<Move, { type: 'steal' }>): void {
  if (move.type === 'lay') return lay(play, seat, move);
  if (move.type === 'action') {
    play.playFaceUp(seat, move.card);
    play.tell({ type: 'played', seat, card: move.card, target: move.target });
    return play.edition.actions.get(move.card)?.play(play, move.target, seat);
  }
  play.putFaceDown(seat, move.cards);
  play.tell({ type: 'discarded', seat, count: move.cards.length });
  if (move.type === 'shed') play.removeTool(seat, move.what);
  else play.drawing = { seat, count: move.cards.length };
}

function carryOut(play: Play, seat: Seat, move: Move): void {
  if (move.type === 'steal') return steal(play, seat, move.seat);
  playCard(play, seat, move);
  if (isGoldFound(play.board)) return endRound(play, seat);
  const drawing = play.drawing ?? { seat, count: 1 };
  play.draw(drawing.seat, drawing.count);
  passTurn(play, seat + 1);
}

export function apply(
  edition: Edition,
  state: State,
  seat: Seat,
  move: Move,
  chance: Chance,
): Applied<Saboteur> | Refusal {
  const refusal = refusalIn({ edition, board: state.board, seat, hand: state.hands[seat] ?? [] }, move);
  if (refusal) return refusal;
  const play = new MinePlay(state, edition, chance);
  carryOut(play, seat, move);
  return { state: play.state, events: play.events };
}
