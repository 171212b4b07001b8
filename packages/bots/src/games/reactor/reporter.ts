import { at } from '@foolsgold/rules';
import { type Field, MISSIONS, type Reactor, seekingSide, SIDES } from '@foolsgold/rules/reactor';
import type { DealAccount, Reporter } from '../../simulation/reporter.ts';

function dealOf(end: Field): DealAccount {
  const { units, ending, destroyed } = end;
  const winner = ending?.winner;
  // A faction that meets itself both wins and loses, which says nothing about it.
  const unmatched = units.filter((unit) => units.every((other) => other === unit || other.faction !== unit.faction));
  const hiders = units.filter(({ side }) => side !== seekingSide(end));
  return {
    ending: `${winner ?? 'draw'}: ${ending?.cause}`,
    facts: {
      ...Object.fromEntries(SIDES.map((side) => [`${side}-won`, side === winner])),
      ...Object.fromEntries(unmatched.map(({ faction, side }) => [`${faction}-won`, side === winner])),
      'unseen-in-round-3': hiders.some(({ revealed }) => (revealed ?? end).round >= 3),
      'unseen-until-blast': hiders.some(({ revealed }) => revealed?.by === 'blast'),
      'perfect-run': ending?.perfect === true,
      'reactor-destroyed': destroyed.length > 0,
    },
    parts: units
      .slice(0, MISSIONS[end.mission])
      .map(({ side, faction }) => ({ role: `${side} ${faction}`, side, won: side === winner, gold: 0 })),
  };
}

export const reporter: Reporter<Reactor> = {
  sides: SIDES,
  sideOf: ({ shared, seat }) => at(shared.units, seat).side,
  describe: (end) => ({ deals: [dealOf(end)], played: {} }),
  truth: ({ caskets }) => ({ deal: 1, roles: caskets.map(({ side }) => side) }),
  prior: () => [],
};
