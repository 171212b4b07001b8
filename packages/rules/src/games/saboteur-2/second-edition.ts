import * as z from 'zod';
import { EDGES, neighbour } from '../../tunnels/index.ts';
import { byName, type Edition } from '../saboteur/edition.ts';
import { FIRST_EDITION as base, roundsSchema } from '../saboteur/first-edition.ts';
import { hasInFront } from '../saboteur/play.ts';
import type { Content } from '../saboteur/types.ts';
import { hats } from './cards/hats.ts';
import { inspect } from './cards/inspect.ts';
import { swap } from './cards/swap.ts';
import { handsoff, theft } from './cards/theft.ts';
import { free, trap } from './cards/trap.ts';
import { payWinners } from './pay.ts';

const standard: Content = {
  ...base.standard,
  // prettier-ignore
  cards: {
    ...base.standard.cards,
    'NS/EW': 2, 'NW/ES': 1, 'NE/SW': 1,
    'S+ladder': 1, 'W+ladder': 1, 'ES+ladder': 1, 'NE+ladder': 1,
    'NS+bluedoor': 1, 'EW+bluedoor': 1, 'SW+bluedoor': 1, 'EW+greendoor': 1, 'ES+greendoor': 1, 'NS+greendoor/E': 1,
    'S+crystal': 1, 'W+crystal': 1, 'NESW+crystal': 1, 'NES+crystal': 1, 'ESW+crystal': 3,
    'ESW/N+crystal': 1, 'NSW/E+crystal': 1, 'EW/S+crystal': 1,
    'EW/N/S': 1, 'NS/E/W': 1, 'NS/E': 1, 'NE/S': 1, 'ES/N': 2,
    theft: 4, handsoff: 3, swap: 2, inspect: 2, hats: 2, trap: 3, free: 4, rockfall: 4,
  },
  setAside: 10,
  nuggets: [],
  deals: [{ upTo: 12, roles: { blue: 4, green: 4, boss: 1, profiteer: 1, geologist: 2, saboteur: 3 }, hand: 6 }],
};

/** Saboteur 2, as its differences from Saboteur. */
export const SECOND_EDITION: Edition = {
  id: 'saboteur-2',
  players: { min: 2, max: 12 },
  options: z.strictObject({ bounds: z.enum(['confined', 'open']).default('open'), rounds: roundsSchema }),
  standard,
  roles: ['blue', 'green', 'boss', 'profiteer', 'geologist', 'saboteur'],
  actions: byName([...base.actions.values(), theft, handsoff, swap, inspect, hats, trap, free]),
  features: new Set(['ladder', 'bluedoor', 'greendoor', 'crystal']),
  tools: [...base.tools, 'trap', 'theft'],
  mostDiscards: 3,
  verbs: [...base.verbs, 'shed', 'steal'],
  hindrance: (board, seat) => (hasInFront(board, seat, 'trap') ? 'trapped' : base.hindrance(board, seat)),
  layObjection(board, lay) {
    if (!lay.shape.includes('+ladder')) return base.layObjection(board, lay);
    // A ladder is a link of its own, so the edge that it meets needs none.
    return EDGES.some((edge) => neighbour(lay.cell, edge) in board.goals) ? 'ladder-beside-goal' : undefined;
  },
  pay: payWinners,
};
