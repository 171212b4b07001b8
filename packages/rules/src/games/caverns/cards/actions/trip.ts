import { actionCard } from '../../kit.ts';
import { aimedAt, foilable } from '../blows.ts';

export const trip = actionCard({
  id: 'trip',
  when: ['after'],
  aims: foilable,
  play(run, action) {
    for (const { id } of aimedAt(run, action)) run.changeBlow(id, { foiled: 'trip' });
  },
});
