import type { Chance } from '../../chance.ts';
import type { Applied } from '../../game.ts';
import type { Refusal } from '../../refusal.ts';
import type { Seat } from '../../seat.ts';
import { cardOfShape, parseShape } from '../../tunnels/index.ts';
import { answerAttack } from './attack.ts';
import { stepCreature } from './creatures.ts';
import { discard } from './hand.ts';
import { placeTile } from './laying.ts';
import { refusalIn } from './legality.ts';
import type { Parts, Play } from './parts.ts';
import { CavePlay } from './play.ts';
import { properMove } from './targets.ts';
import { endTurn } from './turn.ts';
import type { DarkCave, Move, State } from './types.ts';
import { beginWalk, cutWeb, stepDwarf, takeGold } from './walking.ts';

function carryOut(play: Play, seat: Seat, move: Move): void {
  switch (move.type) {
    case 'lay': {
      const shape = parseShape(move.shape).text;
      play.playFaceUp(seat, cardOfShape(shape));
      play.tell({ type: 'laid', seat, cell: move.cell, shape });
      placeTile(play, move.cell, shape);
      return beginWalk(play);
    }
    case 'action':
      play.playFaceUp(seat, move.card);
      play.tell({ type: 'played', seat, card: move.card, target: move.target });
      play.parts.actions.get(move.card)?.play(play, move.target, seat);
      return play.turn.phase === 'card' ? beginWalk(play) : undefined;
    case 'discard':
      discard(play, seat, move.cards);
      return beginWalk(play);
    case 'step': {
      const { creature } = play.turn;
      return creature === null ? stepDwarf(play, seat, move.space) : stepCreature(play, creature, move.space);
    }
    case 'halt':
      return beginWalk(play);
    case 'take':
      return takeGold(play, seat);
    case 'cut':
      return cutWeb(play, seat, move.cell, move.edge);
    case 'defend':
    case 'endure':
      return answerAttack(play, seat, move.type);
    case 'end':
      return endTurn(play);
  }
}

export function apply(parts: Parts, state: State, seat: Seat, move: Move, chance: Chance): Applied<DarkCave> | Refusal {
  const { board } = state;
  const refusal = refusalIn({ parts, board, seat, hand: state.hands[seat] ?? [] }, move);
  if (refusal) return refusal;
  const play = new CavePlay(state, parts, chance);
  carryOut(play, seat, properMove(board, move));
  return { state: play.state, events: play.events };
}
