import { eventRule, summon } from '../kit.ts';

export const scavenger = eventRule({
  id: 'scavenger',
  summons: ['scavenger'],
  begin: (run) => summon(run, ['scavenger']),
});
