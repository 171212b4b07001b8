import type { Failure } from '@foolsgold/protocol';
import { eventsFor, type Game, isRefusal, type Match, playEntry, playText, type Step } from '@foolsgold/rules';
import { openScenario } from '@foolsgold/rules/scenario';
import type { Lesson, Tutorial } from '../game-page.ts';

export const LEARNER = 0;

/** How far a learner has come. A tutorial is played by the real rules, in the page, with no server. */
export interface Course {
  readonly match: Match;
  readonly events: readonly unknown[];
  readonly lessons: readonly Lesson[];
  /** The current lesson. Past the last, the course is done. */
  readonly index: number;
  /** What is left of that lesson. */
  readonly moves: readonly string[];
  readonly replies: readonly string[];
  /** How many moves were played and lessons finished, which is all that `beginCourse` needs to come back here. */
  readonly steps: number;
}

function atLesson(course: Omit<Course, 'index' | 'moves' | 'replies'>, index: number): Course {
  const { moves = [], replies = [] } = course.lessons[index] ?? {};
  return { ...course, index, moves, replies };
}

/** With `steps`, the script is first played that far, or to its end. */
export function beginCourse(rules: Game, { given, options, rivals, lessons }: Tutorial, steps = 0): Course {
  const match = openScenario(rules, { players: rivals.length + 1, options, given });
  let course = atLesson({ match, events: [], lessons, steps: 0 }, 0);
  while (course.steps < steps && course.index < lessons.length) {
    const [move] = course.moves;
    const next = move === undefined ? advance(course) : attempt(course, move);
    if ('code' in next) break;
    course = next;
  }
  return course;
}

function after(course: Course, { match, events }: Step): Course {
  return { ...course, match, events: [...course.events, ...eventsFor(events, LEARNER)], steps: course.steps + 1 };
}

/** Plays one of the learner's moves, if it is the one that the lesson asks for, however it is spelled. */
export function attempt(course: Course, text: string): Course | Failure {
  const step = playText(course.match, LEARNER, text);
  if (isRefusal(step)) return { code: step.refused, facts: step.facts, message: step.message };
  const [asked = '', ...moves] = course.moves;
  const wanted = playText(course.match, LEARNER, asked);
  if (isRefusal(wanted) || wanted.entry !== step.entry) return { code: 'off-script', facts: {}, message: '' };
  return { ...after(course, step), moves };
}

/** Once the learner's part is done: the rivals' next move, or else the next lesson. */
export function advance(course: Course): Course {
  const [reply, ...replies] = course.replies;
  if (reply === undefined) return atLesson({ ...course, steps: course.steps + 1 }, course.index + 1);
  const step = playEntry(course.match, reply);
  if (isRefusal(step)) throw new Error(`The tutorial's move "${reply}" is refused: ${step.message}`);
  return { ...after(course, step), replies };
}
