import type { Content, Role } from './types.ts';

const ONE_CLAN: Role[] = ['yellow', 'yellow', 'yellow-saboteur', 'yellow-saboteur'];
const BOTH_CLANS: Role[] = ['yellow', 'yellow', 'yellow', 'yellow-saboteur', 'blue', 'blue', 'blue', 'blue-saboteur'];

/**
 * The totals by level, action and feature are the published ones. No source lists the shapes or
 * which level holds which card, so those are ours, tuned with the bots (docs/developers/bots.md).
 */
export const STANDARD_CONTENT: Content = {
  start: 'NESW+ladder',
  goals: { exit: 'NESW+exit', ladder: 'NE+ladder', hole: 'NW+hole', vein: 'NES+vein' },
  // prettier-ignore
  levels: [
    {
      NESW: 2, NES: 2, NEW: 2, NS: 1, EW: 1, ES: 1, SW: 1,
      'NESW+hole': 1, 'NES+hole': 1, 'NEW+hole': 1, 'ES+hole': 1, 'SW+ladder': 1,
      'NS+bridge/EW': 1, 'EW+bridge/NS': 1, 'NE-.+tunnel-SW': 1, 'NW-.+tunnel-ES': 1,
      peek: 3, rockfall: 1, web: 1, boots: 1, axe: 1, rat: 1, lindworm: 1, goblin: 1,
    },
    {
      'NE-SW': 1, 'NW-ES': 1, 'NE-S': 2, 'N-EW': 2, 'NS-E': 1, 'NW-S': 1,
      'N-ES+hole': 1, 'NW+hole-E': 1, 'N+hole-SW': 1, 'NW-E+ladder': 1, 'NW-S+ladder': 1, 'NE-W+vein': 1,
      'N-E-.+tunnel-S-W': 2, 'N-W-.+tunnel-S-E': 1,
      peek: 2, rockfall: 1, swap: 1, web: 1, boots: 1, axe: 1, rat: 1, lindworm: 1, goblin: 1,
    },
    {
      'N-EW-S': 1, 'E-NS-W': 1, 'N-E-S': 2, 'E-N-W': 2, 'NE-.-SW': 1, 'NW-.-ES': 1,
      'N-W+hole-S': 1, 'E-S+hole-W': 1, 'N-E+ladder-W': 1, 'E-S+vein-W': 1,
      'N-.+bridge-S/E-.-W': 1, 'E-.+bridge-W/N-.-S': 1,
      rockfall: 1, swap: 1, web: 1, boots: 1, axe: 1, rat: 3, lindworm: 2, goblin: 2,
    },
  ],
  removedPerLevel: 5,
  gold: 3,
  steps: { dwarf: 3, rat: 3, lindworm: 4, goblin: 5 },
  deals: [
    { upTo: 2, roles: ['yellow', 'blue'], rolesShown: true, goalDistance: 4, hand: [5] },
    { upTo: 4, roles: ONE_CLAN, rolesShown: false, goalDistance: 4, hand: [5] },
    { upTo: 5, roles: BOTH_CLANS, rolesShown: false, goalDistance: 4, hand: [4, 1] },
    { upTo: 6, roles: BOTH_CLANS, rolesShown: false, goalDistance: 3, hand: [4, 1] },
    { upTo: 8, roles: BOTH_CLANS, rolesShown: false, goalDistance: 3, hand: [3, 2] },
  ],
};
