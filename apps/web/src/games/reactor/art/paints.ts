import type { Faction, Side } from '@foolsgold/rules/reactor';

export const PLATE = '#46545e';
export const GUNMETAL = '#2c363f';
export const CHROME = '#aebfc9';
export const HAZARD = '#f2b92c';
export const RUST = '#9a5430';
export const COPPER = '#c97b46';
/** The light of a working reactor. */
export const PLASMA = '#6dffc4';
export const ALERT = '#ff4b3e';
export const FIRE = '#ff9a2e';
export const WHITE_HOT = '#fff6d6';

export const SIDE_PAINTS: Readonly<Record<Side, string>> = { saboteur: '#ff9d47', defender: '#62ccff' };

/** What a Casket is painted in. The second of two saboteurs has a colour of its own. */
export type Livery = Side | 'accomplice';
export const LIVERY_PAINTS: Readonly<Record<Livery, string>> = { ...SIDE_PAINTS, accomplice: '#ff85d0' };
/** The colour of all that is unseen. */
export const SECRET = '#d6b8ff';

export const FACTION_PAINTS: Readonly<Record<Faction, string>> = {
  church: '#c9483c',
  dwarves: '#c47f35',
  elves: '#4f9e52',
  ossuarium: '#7f5bb5',
};
