import type { Role } from '@foolsgold/rules/saboteur';
import { barrierOf, type ByRole, liking, ZEAL } from '../../roles.ts';
import { ROLES } from './kinds.ts';
import { ANYONE } from './links.ts';

/** Roles with the same aim share what was learned. */
export const AIMS = ['digger', 'saboteur', 'boss', 'profiteer', 'geologist'] as const;

/** A role, in numbers. */
export interface Part {
  readonly role: Role;
  /** Its place in the cast, in `ROLES` and in `AIMS`. */
  readonly index: number;
  readonly rank: number;
  readonly aim: number;
  readonly zeal: number;
  /** The pass that a way to the gold must keep to be of use to it. */
  readonly pass: number;
  /** The pass of the rival team, or 0. */
  readonly rivalPass: number;
  /** Its `liking` for each part. */
  readonly likes: readonly number[];
  /** How many such cards the box holds. */
  readonly copies: number;
}

export function castOf(box: ByRole): Part[] {
  const roles = Object.keys(box).toSorted() as Role[];
  return roles.map((role, index) => {
    const barrier = barrierOf(role);
    return {
      role,
      index,
      rank: ROLES.indexOf(role),
      aim: AIMS.indexOf(role === 'blue' || role === 'green' ? 'digger' : role),
      zeal: ZEAL[role],
      pass: barrier || ANYONE,
      rivalPass: barrier && barrierOf(role === 'blue' ? 'green' : 'blue'),
      likes: roles.map((other) => liking(role, other)),
      copies: box[role] ?? 0,
    };
  });
}
