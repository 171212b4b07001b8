import { figures, harm, lair, mend, summon } from '../kit.ts';

const MAGUS = 1;

/** He attacks while his barrier stands, and otherwise spends the round raising it. */
export const barrierMagus = lair({
  id: 'barrier-magus',
  creatures: {
    'barrier-magus': figures(150, 5, 'hardest', 30),
    barrier: { ...figures(60, 0, 'nobody', 0), damage: 10 },
  },
  encounter: { creatures: ['barrier-magus'] },
  tampers: true,
  summons: ['barrier'],
  begin: (run) => summon(run, ['barrier'], () => ({ guards: MAGUS })),
  // The burst is plain harm and opens no window, so nothing can answer it.
  slain(run, { creature: { guards, damage }, seat }) {
    if (guards !== null) harm(run, { seat, amount: damage, cause: 'barrier' });
  },
  prepare(run) {
    const isUp = run.board.creatures.some(({ guards, life }) => guards === MAGUS && life > 0);
    run.changeCreature(MAGUS, { mood: isUp ? null : 'casting' });
  },
  roundEnd(run) {
    const { mood, life } = run.creature(MAGUS);
    if (mood === null || life === 0) return;
    run.changeCreature(MAGUS, { mood: null });
    for (const { id, guards, most } of run.board.creatures) if (guards === MAGUS) mend(run, id, most);
  },
});
