import { eventsFor } from '../event.ts';
import type { Applied, GameTypes } from '../game.ts';
import { isRefusal } from '../refusal.ts';
import type { Seat, Viewer } from '../seat.ts';
import { demandSame, isSame } from './law.ts';
import { seal } from './plain-data.ts';
import { verbOf } from './scope.ts';
import { censusOf, isDue, movesOf, sample, type Trial, tryMove } from './trial.ts';

const PROBES = 10;
const LOOKALIKES = 2;

export function nameOf(viewer: Viewer): string {
  return viewer === 'spectator' ? 'a spectator' : `seat ${viewer}`;
}

/** Everything of a position that reaches a viewer. */
export function seenBy<T extends GameTypes>({ game }: Trial<T>, state: T['state'], viewer: Viewer): unknown {
  return {
    own: viewer === 'spectator' ? null : game.own(state, viewer),
    shared: game.shared(state),
    waiting: game.waiting(state),
    timing: game.timing(state),
    outcome: game.outcome(state),
  };
}

/** A world that differs from the real one only in what the rules hide from the viewer, who must see no difference. */
export function checkedTwin<T extends GameTypes>(trial: Trial<T>, state: T['state'], viewer: Viewer): T['state'] {
  const { game, chance, coverage } = trial;
  const twin = seal(game.scramble(state, viewer, chance), 'scrambled state');
  coverage.twins += 1;
  if (isDue(coverage.twins)) trial.notes.sawTwin(state, twin);
  coverage.differingTwins += isSame(twin, state) ? 0 : 1;
  demandSame('scramble', 'scrambling changed the cards', censusOf(trial, twin), censusOf(trial, state));
  demandSame(
    'scramble',
    `it changed what ${nameOf(viewer)} was shown`,
    game.shown(twin, viewer),
    game.shown(state, viewer),
  );
  const what = `the view of ${nameOf(viewer)} depends on a secret`;
  demandSame('view-leak', what, seenBy(trial, state, viewer), seenBy(trial, twin, viewer));
  return twin;
}

export function checkRefusals<T extends GameTypes>(
  trial: Trial<T>,
  [state, twin]: readonly [T['state'], T['state']],
  seat: Seat,
): void {
  const { game, chance, coverage } = trial;
  for (const move of [
    ...sample(chance, trial.probes, PROBES),
    ...sample(chance, movesOf(trial, state, seat), PROBES),
  ]) {
    const [here, there] = [state, twin].map((world) => {
      const result = tryMove(trial, world, seat, move);
      return isRefusal(result) ? result : 'accepted';
    });
    coverage.refusalsCompared += here === 'accepted' ? 0 : 1;
    demandSame('refusal-leak', `the answer to "${seat} ${game.makeMove(move)}" depends on a secret`, here, there);
  }
}

export interface Made<T extends GameTypes> extends Applied<T> {
  readonly seat: Seat;
  readonly move: T['move'];
}

/** Plays moves of the same appearance in the twin, with other luck. Unless one shows the viewer a secret, all look alike. */
export function checkEffects<T extends GameTypes>(
  trial: Trial<T>,
  [state, twin]: readonly [T['state'], T['state']],
  viewer: Viewer,
  made: Made<T>,
): void {
  const { game, chance, coverage } = trial;
  const { seat } = made;
  const looks = game.appearance(state, seat, made.move, viewer);
  const alike = movesOf(trial, twin, seat).filter((move) => game.appearance(twin, seat, move, viewer) === looks);
  const verb = verbOf(game, made.move);
  trial.notes.sawMove(verb, false);
  const text = game.makeMove(made.move);
  if (viewer !== seat && alike.some((move) => game.makeMove(move) !== text)) trial.notes.sawLookalike(verb);
  for (const move of sample(chance, alike, LOOKALIKES)) {
    const other = game.apply(twin, seat, move, chance);
    if (isRefusal(other) || !isSame(game.shown(made.state, viewer), game.shown(other.state, viewer))) continue;
    coverage.movesCompared += 1;
    trial.notes.sawMove(verb, viewer !== seat);
    const [here, there] = [made.move, move].map((each) => `"${seat} ${game.makeMove(each)}"`);
    const what = `${here === there ? here : `${here}, or ${there} in a twin world,`} tells ${nameOf(viewer)} a secret`;
    demandSame('event-leak', what, eventsFor(made.events, viewer), eventsFor(other.events, viewer));
    demandSame('view-leak', what, seenBy(trial, made.state, viewer), seenBy(trial, other.state, viewer));
  }
}
