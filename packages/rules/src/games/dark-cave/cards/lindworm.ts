import type { CreatureKind } from '../parts.ts';

/** Paralyses until the victim's next upkeep. A second bite before then adds nothing. */
export const lindworm: CreatureKind = {
  name: 'lindworm',
  harm(play, victim) {
    if (play.dwarf(victim).paralysed) return;
    play.changeDwarf(victim, { paralysed: true });
    if (victim === play.turn.seat) play.changeTurn({ steps: 0 });
    play.tell({ type: 'paralysed', seat: victim });
  },
};
