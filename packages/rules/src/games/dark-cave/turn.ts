import { byText } from '../../list.ts';
import type { Seat } from '../../seat.ts';
import { dismissCreature } from './attack.ts';
import type { Play } from './parts.ts';
import { ended } from './score.ts';
import type { Board, Ending, Turn } from './types.ts';
import { takeGold } from './walking.ts';
import { weakenWeb } from './webs.ts';

export function newTurn(number: number, seat: Seat): Turn {
  const draw = { seat, count: 1 };
  return { number, seat, phase: 'card', steps: 0, creature: null, attacks: [], draw, freshAxe: null, stiff: false };
}

/** The one seat that must act now: the active one, or a victim who is asked about an axe. */
export function awaitedSeat({ turn }: Board): Seat {
  return turn.attacks[0]?.asking[0] ?? turn.seat;
}

export function endGame(play: Play, ending: Ending): void {
  play.state = ended(play.state, ending);
  play.tell({ type: 'ended', ending });
}

export function endTurn(play: Play): void {
  const { seat, draw } = play.turn;
  if (play.board.options.vein === 'stop') takeGold(play, seat);
  play.draw(draw.seat, draw.count);
  passTurn(play, seat + 1);
}

/** Gives the turn to the first seat from `first` that can take it, or ends the game if nobody holds a card. */
export function passTurn(play: Play, first: Seat): void {
  if (play.state.hands.every((hand) => hand.length === 0)) return endGame(play, 'no-cards');
  // Some seat holds a card, and a bite costs one turn only, so this stops within two rounds.
  let seat = first;
  while (!beginTurn(play, seat % play.board.dwarfs.length)) seat += 1;
}

/** Does a seat's upkeep, and says whether it gets to play. */
function beginTurn(play: Play, seat: Seat): boolean {
  play.changeBoard({ turn: newTurn(play.turn.number + 1, seat) });
  const { webs, creatures, options } = play.board;
  for (const border of Object.keys(webs).sort(byText)) {
    if (webs[border]?.owner === seat) weakenWeb(play, border, 'aged', seat);
  }
  for (const { name } of play.parts.creatures) {
    if (creatures[name]?.owner === seat) dismissCreature(play, name);
  }

  const { paralysed } = play.dwarf(seat);
  if (paralysed) {
    play.changeDwarf(seat, { paralysed: false });
    play.changeTurn({ stiff: true });
    play.tell({ type: 'stood-up', seat });
  }
  const why = play.hand(seat).length === 0 ? 'no-cards' : paralysed && options.lindworm === 'turn' ? 'paralysed' : null;
  play.tell(why ? { type: 'skipped', seat, why } : { type: 'turn-began', seat });
  return why === null;
}
