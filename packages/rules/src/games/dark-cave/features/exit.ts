import { showRole } from '../dwarf.ts';
import { type Feature, feature } from '../parts.ts';
import { isClanOut } from '../score.ts';
import { endGame } from '../turn.ts';

/** The dwarf is out at once with its gold, and shows its clan card. The first one out sees those set aside. */
export const exit: Feature = feature({
  name: 'exit',
  enter(play, seat) {
    const { aside } = play.state;
    play.changeDwarf(seat, { space: null });
    play.changeBoard({ escaped: [...play.board.escaped, seat] });
    play.changeTurn({ steps: 0 });
    play.tell({ type: 'escaped', seat, gold: play.dwarf(seat).gold });
    showRole(play, seat);
    if (play.board.escaped.length === 1 && aside.length > 0) play.whisper({ type: 'saw-aside', seat, roles: aside });
    if (isClanOut(play.state)) endGame(play, 'clan-out');
  },
});
