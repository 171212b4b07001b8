import { addPrestige, harm, isAlive, question, relic, rivalsOf } from '../kit.ts';

export const reapersBell = relic({
  id: 'reapers-bell',
  held: {
    end(run, holder) {
      const options = rivalsOf(run.board, holder).map((seat) => `p${seat}`);
      if (options.length > 0) run.next(question('reapers-bell', options, [holder]));
    },
    died: (run, _, holder) => addPrestige(run, holder, isAlive(run.board, holder) ? 3 : 0, 'reapers-bell'),
  },
  answered(run, choices) {
    const by = choices.findIndex((choice) => choice !== null);
    harm(run, { seat: Number(choices[by]?.slice(1)), amount: 5, cause: 'reapers-bell', by });
  },
});
