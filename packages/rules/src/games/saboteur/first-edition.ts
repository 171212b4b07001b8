import * as z from 'zod';
import { map } from './cards/map.ts';
import { rockfall } from './cards/rockfall.ts';
import { broken, hasBrokenTool, toolCards, TOOLS } from './cards/tools.ts';
import { byName, type Edition } from './edition.ts';
import { unlinked } from './laying.ts';
import { payDiggersOrSaboteurs } from './pay.ts';
import type { Content } from './types.ts';

export const roundsSchema: z.ZodType<number> = z.int().min(1).max(3).default(3);

const standard: Content = {
  start: 'NESW',
  goals: { gold: 'NESW', 'stone-ne': 'NE', 'stone-nw': 'NW' },
  goalDistance: 8,
  // prettier-ignore
  cards: {
    NS: 4, EW: 3, ES: 4, SW: 5, NES: 5, NEW: 5, NESW: 5,
    S: 1, W: 1, 'N/S': 1, 'E/W': 1, 'E/S': 1, 'S/W': 1, 'N/E/S': 1, 'N/E/W': 1, 'N/E/S/W': 1,
    'break-pick': 3, 'break-lamp': 3, 'break-cart': 3, 'repair-pick': 2, 'repair-lamp': 2, 'repair-cart': 2,
    'repair-pick-lamp': 1, 'repair-pick-cart': 1, 'repair-lamp-cart': 1, map: 6, rockfall: 3,
  },
  setAside: 0,
  nuggets: [16, 8, 4],
  deals: [
    { upTo: 3, roles: { saboteur: 1, digger: 3 }, hand: 6 },
    { upTo: 4, roles: { saboteur: 1, digger: 4 }, hand: 6 },
    { upTo: 5, roles: { saboteur: 2, digger: 4 }, hand: 6 },
    { upTo: 6, roles: { saboteur: 2, digger: 5 }, hand: 5 },
    { upTo: 7, roles: { saboteur: 3, digger: 5 }, hand: 5 },
    { upTo: 8, roles: { saboteur: 3, digger: 6 }, hand: 4 },
    { upTo: 9, roles: { saboteur: 3, digger: 7 }, hand: 4 },
    { upTo: 10, roles: { saboteur: 4, digger: 7 }, hand: 4 },
  ],
};

export const FIRST_EDITION: Edition = {
  id: 'saboteur',
  players: { min: 3, max: 10 },
  options: z.strictObject({
    bounds: z.enum(['confined', 'open']).default('confined'),
    payout: z.enum(['players', 'diggers']).default('players'),
    brokenToolsForfeit: z.boolean().default(false),
    rounds: roundsSchema,
  }),
  standard,
  roles: ['digger', 'saboteur'],
  actions: byName([...toolCards, map, rockfall]),
  features: new Set(),
  tools: TOOLS.map(broken),
  mostDiscards: 1,
  verbs: ['lay', 'discard'],
  hindrance: (board, seat) => (hasBrokenTool(board, seat) ? 'tool-broken' : undefined),
  layObjection: unlinked,
  pay: payDiggersOrSaboteurs,
};
