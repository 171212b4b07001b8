import { actionCard, faceDown } from '../../kit.ts';
import { mark } from '../blows.ts';

export const smoke = actionCard({
  id: 'smoke',
  when: ['before', 'after'],
  factor: 0.5,
  aims: (board) => (faceDown(board).length > 0 ? [{}] : []),
  play: (run) => mark(run, faceDown(run.board).slice(0, 2), 'smoke'),
});
