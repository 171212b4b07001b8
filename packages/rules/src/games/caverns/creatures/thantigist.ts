import { at } from '../../../index.ts';
import { figures, living, loner, seatsOf } from '../kit.ts';

/** Initiative card n leads to the nth living seat's character. Players keep their cards of initiative, and never go back. */
export const thantigist = loner({
  id: 'thantigist',
  figures: figures(200, 3, 'leader', 20),
  begin(run) {
    const { hands, board } = run.state;
    const from = seatsOf(board).map((seat) => living(board)[board.initiative.indexOf(seat)] ?? seat);
    run.change({ hands: from.map((seat) => at(hands, seat)) });
    run.changeBoard({ heroes: from.map((seat) => at(board.heroes, seat)) });
    run.tell({ type: 'exchanged', what: 'characters', from });
  },
});
