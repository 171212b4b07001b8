import { at, type Seat } from '@foolsgold/rules';
import { best } from '../best.ts';
import type { Course } from './course.ts';
import type { Curves, DatedClaim, TurningPoint, Untruth } from './findings.ts';
import type { HiddenRoles } from './reviewer.ts';
import { isCertain } from './tempering.ts';

/** A smaller change of a chance is not worth a sentence. */
const NOTABLE = 0.08;
/** A saboteur who still looks more likely innocent has not given itself away. */
const GIVEN_AWAY = 0.5;
/** Each costs two readings for each listener. */
const MOST_LIES_WEIGHED = 40;

/** As beside the curves, only what is proved is told as 0 or 100. */
function percent(chance: number): number {
  const rounded = Math.round(100 * chance);
  return isCertain(chance) ? rounded : Math.max(1, Math.min(99, rounded));
}

/** The accusation that raised a seat's curve at a position, if it did more than the move that it followed. */
function accusationAt(course: Course, roles: HiddenRoles, position: number, seat: Seat): DatedClaim | undefined {
  const accusation = course.claims.find(({ after, about, by }) => after === position && about === seat && by !== seat);
  if (!accusation) return undefined;
  const known = course.knownAt(position, 'spectator');
  const unaccused = { ...known, claims: known.claims.filter((claim) => claim !== accusation) };
  const [before = 0, between = 0, after = 0] = [course.knownAt(position - 1, 'spectator'), unaccused, known].map(
    (each) => at(roles.suspicionsIn(each), seat),
  );
  return after - between > between - before ? accusation : undefined;
}

/** The move after which a seat's curve rose most. A card that is turned face up gives nothing away: it tells. */
function riseOf(course: Course, roles: HiddenRoles, { samples }: Curves, seat: Seat): TurningPoint | undefined {
  const rises = samples.slice(1).flatMap(({ position, suspicions, saboteurs }, index): TurningPoint[] => {
    const earlier = at(samples, index);
    const [before, after] = [at(earlier.suspicions, seat), at(suspicions, seat)];
    if (after - before < NOTABLE || isCertain(after) || saboteurs[seat] !== earlier.saboteurs[seat]) return [];
    const accusation = accusationAt(course, roles, position, seat);
    if (!accusation && course.moverAt(position) !== seat) return [];
    const byItself = after >= GIVEN_AWAY ? 'gave-away' : 'slipped';
    const kind = saboteurs[seat] ? (accusation ? 'exposed' : byItself) : accusation ? 'blamed' : 'looked-guilty';
    const weight = (saboteurs[seat] ? 1 : 0.6) * (0.3 + after - before + after / 3);
    const figures = { before: percent(before), after: percent(after) };
    return [{ position, kind, weight, seat, other: accusation?.by, figures, cites: accusation ?? 'move' }];
  });
  return best(rises, ({ weight }) => weight);
}

/** A saboteur who was still no more suspect at the end than at the deal. */
function coverOf({ samples, to }: Curves, seat: Seat): TurningPoint | undefined {
  const [first, last] = [at(samples, 0), at(samples, samples.length - 1)];
  const after = at(last.suspicions, seat);
  const isTrusted =
    last.saboteurs[seat] && samples.length > last.saboteurs.length && after <= at(first.suspicions, seat);
  return isTrusted
    ? { position: to - 1, kind: 'unsuspected', weight: 0.4, seat, figures: { after: percent(after) } }
    : undefined;
}

/** The position at which the turn has gone once round the table, or the last at which the roles are hidden. */
function lapAfter(course: Course, start: number, end: number): number {
  let [position, turns] = [start, 0];
  while (position < end - 1 && turns < course.seats.length) {
    position += 1;
    if (course.moverAt(position) !== course.moverAt(position + 1)) turns += 1;
  }
  return position;
}

/** A lie worked if, a lap later, its listeners would have believed it clearly less had it not been told. */
function effectOf(course: Course, roles: HiddenRoles, claim: DatedClaim, end: number): TurningPoint | undefined {
  const position = lapAfter(course, claim.after, end);
  const listeners = course.seats.filter((seat) => seat !== claim.by && seat !== claim.about);
  let [before, after] = [0, 0];
  for (const seat of listeners) {
    const known = course.knownAt(position, seat);
    const claims = known.claims.filter(({ by, about }) => by !== claim.by || about !== claim.about);
    before += roles.creditOf({ ...known, claims }, claim) / listeners.length;
    after += roles.creditOf(known, claim) / listeners.length;
  }
  const told = { position: claim.after, seat: claim.by, cites: claim };
  const figures = { before: percent(before), after: percent(after) };
  if (after - before >= NOTABLE && after >= 0.4)
    return { ...told, kind: 'lie-worked', weight: 0.8 + after - before, figures };
  return listeners.length > 0 && after < 0.2 ? { ...told, kind: 'lie-failed', weight: 0.3, figures } : undefined;
}

/** The moments that any game with hidden roles has, read from the public curves. */
export function roleMomentsOf(
  course: Course,
  roles: HiddenRoles,
  curves: readonly Curves[],
  untruths: readonly Untruth[],
): TurningPoint[] {
  const lies = untruths.filter(({ kind }) => kind !== 'mistake').slice(0, MOST_LIES_WEIGHED);
  return curves.flatMap((deal) => [
    ...course.seats.flatMap((seat) => [riseOf(course, roles, deal, seat) ?? [], coverOf(deal, seat) ?? []].flat()),
    ...lies
      .filter(({ claim }) => claim.after >= deal.from && claim.after < deal.to)
      .flatMap(({ claim }) => effectOf(course, roles, claim, deal.to) ?? []),
  ]);
}
