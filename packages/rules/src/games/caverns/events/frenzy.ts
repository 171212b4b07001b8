import { eventRule, foes } from '../kit.ts';

export const frenzy = eventRule({
  id: 'frenzy',
  begin(run) {
    for (const { id, damage } of foes(run.board)) run.changeCreature(id, { damage: damage * 2 });
    run.changeEncounter({ bonus: run.encounter.bonus + 2 });
  },
});
