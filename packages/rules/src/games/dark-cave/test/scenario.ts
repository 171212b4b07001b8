import { eventsFor, isRefusal, playEntry, viewOf } from '../../../index.ts';
import { openScenario } from '../../../scenario/index.ts';
import { darkCave, routesFor } from '../index.ts';

export const GOALS = { '-4,-4': 'ladder', '4,-4': 'hole', '-4,4': 'vein', '4,4': 'exit' };
export const CORRIDOR = { '1,0': 'EW', '2,0': 'EW', '3,0': 'EW', '4,0': 'EW', '5,0': 'EW', '6,0': 'EW' };
export const DEN = { '1,0': 'EW', '2,0': 'NEW+hole' };
export const FOUR = ['yellow', 'yellow-saboteur', 'yellow', 'yellow-saboteur'];

/** A position to play from. Unless told otherwise there are two seats, whose hands and the pile hold only `NS`. */
export function scenario({ options, seed, hands = [], ...given } = {}) {
  const { roles = ['yellow', 'blue'] } = given;
  let match = openScenario(darkCave, {
    players: roles.length,
    options,
    seed,
    given: {
      goals: GOALS,
      deck: Array(30).fill('NS'),
      ...given,
      roles,
      hands: roles.map((_, seat) => hands[seat] ?? ['NS', 'NS', 'NS']),
    },
  });
  const events = [];
  const game = {
    play(...entries) {
      for (const entry of entries) {
        const step = playEntry(match, entry);
        if (isRefusal(step)) throw new Error(`"${entry}" is refused: ${step.message}`);
        match = step.match;
        events.push(...step.events);
      }
      return game;
    },
    /** Each of these seats discards an `NS` and stays where it is. */
    pass: (...seats) => game.play(...seats.flatMap((seat) => [`${seat} discard NS`, `${seat} end`])),
    refusalOf: (entry) => playEntry(match, entry).refused,
    view: (seat) => viewOf(darkCave, match.state, seat),
    told: (viewer, type) => eventsFor(events, viewer).filter((event) => event.type === type),
    legal: (seat) =>
      darkCave
        .moves(game.view(seat))
        .map((move) => darkCave.makeMove(move))
        .toSorted(),
    routes: (seat) => routesFor(game.view(seat)),
    get state() {
      return match.state;
    },
    get board() {
      return match.state.board;
    },
    get position() {
      return darkCave.scenario.position(match.state);
    },
    get waiting() {
      return darkCave.waiting(match.state);
    },
    get outcome() {
      return darkCave.outcome(match.state);
    },
  };
  return game;
}
