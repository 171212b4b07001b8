import { carryDwarf, type CreaturePart } from '@foolsgold/rules/dark-cave';
import { spacesWith } from '@foolsgold/rules/tunnels';
import svg from './bat.svg';

export const bat: CreaturePart = {
  kind: 'creature',
  name: 'bat',
  title: { en: 'Bat', de: 'Fledermaus' },
  does: 'Each dwarf it reaches is carried off to a ladder, and nobody knows which.',
  svg,
  says: { snatched: 'The bat snatched {name} away.' },
  harm(play, victim) {
    const ladders = spacesWith(play.board.tiles, 'ladder').filter((space) => space !== play.dwarf(victim).space);
    if (ladders.length === 0) return;
    play.tell({ type: 'effect', part: 'bat', says: 'snatched', seat: victim });
    carryDwarf(play, victim, play.pickOpenly(ladders));
  },
};
