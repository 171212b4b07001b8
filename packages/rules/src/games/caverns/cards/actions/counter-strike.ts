import { actionCard, ask, heroAt, isVictim } from '../../kit.ts';

/** The blow is set, turned and answered like any other, and falls before the creature's. */
export const counterStrike = actionCard({
  id: 'counter-strike',
  when: ['attack'],
  aims: (board, seat) => (isVictim(board, seat) && heroAt(board, seat).cards > 1 ? [{}] : []),
  play: (run, { seat }) => run.next(ask({ type: 'set', purpose: 'counter' }, [seat]), 'reveal'),
});
