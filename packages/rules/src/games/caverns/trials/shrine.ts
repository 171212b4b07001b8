import { addPrestige, encounterRule, heal, living, question } from '../kit.ts';

export const shrine = encounterRule({
  id: 'shrine',
  kind: 'boon',
  begin: (run) => run.next(question('shrine', ['mercy', 'glory'])),
  answered(run, choices) {
    const party = living(run.board);
    const proud = party.filter((seat) => choices[seat] === 'glory');
    for (const seat of party) if (!proud.includes(seat)) heal(run, seat, 20, 'shrine');
    if (proud.length * 2 > party.length) return run.stir('shrine');
    for (const seat of proud) addPrestige(run, seat, 2, 'shrine');
  },
});
