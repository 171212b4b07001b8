import type { Course } from './course.ts';
import type { DatedClaim, Untruth } from './findings.ts';
import type { HiddenRoles } from './reviewer.ts';
import { isCertain } from './tempering.ts';

/**
 * A lie needs knowledge. An accusation of someone whose card the speaker never saw is a framing if the speaker could
 * rule it out, or was a saboteur with no good ground for it. Every other false claim is a mistake.
 */
function kindOf(course: Course, roles: HiddenRoles, claim: DatedClaim): Untruth['kind'] {
  const known = course.knownAt(claim.after, claim.by);
  if (roles.hasSeen(known, claim.about)) return 'lie';
  const credit = roles.creditOf({ ...known, claims: known.claims.filter(({ by }) => by !== claim.by) }, claim);
  const isRuledOut = isCertain(roles.creditOf({ ...known, events: [], claims: [] }, claim));
  if (claim.says !== 'saboteur') return isRuledOut ? 'lie' : 'mistake';
  const hasMotive = roles.isSaboteur(course.stateAt(claim.after), claim.by);
  return isRuledOut || (hasMotive && credit < 0.5) ? 'framing' : 'mistake';
}

/** The false claims, oldest first. One that only repeats its speaker's last word on the matter is left out. */
export function untruthsOf(course: Course, roles: HiddenRoles): Untruth[] {
  const lastWords = new Map<string, string>();
  return course.claims.flatMap((claim) => {
    const matter = JSON.stringify([claim.by, claim.about, claim.round]);
    const isFalse = !course.game.isTrue(course.stateAt(claim.after), claim);
    const word = `${claim.says} ${isFalse}`;
    const isNew = lastWords.get(matter) !== word;
    lastWords.set(matter, word);
    return isFalse && isNew ? [{ claim, kind: kindOf(course, roles, claim) }] : [];
  });
}
