import { at, isRefusal, type Seat, seededChance } from '@foolsgold/rules';
import type { Planner } from '../search/planner.ts';
import { sightOf } from '../sight.ts';
import type { Course } from './course.ts';
import type { BetterMove, Report } from './findings.ts';

/** The moves from a position on, for as long as they are one seat's and in one turn. */
function runFrom({ game, steps }: Course, position: number, turn: string): unknown[] {
  const { seat } = at(steps, position);
  const moves = [];
  for (let step = steps[position]; step && step.seat === seat; step = steps[position + moves.length]) {
    const move = game.parseMove(step.entry.slice(`${seat} `.length));
    if (isRefusal(move)) break;
    moves.push(move);
    if (game.timing(step.match.state).stretch !== turn) break;
  }
  return moves;
}

/**
 * Asks the planner about each move of one seat, and gives it only what that seat had seen and heard by then. Its chance
 * is seeded by the position, so it owes nothing to the deal and a review reads the same each time.
 */
export function* seekBetterMoves(course: Course, planner: Pick<Planner, 'improve'>, seat: Seat): Generator<Report> {
  let betterMoves: readonly BetterMove[] = [];
  for (let position = 0; position < course.last; position++) {
    if (course.moverAt(position + 1) !== seat) continue;
    const made = runFrom(course, position, course.game.timing(course.stateAt(position)).stretch);
    const sight = sightOf(course.knownAt(position, seat));
    const found = planner.improve(sight, at(made, 0), seededChance(`review ${position}`));
    const progress = (position + 1) / course.last;
    if (found) {
      betterMoves = [...betterMoves, { position: position + 1, seat, made, better: found.moves, gain: found.gain }];
      // The rest of a turn that has gone wrong would mostly be told the same again.
      position += made.length - 1;
    }
    yield found ? { progress, betterMoves } : { progress };
  }
}
