import type { Clan, Role } from './types.ts';

export const CLANS: readonly Clan[] = ['yellow', 'blue'];
export const ROLES: readonly Role[] = ['yellow', 'blue', 'yellow-saboteur', 'blue-saboteur'];

/** The colour of the card's back. */
export function clanOf(role: Role): Clan {
  return role.startsWith('yellow') ? 'yellow' : 'blue';
}

export function isSaboteur(role: Role): boolean {
  return role.endsWith('saboteur');
}

export function rivalOf(clan: Clan): Clan {
  return clan === 'yellow' ? 'blue' : 'yellow';
}

export function worksFor(role: Role): Clan {
  return isSaboteur(role) ? rivalOf(clanOf(role)) : clanOf(role);
}
