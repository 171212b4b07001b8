import { actionCard, isVictim, rivalsOf } from '../../kit.ts';

export const humanShield = actionCard({
  id: 'human-shield',
  when: ['attack'],
  aims: (board, seat) => (isVictim(board, seat) ? rivalsOf(board, seat).map((rival) => ({ seat: rival })) : []),
  play(run, { seat, aim: { seat: victim = seat } }) {
    run.changeBoard({
      strikes: run.board.strikes.map((strike) => (strike.victim === seat ? { ...strike, victim } : strike)),
    });
  },
});
