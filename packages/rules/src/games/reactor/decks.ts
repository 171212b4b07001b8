import { contentSchema } from './content.ts';
import type { Content } from './types.ts';

const COMMON = { stride: 2, sprint: 1, brace: 3, overhaul: 4 };

/** Tuned by simulation: docs/developers/balance.md has the win rates, and the command that measures them. */
export const STANDARD: Content = contentSchema.parse({
  cards: {
    stride: { kind: 'action', cost: 1, steps: 2 },
    sprint: { kind: 'action', cost: 2, steps: 4 },
    brace: { kind: 'action', cost: 1, brace: 2 },
    overhaul: { kind: 'action', cost: 1, draw: 2 },

    censer: { kind: 'melee', cost: 2, damage: 4 },
    pyre: { kind: 'melee', cost: 2, damage: 8, burn: 1, aim: 3 },
    ember: { kind: 'ranged', cost: 1, damage: 2, range: 5, sure: true },
    verdict: { kind: 'ranged', cost: 2, damage: 4, range: 6, sure: true },
    sunlance: { kind: 'ranged', cost: 3, damage: 10, range: 8, burn: 2, aim: 3 },
    martyr: { kind: 'reaction', block: 5, burn: 1 },

    hammer: { kind: 'melee', cost: 2, damage: 5, aim: 3, slow: 2 },
    piledriver: { kind: 'melee', cost: 3, damage: 9, pierce: true, aim: 3 },
    rivets: { kind: 'ranged', cost: 1, damage: 2, range: 6, aim: 3 },
    mortar: { kind: 'ranged', cost: 2, damage: 6, range: 11, pierce: true, aim: 3, slow: 2 },
    plating: { kind: 'action', cost: 2, armour: 1 },
    bulwark: { kind: 'reaction', block: 2 },

    thorn: { kind: 'melee', cost: 1, damage: 2, bleed: 1, aim: 3 },
    glaive: { kind: 'melee', cost: 2, damage: 4 },
    barb: { kind: 'ranged', cost: 2, damage: 3, range: 12, bleed: 1, aim: 3 },
    blink: { kind: 'action', cost: 2, blink: 3 },
    sidestep: { kind: 'reaction', block: 2 },

    scythe: { kind: 'melee', cost: 2, damage: 5, aim: 2 },
    leech: { kind: 'melee', cost: 2, damage: 5, drain: 2, aim: 3 },
    shards: { kind: 'ranged', cost: 1, damage: 3, range: 5, aim: 3, slow: 2 },
    siphon: { kind: 'ranged', cost: 2, damage: 6, range: 6, drain: 2, aim: 3 },
    ribcage: { kind: 'reaction', block: 2, thorns: 1 },
  },
  factions: {
    church: { sp: 5, deck: { ...COMMON, censer: 4, pyre: 4, ember: 3, verdict: 4, sunlance: 3, martyr: 3 } },
    dwarves: { sp: 5, deck: { ...COMMON, hammer: 5, piledriver: 4, rivets: 3, mortar: 4, plating: 3, bulwark: 3 } },
    elves: { sp: 6, deck: { ...COMMON, thorn: 4, glaive: 3, barb: 6, blink: 2, sidestep: 3 } },
    ossuarium: { sp: 5, returns: 5, deck: { ...COMMON, scythe: 5, leech: 4, shards: 4, siphon: 4, ribcage: 3 } },
  },
});
