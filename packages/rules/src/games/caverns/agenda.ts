import type { Seat } from '../../index.ts';
import { resolve } from './actions.ts';
import { foes, heroAt, living, players } from './board.ts';
import { camp, leave, meetNext, onward, refillAll, win } from './encounter.ts';
import { end } from './ending.ts';
import { forecast } from './forecast.ts';
import { mightAnswer } from './legality.ts';
import { cardsDue, closeRound, dealInitiative, startRound, strike, threaten, tidy } from './round.ts';
import type { Run } from './parts.ts';
import { land, reveal } from './stack.ts';
import { closePage, meetInStory, openPage, readOn } from './story.ts';
import type { Prompt } from './types.ts';

/** Only a position with no cards and a harmless creature gets this far. */
const MOST_STEPS = 10_000;

function calling(hook: 'begin' | 'allSet' | 'prepare' | 'end'): (run: Run) => void {
  return (run) => run.each((hooks, holder) => hooks[hook]?.(run, holder));
}

/** Any other task is the id of a part that wishes to resume. */
const STEPS = new Map<string, (run: Run) => void>([
  ['camp', camp],
  ['refill', refillAll],
  ['meet', meetNext],
  ['deal', dealInitiative],
  ['begin', calling('begin')],
  ['round', startRound],
  ['all-set', calling('allSet')],
  ['reveal', reveal],
  ['resolve', resolve],
  ['land', land],
  ['prepare', calling('prepare')],
  ['threaten', threaten],
  ['strike', strike],
  ['close-round', closeRound],
  ['tidy', tidy],
  ['won', win],
  ['finish', calling('end')],
  ['leave', leave],
  ['onward', onward],
  ['open-page', openPage],
  ['close-page', closePage],
  ['meet-in-story', meetInStory],
  ['read-on', readOn],
]);

export function isTask(name: string): boolean {
  return STEPS.has(name);
}

/** Who must answer a prompt. It reads the board alone, so it cannot tell who holds what. */
function seatsFor({ parts, board }: Run, prompt: Prompt, named: readonly Seat[] | null): Seat[] {
  if (prompt.type === 'window') return players(board).filter((seat) => mightAnswer(parts, { ...board, prompt }, seat));
  const seats = named?.filter((seat) => players(board).includes(seat)) ?? living(board);
  if (prompt.type !== 'set') return seats;
  return seats.filter(
    (seat) => (prompt.purpose === 'attack' ? cardsDue(parts, board, seat) : heroAt(board, seat).cards) > 0,
  );
}

/** Once no creature is left, the rest of the round falls away. */
function skipIfWon(run: Run): void {
  const { agenda } = run.board;
  const won = agenda.findIndex((task) => 'do' in task && task.do === 'won');
  if (won > 0 && foes(run.board).length === 0) run.changeBoard({ agenda: agenda.slice(won) });
}

/** Works through the agenda until somebody must be asked. A prompt stays at its head until all have answered. */
export function proceed(run: Run): void {
  for (let steps = 0; !run.board.ending; steps++) {
    if (steps > MOST_STEPS) throw new RangeError('The game goes on and on without asking anybody.');
    if (living(run.board).length === 0) return end(run, 'wiped-out', 'nobody');
    skipIfWon(run);
    const [task, ...agenda] = run.board.agenda;
    if (!task) throw new RangeError('The game is not over, and has nothing left to do.');
    if ('do' in task) {
      run.changeBoard({ agenda });
      const step = STEPS.get(task.do);
      if (step) step(run);
      else run.parts.get(task.do)?.resume?.(run);
      continue;
    }
    const waiting = seatsFor(run, task.prompt, task.seats);
    if (waiting.length > 0) {
      const { stack } = forecast(run.parts, run.board);
      return run.changeBoard({ prompt: task.prompt, waiting, stack, step: run.board.step + 1 });
    }
    run.changeBoard({ agenda });
  }
}
