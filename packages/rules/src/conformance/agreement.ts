import type { GameTypes } from '../game.ts';
import { makeEntry } from '../match/record.ts';
import { isRefusal } from '../refusal.ts';
import type { Seat } from '../seat.ts';
import { demand, demandSame, isSame } from './law.ts';
import { movesOf, sample, sealedView, type Trial, tryMove } from './trial.ts';

const PROBES = 12;
const SPELLINGS = 6;

function checkText<T extends GameTypes>({ game }: Trial<T>, move: T['move']): void {
  const text = game.makeMove(move);
  for (const typed of [text, text.toUpperCase(), ` ${text.toLowerCase().replaceAll(' ', '  ')} `]) {
    demandSame('move-text', `"${typed}" is not read as the move that it was made from`, game.parseMove(typed), move);
  }
}

/** Each standing answer to what a seat is being asked is a legal move. */
function checkAnswers<T extends GameTypes>(trial: Trial<T>, state: T['state'], seat: Seat): void {
  const { questions = [] } = trial.game;
  if (questions.length === 0) return;
  const view = sealedView(trial, state, seat);
  const answers = questions.flatMap((it) => (it.isAsked(view.shared, seat) ? Object.entries(it.answers) : []));
  for (const [name, answer] of answers) {
    const isLegal = !isRefusal(tryMove(trial, state, seat, answer(view)));
    demand('moves-agree', isLegal, () => `the standing answer "${name}" is refused for seat ${seat}`);
  }
}

/** `moves` and `apply` agree both ways for one seat: all that is listed is accepted, and nothing else. */
export function checkAgreement<T extends GameTypes>(trial: Trial<T>, state: T['state'], seat: Seat): void {
  const { game, chance } = trial;
  const listed = movesOf(trial, state, seat);
  const isAwaited = game.waiting(state).includes(seat);
  demand('waiting', isAwaited === listed.length > 0, () =>
    isAwaited ? `seat ${seat} is waited for and has no move` : `seat ${seat} has moves and is not waited for`,
  );
  if (isAwaited) checkAnswers(trial, state, seat);
  const texts = new Set(listed.map((move) => game.makeMove(move)));
  demand('moves-agree', texts.size === listed.length, () => `seat ${seat} has a move that is listed twice`);
  for (const move of sample(chance, listed, SPELLINGS)) checkText(trial, move);

  const results = listed.map((move) => {
    const result = tryMove(trial, state, seat, move);
    if (isRefusal(result)) trial.trying = makeEntry(seat, game.makeMove(move));
    demand('moves-agree', !isRefusal(result), () => `"${seat} ${game.makeMove(move)}" is listed, and is refused`);
    return result;
  });
  for (const probe of sample(chance, trial.probes, PROBES)) {
    const text = game.makeMove(probe);
    const result = tryMove(trial, state, seat, probe);
    // A move may have a second spelling, which is known by doing the same as a listed one.
    const isSettled = isRefusal(result) || texts.has(text) || results.some((other) => isSame(other, result));
    if (!isSettled) trial.trying = makeEntry(seat, text);
    demand('moves-agree', isSettled, () => `"${seat} ${text}" is accepted, and is not listed`);
  }
}
