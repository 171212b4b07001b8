import { at } from '@foolsgold/rules';
import { dealFor, roleOf, type Saboteur, type Shared } from '@foolsgold/rules/saboteur';
import type { DealAccount, Reporter } from '../../simulation/reporter.ts';
import { roleChances } from './roles.ts';
import type { Game } from '@foolsgold/rules';

function dealsOf({ results, purses }: Shared): DealAccount[] {
  return results.map(({ finisher, roles, shares, thefts }, round) => ({
    ending: finisher === null ? 'gold-not-found' : 'gold-found',
    facts: {},
    parts: roles.map((role, seat) => {
      const { won, gold } = at(shares, seat);
      const nuggets = purses?.[seat]?.nuggets[round] ?? [];
      const loot = thefts.map(({ thief, victim }) => Number(thief === seat) - Number(victim === seat));
      return { role, side: role, won, gold: [...nuggets, ...loot].reduce((sum, value) => sum + value, gold) };
    }),
  }));
}

export function reporterOf({ content, players }: Game<Saboteur>): Reporter<Saboteur> {
  return {
    sides: Object.keys(dealFor(content.standard, players.max).roles),
    sideOf: ({ own }) => own.role,
    describe: (end) => ({
      deals: dealsOf(end),
      played: Object.fromEntries(Object.keys(end.content.cards).map((card) => [card, end.played[card] ?? 0])),
    }),
    truth: (state) => ({ deal: state.board.round, roles: state.roles.map((_, seat) => roleOf(state, seat)) }),
    prior(view) {
      const { seat, shared, own } = view;
      const dealt = own.roles.map((cards, other) => (other === seat ? cards.slice(0, 1) : [null]));
      // While thieves choose, every role lies face up.
      return roleChances({ ...view, own: { ...own, roles: dealt } }).map((guess, other) =>
        shared.robbery || at(own.roles, other).at(-1) ? undefined : guess,
      );
    },
  };
}
