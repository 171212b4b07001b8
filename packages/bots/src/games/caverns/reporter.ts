import type { Caverns } from '@foolsgold/rules/caverns';
import type { Reporter } from '../../simulation/reporter.ts';

export const reporter: Reporter<Caverns> = {
  sides: [],
  sideOf: () => '',
  describe: ({ ending, heroes, traveller, number, length }) => ({
    deals: [
      {
        ending: ending?.why ?? '',
        parts: heroes.map(({ prestige }, seat) => ({
          role: 'hero',
          side: '',
          won: ending?.winners.includes(seat) ?? false,
          gold: prestige,
        })),
        facts: {
          'someone-died': heroes.some(({ life }) => life === 0),
          ...(length !== null && { 'went-to-a-tie-break': number > length }),
          ...(traveller && { 'traveller-lived': traveller.life > 0 }),
        },
      },
    ],
    played: {},
  }),
  truth: () => ({ deal: 0, roles: [] }),
  prior: () => [],
};
