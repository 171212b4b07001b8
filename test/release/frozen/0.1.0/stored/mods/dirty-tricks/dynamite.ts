import { type ActionPart, hasInFront, rockfall } from '@foolsgold/rules/saboteur';
import { neighbour } from '@foolsgold/rules/tunnels';
import svg from './dynamite.svg';

export const dynamite: ActionPart<'cell'> = {
  kind: 'action',
  name: 'dynamite',
  title: { en: 'Dynamite', de: 'Dynamit' },
  does: 'Brings down a path card and the one to its west. The blast breaks your own lamp.',
  svg,
  says: { 'no-flame': 'You need a working lamp to light the fuse.', blast: 'The blast broke the lamp of {name}.' },
  aim: 'cell',
  objection: (board, target, seat) =>
    hasInFront(board, seat, 'break-lamp') ? 'no-flame' : rockfall.objection(board, target, seat),
  play(play, { cell }, seat) {
    for (const each of [cell, neighbour(cell, 'W')]) {
      const target = { kind: 'cell', cell: each } as const;
      if (!rockfall.objection(play.board, target, seat)) rockfall.play(play, target, seat);
    }
    play.tell({ type: 'effect', part: 'dynamite', says: 'blast', seat });
    play.addTool(seat, 'break-lamp');
  },
};
