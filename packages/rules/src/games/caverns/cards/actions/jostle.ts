import { actionCard, faceDown, sweep } from '../../kit.ts';
import { aimAt } from '../blows.ts';

export const jostle = actionCard({
  id: 'jostle',
  when: ['before', 'after'],
  aims: (board) => faceDown(board).map(aimAt),
  play: (run, { aim }) => sweep(run, aim.blows ?? []),
});
