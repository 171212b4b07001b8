import { actionCard, pending } from '../../kit.ts';
import { aimAt, aimedAt, mark } from '../blows.ts';

export const warCry = actionCard({
  id: 'war-cry',
  when: ['after'],
  factor: 2,
  aims: (board) => pending(board).map(aimAt),
  play: (run, action) => mark(run, aimedAt(run, action), 'war-cry'),
});
