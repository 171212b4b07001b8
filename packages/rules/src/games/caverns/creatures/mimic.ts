import { CHIEF, figures, loner, moveItem } from '../kit.ts';

export const mimic = loner({
  id: 'mimic',
  figures: figures(200, 2, 'richest', 15),
  struck(run, { creature, victim }) {
    const item = victim === 'traveller' ? undefined : run.hero(victim).items[0];
    if (creature !== CHIEF || victim === 'traveller' || item === undefined) return;
    moveItem(run, item, victim, null);
    run.changeCreature(CHIEF, { loot: [...run.creature(CHIEF).loot, item] });
  },
  slain(run, { creature: { id, loot }, seat }) {
    run.changeCreature(id, { loot: [] });
    for (const item of loot) moveItem(run, item, null, seat);
  },
});
