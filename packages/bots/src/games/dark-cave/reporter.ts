import { at } from '@foolsgold/rules';
import { type DarkCave, type Shared, tally, worksFor } from '@foolsgold/rules/dark-cave';
import type { DealAccount, Reporter } from '../../simulation/reporter.ts';
import { guessesOf, saboteurChances } from './beliefs.ts';

function dealOf(end: Shared): DealAccount {
  const { dwarfs, escaped, pile, content, ending } = end;
  const { winner, byTieBreak } = tally(end);
  return {
    ending: ending ?? '',
    facts: {
      'someone-escaped': escaped.length > 0,
      'last-level-reached': pile.size === 0 || pile.level === content.levels.length,
      'tie-break': byTieBreak,
    },
    parts: dwarfs.map(({ role, clan, gold }, seat) => {
      const side = worksFor(role ?? clan);
      return { role: role ?? clan, side, won: side === winner, gold: escaped.includes(seat) ? gold : 0 };
    }),
  };
}

export const reporter: Reporter<DarkCave> = {
  sides: ['yellow', 'blue'],
  sideOf: ({ own }) => worksFor(own.role),
  describe: (end) => ({
    deals: [dealOf(end)],
    played: Object.fromEntries(end.content.levels.flatMap(Object.keys).map((card) => [card, end.played[card] ?? 0])),
  }),
  truth: ({ roles }) => ({ deal: 1, roles }),
  prior({ seat, shared, own }) {
    const dwarfs = shared.dwarfs.map((dwarf) => ({ ...dwarf, role: null }));
    const dealt = { seat, shared: { ...shared, dwarfs }, own: { ...own, roles: [], aside: null } };
    return guessesOf(shared, saboteurChances(dealt)).map((guess, other) =>
      other === seat || at(shared.dwarfs, other).role || own.roles[other] ? undefined : guess,
    );
  },
};
