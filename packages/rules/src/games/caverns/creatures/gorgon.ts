import { addEffect, CHIEF, figures, hasEffect, heroAt, loner } from '../kit.ts';

/** Stone cannot be petrified again, or a last hero would never move. */
export const gorgon = loner({
  id: 'gorgon',
  figures: figures(190, 4, 'first-hitter', 15),
  struck(run, { creature, victim }, lost) {
    if (creature !== CHIEF || victim === 'traveller' || lost === 0 || hasEffect(run.hero(victim), 'petrified')) return;
    // It lasts to the end of the next round. An ambush comes before the first.
    addEffect(run, victim, 'petrified', run.encounter.round === 0 ? 1 : 2);
    run.stir('gorgon', victim);
  },
  attacks: (count, seat, board) => (hasEffect(heroAt(board, seat), 'petrified') ? 0 : count),
});
