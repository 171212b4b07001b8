import { seededHead, startMatch, viewOf } from '@foolsgold/rules';
import { MISSIONS, outlookOf, type Reactor, reactor } from '@foolsgold/rules/reactor';
import { openScenario } from '@foolsgold/rules/scenario';
import { type Moment, momentsOf } from '../../tabletop/test/playing.ts';
import type { Situation } from '../play/selection.ts';

/** Every move of two games of each mission. */
export function moments(): Moment<Reactor>[] {
  return Object.entries(MISSIONS).flatMap(([variant, seats]) =>
    [0, 1].flatMap((seed) => {
      const start = startMatch(reactor, seededHead(reactor, seats, `page ${seed}`, { variant, scanRadius: 2 }));
      return [...momentsOf(reactor, start, seats, seed)];
    }),
  );
}

export function situationOf(state: Reactor['state'], seat: number): Situation {
  return { ...outlookOf(viewOf(reactor, state, seat)), lesson: null };
}

export function position(given: object, seat = 0): Situation {
  return situationOf(openScenario(reactor, { players: 2, given }).state, seat);
}
