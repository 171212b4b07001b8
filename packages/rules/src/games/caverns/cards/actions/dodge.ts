import { actionCard, isVictim } from '../../kit.ts';

export const dodge = actionCard({
  id: 'dodge',
  when: ['attack'],
  aims: (board, seat) => (isVictim(board, seat) ? [{}] : []),
  play: (run, { seat }) => run.changeBoard({ strikes: run.board.strikes.filter(({ victim }) => victim !== seat) }),
});
