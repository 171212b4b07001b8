import { eventsFor, isRefusal, playEntry, seededHead, startMatch, viewOf } from '@foolsgold/rules';
import { MISSIONS, outlookOf, type Reactor, reactor } from '@foolsgold/rules/reactor';
import { openScenario } from '@foolsgold/rules/scenario';
import { type Moment, momentsOf, sceneAfter } from '../../tabletop/test/playing.ts';
import type { Situation } from '../play/selection.ts';
import type { HallScene } from '../scene.ts';

/** Every move of two games of each mission, one with each kind of sensors. */
export function moments(): Moment<Reactor>[] {
  return Object.entries(MISSIONS).flatMap(([variant, seats]) =>
    [0, 1].flatMap((seed) => {
      const start = startMatch(
        reactor,
        seededHead(reactor, seats, `page ${seed}`, {
          variant,
          scanRadius: 2,
          sensors: seed === 0 ? 'sweep' : 'motion',
        }),
      );
      return [...momentsOf(reactor, start, seats, seed)];
    }),
  );
}

export function situationOf(state: Reactor['state'], seat: number): Situation {
  return { ...outlookOf(viewOf(reactor, state, seat)), lesson: null };
}

export function position(given: object, seat = 0, options: object = {}): Situation {
  return seenAfter({ given, options }, [], seat).situation;
}

export interface Opening {
  readonly players?: number;
  readonly options?: object;
  readonly given?: object;
}

/** What a seat sees once these entries are played under motion sensors, with all the events so far. */
export function seenAfter(
  { players = 2, options, given }: Opening,
  entries: readonly string[],
  seat: number,
): { scene: HallScene; situation: Situation } {
  let match = openScenario(reactor, { players, given, options: { sensors: 'motion', scanRadius: 2, ...options } });
  const events: Reactor['event'][] = [];
  for (const entry of entries) {
    const step = playEntry(match, entry);
    if (isRefusal(step)) throw new Error(`"${entry}" is refused: ${step.message}`);
    match = step.match;
    events.push(...eventsFor<Reactor['event']>(step.events, seat));
  }
  const scene = { ...sceneAfter(reactor, { match, events: [] }, seat), events };
  return { scene, situation: situationOf(match.state, seat) };
}
