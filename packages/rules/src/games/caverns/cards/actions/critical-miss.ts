import { actionCard, harm } from '../../kit.ts';
import { aimedAt, foilable } from '../blows.ts';

export const criticalMiss = actionCard({
  id: 'critical-miss',
  when: ['after'],
  aims: foilable,
  play(run, action) {
    for (const { id, seat } of aimedAt(run, action)) {
      run.changeBlow(id, { foiled: 'critical-miss' });
      harm(run, { seat, amount: 10, cause: 'critical-miss', by: action.seat });
    }
  },
});
