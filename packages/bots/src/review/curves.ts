import { at, type GameTypes, type Viewer } from '@foolsgold/rules';
import type { Course, Known } from './course.ts';
import type { Curves, Deal, Report, Sample } from './findings.ts';
import type { HiddenRoles } from './reviewer.ts';
import { temper } from './tempering.ts';

export function dealsOf(course: Course, roles: HiddenRoles): Deal[] {
  const deals = new Map<number, Deal>();
  for (let position = 0; position < course.last; position++) {
    const round = roles.roundOf(course.stateAt(position));
    if (round !== undefined) deals.set(round, { round, from: deals.get(round)?.from ?? position, to: position + 1 });
  }
  return [...deals.values()];
}

/** The chances by the cards that are known, whatever anyone has done or said. */
export function priorsIn(roles: HiddenRoles, known: Known<GameTypes>): number[] {
  return roles.suspicionsIn({ ...known, events: [], claims: [] });
}

function sampleAt(course: Course, roles: HiddenRoles, position: number, eyes: Viewer): Sample {
  const known = course.knownAt(position, eyes);
  const priors = priorsIn(roles, known);
  return {
    position,
    suspicions: roles.suspicionsIn(known).map((chance, seat) => temper(chance, at(priors, seat), roles.tempering)),
    saboteurs: course.seats.map((seat) => roles.isSaboteur(course.stateAt(position), seat)),
  };
}

function isAlike(a: Sample, b: Sample): boolean {
  return a.suspicions.every(
    (chance, seat) => Math.abs(chance - at(b.suspicions, seat)) < 1e-6 && a.saboteurs[seat] === b.saboteurs[seat],
  );
}

/** How suspect each seat looked to these eyes, reported a deal at a time. */
export function* traceCurves(course: Course, roles: HiddenRoles, eyes: Viewer): Generator<Report, readonly Curves[]> {
  let curves: readonly Curves[] = [];
  for (const deal of dealsOf(course, roles)) {
    const samples: Sample[] = [];
    for (let position = deal.from; position < deal.to; position++) {
      const [latest, sample] = [samples.at(-1), sampleAt(course, roles, position, eyes)];
      if (!latest || !isAlike(latest, sample)) samples.push(sample);
      yield { progress: position / course.last };
    }
    curves = [...curves, { ...deal, samples }];
    yield { progress: deal.to / course.last, curves };
  }
  return curves;
}
