import type { Content, CreatureData, EncounterData } from './content-types.ts';
import type { Prey } from './types.ts';

const toFives = (value: number): number => Math.max(5, Math.round(value / 5) * 5);

/** Figures are given for four players. These make the dungeon about as deadly for 3, 4, 5 and 6. */
const LIFE = [0.9, 1.25, 1.55, 1.85];
const DAMAGE = [1.55, 2.1, 2.45, 2.75];

/** An attack on many already grows with the party. */
export function creature(life: number, prestige: number, prey: Prey, damage: number): CreatureData {
  const isWide = prey === 'everyone' || prey === 'front-half' || damage === 0;
  return {
    life: LIFE.map((share) => toFives(life * share)),
    prestige,
    prey,
    damage: isWide ? damage : DAMAGE.map((share) => toFives(damage * share)),
  };
}

const LONERS: Readonly<Record<string, CreatureData>> = {
  ogre: creature(220, 3, 'hardest', 20),
  troll: creature(220, 4, 'softest', 20),
  mimic: creature(200, 2, 'richest', 15),
  'powder-beetle': creature(190, 4, 'last', 15),
  'mirror-knight': creature(200, 4, 2, 20),
  golem: creature(220, 4, 'softest', 20),
  wisp: creature(100, 3, 'leader', 15),
  'gold-goblin': creature(210, 3, 'nobody', 0),
  dragon: creature(300, 6, 'everyone', 20),
  gorgon: creature(190, 4, 'first-hitter', 15),
  vampire: creature(200, 4, 'weakest', 15),
  minotaur: creature(230, 2, 1, 15),
  penitent: creature(160, -1, 'everyone', 10),
  thantigist: creature(200, 3, 'leader', 20),
  ragnarok: creature(280, 6, 'front-half', 35),
  'barrier-magus': creature(150, 5, 'hardest', 30),
};

const alone = (kind: string): [string, EncounterData] => [kind, { creatures: [kind] }];

/** All but the adventures, whose text must never reach a page's bundle. */
export const OPEN_CONTENT: Content = {
  deck: {
    feint: 2,
    jab: 8,
    slash: 9,
    hew: 8,
    smash: 6,
    cleave: 5,
    deathblow: 2,
    'stab-and-grab': 3,
    ugly: 3,
    'set-up': 3,
    backstab: 3,
    'shield-bash': 3,
    'wild-swing': 3,

    'critical-miss': 3,
    trip: 4,
    'war-cry': 2,
    jostle: 2,
    'mixed-signals': 2,
    smoke: 2,
    'not-so-fast': 3,
    'counter-strike': 3,
    dodge: 2,
    'human-shield': 1,

    potion: 4,
    elixir: 2,
    'iron-skin': 1,
    haste: 1,
    might: 2,
    'fire-flask': 1,
    satchel: 1,
  },
  bonuses: [0, 0, 0, 0, 0, 0, 3, 3, 5],
  creatures: {
    ...LONERS,
    'alpha-wolf': creature(90, 3, 'weakest', 10),
    wolf: creature(40, 1, 'last', 5),
    'hydra-head': creature(60, 2, 'hardest', 5),
    drone: { life: 30, prestige: 4, prey: 1, damage: 5 },
    skeleton: { life: 50, prestige: 0, prey: 1, damage: 5 },
    risen: { life: 100, prestige: 2, prey: 'nobody', damage: 0 },
    'emperor-lich': creature(180, 6, 'everyone', 15),
    barrier: { ...creature(60, 0, 'nobody', 0), damage: 10 },
    scavenger: creature(40, 2, 'weakest', 5),
  },
  encounters: {
    ...Object.fromEntries(Object.keys(LONERS).map(alone)),
    'wolf-pack': { creatures: ['alpha-wolf', 'wolf', 'wolf'] },
    hydra: { creatures: ['hydra-head', 'hydra-head', 'hydra-head'] },
    hivemind: { creatures: ['drone'] },
    'emperor-lich': { creatures: ['emperor-lich'], final: true },
    'pendulum-hall': { creatures: [] },
    'rope-bridge': { creatures: [] },
    'champions-door': { creatures: [] },
    shrine: { creatures: [] },
    'blood-altar': { creatures: [] },
  },
  events: {
    'fog-of-war': { track: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10] },
    'shifting-floor': { track: [2, 4, 6, 8, 9, 10] },
    whirlwind: { track: [2, 3, 5, 7, 9] },
    underdog: { track: [4, 5, 6, 7, 8, 9] },
    scavenger: { track: [1, 2, 3, 4, 5, 6] },
    hush: { track: [1, 3, 5, 7, 10] },
    ambush: { track: [1, 2, 3, 4, 5, 6, 7], starred: true },
    frenzy: { track: [2, 4, 6, 8, 10], starred: true },
    'cave-in': { track: [3, 5, 7, 9, 10], starred: true },
    'heavy-hand': { track: [1, 2, 3, 4, 5, 6] },
    'light-touch': { track: [1, 2, 3, 5, 7] },
    scars: { track: [1, 2, 4, 6, 8] },
    kingmaker: { track: [1, 3, 4, 5, 7, 8] },
    'clean-kill': { track: [1, 2, 3, 4, 6, 7] },
    trickster: { track: [2, 3, 4, 5, 6, 8] },
  },
  relics: [
    'reapers-bell',
    'echo-stone',
    'thorn-mail',
    'tyrants-crown',
    'troll-heart',
    'whetstone',
    'hourglass',
    'trophy-hook',
    'warding-eye',
    'golden-egg',
  ],
  quest: { look: 'heiress', life: 90, damage: 10 },
  adventures: {},
  adventure: null,
};
