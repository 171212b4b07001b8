import { canonicalJson } from '../canonical-json.ts';
import { eventsFor } from '../event.ts';
import { type GameTypes, payoffOf } from '../game.ts';
import type { Seat } from '../seat.ts';
import { demand, demandSame } from './law.ts';
import { seal } from './plain-data.ts';
import { checkedTwin } from './secrecy.ts';
import { censusOf, sealedView, type Trial } from './trial.ts';

export function checkCensus<T extends GameTypes>(trial: Trial<T>, state: T['state'], dealt: readonly string[]): void {
  demandSame('census', 'the cards are no longer those of the deal', censusOf(trial, state), dealt);
}

export function checkImagine<T extends GameTypes>(trial: Trial<T>, state: T['state'], seat: Seat): void {
  const view = sealedView(trial, state, seat);
  // A caller need not have a memory, so both ways are tried by turns.
  const memory = trial.coverage.positions % 2 === 0 ? { events: eventsFor(trial.events, seat), claims: [] } : undefined;
  const imagined = seal(trial.game.imagine(view, trial.chance, memory), 'imagined state');
  const [real, fitted] = [canonicalJson(view), canonicalJson(sealedView(trial, imagined, seat))];
  if (real === fitted) return;
  // Nobody can imagine what has leaked into a view, and then the leak is the fault to report.
  checkedTwin(trial, state, seat);
  const what = `the state that seat ${seat} imagines does not fit its view`;
  demandSame('imagine', what, JSON.parse(real), JSON.parse(fitted));
}

export function checkPayoff<T extends GameTypes>({ game }: Trial<T>, end: T['state'], seat: Seat): void {
  const payoff = payoffOf(game, end, seat);
  demand('payoff', payoff >= 0 && payoff <= 1, () => `seat ${seat} gets ${payoff}, which is not from 0 to 1`);
}

export function checkStop<T extends GameTypes>(trial: Trial<T>, state: T['state'], seat: Seat): void {
  const { game } = trial;
  const stopped = seal(game.stop(state), 'stopped state');
  demand('stop', game.outcome(stopped) !== undefined, () => 'a stopped game has no outcome');
  demand('stop', game.waiting(stopped).length === 0, () => 'a stopped game still waits for a seat');
  checkPayoff(trial, stopped, seat);
}

export function checkWaiting<T extends GameTypes>({ game }: Trial<T>, state: T['state']): void {
  const isOver = game.outcome(state) !== undefined;
  demand('waiting', isOver === (game.waiting(state).length === 0), () =>
    isOver ? 'the game is over and waits for a seat' : 'the game is not over and waits for nobody',
  );
}
