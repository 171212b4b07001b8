// Answers that a player at a slow table leaves beforehand, so that a question out of turn does not cost a day.
import type { Command } from '@foolsgold/protocol';
import type { Game, Seat, StandingQuestion, View } from '@foolsgold/rules';
import { refuse } from '../settings/failures.ts';
import { inPlay, isSlow, type TableState, withCurrentMatch } from './state.ts';

/** The answer that every question has: a bot decides. */
const BOT = 'bot';

function answersTo({ answers }: StandingQuestion): string[] {
  return [...new Set([...Object.keys(answers), BOT])];
}

export function questionsOf({ questions = [] }: Game): { name: string; answers: string[] }[] {
  return questions.map((question) => ({ name: question.name, answers: answersTo(question) }));
}

/** The question out of turn that a seat is being asked. A game that cannot say asks none. */
export function questionTo({ live }: TableState, seat: Seat): StandingQuestion | undefined {
  if (!live?.waiting.includes(seat)) return undefined;
  try {
    return live.match.game.questions?.find((question) => question.isAsked(live.shared, seat));
  } catch {
    return undefined;
  }
}

/** What a seat has left for the question that it is being asked. Without `move`, a bot decides. */
export function standingAnswer(state: TableState, seat: Seat): { move?: (view: View) => unknown } | undefined {
  const { record } = state;
  const left = record.currentMatch?.standing?.[seat];
  const question = left && isSlow(record) && record.seats[seat]?.bot === null ? questionTo(state, seat) : undefined;
  if (!left || !question || !Object.hasOwn(left, question.name)) return undefined;
  return { move: Object.entries(question.answers).find(([name]) => name === left[question.name])?.[1] };
}

export function leaveAnswer(state: TableState, seat: Seat, wanted: Extract<Command, { type: 'standing' }>): TableState {
  const { live, currentMatch } = inPlay(state);
  const question = live.match.game.questions?.find(({ name }) => name === wanted.question) ?? refuse('no-such-answer');
  if (wanted.answer !== null && !answersTo(question).includes(wanted.answer)) refuse('no-such-answer');
  const standing = currentMatch.standing ?? live.names.map(() => ({}));
  const others = Object.entries(standing[seat] ?? {}).filter(([name]) => name !== question.name);
  const own = wanted.answer === null ? others : [...others, [question.name, wanted.answer] as const];
  return withCurrentMatch(state, { standing: standing.with(seat, Object.fromEntries(own)) });
}
