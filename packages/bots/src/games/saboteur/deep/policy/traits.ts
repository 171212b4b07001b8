import { SORTS } from '../model/kinds.ts';
import { numbered } from '../numbered.ts';

// A move is described by how much it has of each trait. What each is worth was learned: see `Menu`.

/** What a lay or a rockfall does to the way to the gold. */
// prettier-ignore
const OF_DIGGING = [
  'gain', 'loss', 'scarceGain', 'scarceLoss', 'secondEnd', 'looksHelpful', 'looksHarmful', 'looksWrecking',
  'oneAway', 'twoAway', 'oneAwayForTeam', 'twoAwayForTeam', 'canGoOn', 'crystal', 'ownDoor', 'rivalDoor',
  'gainShutOut', 'shutsOutRivals',
] as const;
/** Whom a card is played on. A move is decisive if it stops the seat from digging, or lets it dig again. */
// prettier-ignore
const OF_TARGET = [
  'fondness', 'sureness', 'suspicion', 'decisive', 'decisiveFondness', 'soonFondness', 'spentFondness', 'lastingFondness',
  'idleFondness', 'waitingFondness', 'mate', 'rival', 'geologist', 'thief',
] as const;
// prettier-ignore
const OTHERS = [
  'habit', 'keep', 'exposure', 'findsGold', 'findsGoldShutOut', 'detour', 'aside', 'atBestEnd', 'turnsBestEnd', 'closesLoop',
  'ownDoorOnWay', 'cutsTunnel', 'cutsFarBack',
  'news', 'likelyGoal', 'outerGoal', 'reportedGoal',
  'mendSelf', 'mendSelfFully', 'mendSelfWithPaths', 'mendSelfAtRisk', 'freeSelf', 'freeSelfAtRisk', 'shedTool', 'shedTrap',
  'theftAtRisk', 'theftTrapped', 'handsoffTrapped', 'handsoffCrystals', 'inspectDoubt',
  'swapMoreCards', 'swapGoodHand', 'swapFondness', 'swapGeologist', 'swapWaiting',
  'ownHat', 'ownHatHabit', 'ownHatForCrystals', 'ownHatCrystals',
  'playTwin', 'discardTwin', 'discardCrystal', 'discardOwnDoor', 'discardRivalDoor', 'discardStale', 'discardCure',
  'discardWanted', 'idle', 'discardTwo', 'discardThree',
  'lie', 'lieOfGold', 'lieAgainstWitnesses', 'lieWithOthers',
] as const;

const GROUPS = {
  play: SORTS,
  discard: SORTS,
  lay: OF_DIGGING,
  rockfall: OF_DIGGING,
  break: OF_TARGET,
  trap: OF_TARGET,
  repair: OF_TARGET,
  free: OF_TARGET,
  hats: OF_TARGET,
};

export const TRAITS: readonly string[] = [
  ...OTHERS,
  ...Object.entries(GROUPS).flatMap(([group, names]) => names.map((name) => `${group}.${name}`)),
];
export const TRAIT: Readonly<Record<(typeof OTHERS)[number], number>> = numbered(OTHERS);

/** A trait of a group is the group's number plus one of `SORT`, `DIGGING` or `TARGET`. */
export const GROUP = Object.fromEntries(
  Object.keys(GROUPS).map((group) => [group, TRAITS.findIndex((trait) => trait.startsWith(`${group}.`))]),
) as Readonly<Record<keyof typeof GROUPS, number>>;
export const DIGGING: Readonly<Record<(typeof OF_DIGGING)[number], number>> = numbered(OF_DIGGING);
export const TARGET: Readonly<Record<(typeof OF_TARGET)[number], number>> = numbered(OF_TARGET);
