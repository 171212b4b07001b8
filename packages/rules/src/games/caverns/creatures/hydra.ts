import { CHIEF, figures, foes, lair, summon } from '../kit.ts';

/** A lost head grows back at the round's end, as long as another lives. It has the strength for that twice. */
export const hydra = lair({
  id: 'hydra',
  creatures: {
    'hydra-head': figures(60, 2, 'hardest', 5),
  },
  encounter: { creatures: ['hydra-head', 'hydra-head', 'hydra-head'] },
  roundEnd(run) {
    const { kind } = run.creature(CHIEF);
    const heads = run.board.creatures.filter((creature) => creature.kind === kind);
    const left = foes({ creatures: heads }).length;
    if (left > 0 && left < 3 && heads.length < 5) summon(run, [kind], () => ({ prestige: 0 }));
  },
});
