import { at, type Seat } from '@foolsgold/rules';
import { dealFor, GOLD, type MineView, openGold, type Role, type Saboteur } from '@foolsgold/rules/saboteur';
import type { HeardClaim, Sight } from '../../bot.ts';
import { type Goals, goalsIn } from '../../tunnels/hearsay.ts';
import { DOOR } from './pieces.ts';

/** For each role, a chance, a count or a weight. */
export type ByRole = Partial<Record<Role, number>>;

/** How much a role wants the gold found, from 1 to −1. The profiteer shares with fewer if it is not. */
export const ZEAL: Readonly<Record<Role, number>> = {
  digger: 1,
  blue: 1,
  green: 1,
  boss: 1,
  geologist: -0.1,
  profiteer: -0.4,
  saboteur: -1,
};

/** The doors that shut a role out. */
export function barrierOf(role: Role): number {
  return role === 'blue' ? DOOR.green : role === 'green' ? DOOR.blue : 0;
}

/** From 1, if one role gains by the other's being free to dig, to −1. */
export function liking(mine: Role, theirs: Role): number {
  if (mine !== theirs && barrierOf(mine) !== 0 && barrierOf(theirs) !== 0) return -0.2;
  return ZEAL[mine] * ZEAL[theirs];
}

export function expected(chances: ByRole, value: (role: Role) => number): number {
  let sum = 0;
  for (const role in chances) sum += (chances[role as Role] ?? 0) * value(role as Role);
  return sum;
}

export function countOf(cards: ByRole): number {
  return expected(cards, () => 1);
}

/** Each seat's present role if this seat has seen it, and the role cards that it has not seen. */
export function countRoles({ shared, own }: MineView): { known: (Role | null)[]; unseen: ByRole } {
  const unseen: ByRole = { ...dealFor(shared.content, own.roles.length).roles };
  for (const cards of own.roles)
    for (const role of cards) if (role) unseen[role] = Math.max(0, (unseen[role] ?? 0) - 1);
  return { known: own.roles.map((cards) => cards.at(-1) ?? null), unseen };
}

/** Each seat's chance of each role, by counting cards alone. */
export function roleChances(view: MineView): ByRole[] {
  const { known, unseen } = countRoles(view);
  const total = Math.max(1, countOf(unseen));
  const shares: ByRole = {};
  for (const role in unseen) shares[role as Role] = (unseen[role as Role] ?? 0) / total;
  return known.map((role) => (role ? { [role]: 1 } : shares));
}

export function goalsOf(view: MineView): Goals {
  return goalsIn(view, (goal) => goal === GOLD);
}

export function claimsNow({ view, claims }: Sight<Saboteur>): HeardClaim[] {
  return claims.filter(({ round }) => round === view.shared.round);
}

/** This round's events. */
export function eventsNow({ events }: Sight<Saboteur>): Sight<Saboteur>['events'] {
  return events.slice(events.findLastIndex(({ type }) => type === 'round-began') + 1);
}

/** What a seat's gold is thought to be. A nugget card is worth about one and a half. */
export function wealthOf({ shared }: MineView, seat: Seat): number {
  return shared.results.reduce((sum, { shares }) => sum + 1.5 * at(shares, seat).nuggets, openGold(shared, seat));
}
