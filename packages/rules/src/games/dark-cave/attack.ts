import { omit } from '../../list.ts';
import { type Seat, seatsFrom } from '../../seat.ts';
import { hasUsableAxe, spendTool } from './dwarf.ts';
import type { Play } from './parts.ts';
import type { Attack } from './types.ts';

export function dismissCreature(play: Play, creature: string): void {
  play.changeBoard({ creatures: omit(play.board.creatures, creature) });
  play.tell({ type: 'creature-left', creature });
}

/** These creatures attack these dwarfs, one creature after the other, pausing for whoever may defend. */
export function attack(play: Play, creatures: readonly string[], seats: readonly Seat[]): void {
  const victims = seatsFrom(play.turn.seat, play.board.dwarfs.length).filter((seat) => seats.includes(seat));
  openNext(
    play,
    creatures.map((creature) => ({ creature, victims, asking: [] })),
  );
}

// Who is asked is settled only when an attack opens, since an axe may have been spent on the one before.
function openNext(play: Play, [next, ...later]: readonly Attack[]): void {
  const space = next && play.board.creatures[next.creature]?.space;
  if (!next || space === undefined) return play.changeTurn({ attacks: [] });
  play.tell({ type: 'attacked', creature: next.creature, space, victims: next.victims });
  askOrHarm(play, { ...next, asking: next.victims.filter((seat) => hasUsableAxe(play.board, seat)) }, later);
}

function askOrHarm(play: Play, current: Attack, later: readonly Attack[]): void {
  if (current.asking.length > 0) return play.changeTurn({ attacks: [current, ...later] });
  const kind = play.parts.creatures.find(({ name }) => name === current.creature);
  for (const victim of current.victims) kind?.harm(play, victim);
  openNext(play, later);
}

export function answerAttack(play: Play, seat: Seat, answer: 'defend' | 'endure'): void {
  const [current, ...later] = play.turn.attacks;
  if (!current) return;
  const { creature } = current;
  if (answer === 'endure') {
    play.tell({ type: 'endured', seat, creature });
    return askOrHarm(play, { ...current, asking: current.asking.slice(1) }, later);
  }
  spendTool(play, seat, 'axe');
  play.tell({ type: 'defended', seat, creature });
  dismissCreature(play, creature);
  openNext(play, later);
}
