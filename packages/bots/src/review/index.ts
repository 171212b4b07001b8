// The review of a finished match. It holds every game and its planner, so a page runs it in a worker and imports only its types.
import { InputError } from '@foolsgold/rules';
import { findGame } from '@foolsgold/rules/games';
import { plannerFor } from '../roster.ts';
import { seekBetterMoves } from './better-moves.ts';
import { Course } from './course.ts';
import { traceCurves } from './curves.ts';
import type { Question, Report, ReviewedRecord } from './findings.ts';
import type { Reviewer } from './reviewer.ts';
import { REVIEWERS } from './reviewers.ts';
import { roleMomentsOf } from './role-moments.ts';
import { turningPointsAmong } from './turning-points.ts';
import { untruthsOf } from './untruths.ts';

export type { Kill } from '../games/caverns/review/kills.ts';
export type { Hunt, HuntRound } from '../games/reactor/review/hunt.ts';
export type * from './findings.ts';

function* surveyMatch(course: Course, reviewer: Reviewer): Generator<Report> {
  const { roles } = reviewer;
  const untruths = roles ? untruthsOf(course, roles) : [];
  yield { progress: 0, untruths, exhibit: reviewer.exhibitOf?.(course) };
  const curves = roles ? yield* traceCurves(course, roles, 'spectator') : [];
  const moments = [...reviewer.momentsOf(course), ...(roles ? roleMomentsOf(course, roles, curves, untruths) : [])];
  yield { progress: 1, curves, points: turningPointsAmong(moments) };
}

/** Answers a question a little at a time. Throws an `InputError` unless the record is a finished match of a built-in game. */
export function* review(record: ReviewedRecord, question: Question): Generator<Report> {
  const [game, reviewer] = [findGame(record.game, record.version), REVIEWERS.get(record.game)];
  if (!game || !reviewer) throw new InputError(['game'], `there is no review of ${record.game}`);
  const course = new Course(game, record);
  if (!game.outcome(course.stateAt(course.last))) throw new InputError(['log'], 'the match is not over');
  if (question.about === 'match') yield* surveyMatch(course, reviewer);
  else if (question.about === 'moves') yield* seekBetterMoves(course, plannerFor(game), question.seat);
  else if (reviewer.roles) yield* traceCurves(course, reviewer.roles, question.eyes);
}
