import { eventsFor, isRefusal, playEntry, viewOf } from '../index.ts';
import { openScenario } from '../scenario/index.ts';

/** A scenario that a test plays on and looks into. Unless told otherwise, hands and the pile hold only `NS`. */
export function tableOf(game, { options, seed, hands = [], ...given }) {
  const all = given.roles.map((_, seat) => hands[seat] ?? ['NS', 'NS', 'NS']);
  const position = { deck: Array(30).fill('NS'), ...given, hands: all };
  return tableAt(game, { players: all.length, options, seed, given: position });
}

/** The same for any game, at just the opening given. */
export function tableAt(game, opening) {
  let match = openScenario(game, opening);
  const events = [];
  const table = {
    play(...entries) {
      for (const entry of entries) {
        const step = playEntry(match, entry);
        if (isRefusal(step)) throw new Error(`"${entry}" is refused: ${step.message}`);
        match = step.match;
        events.push(...step.events);
      }
      return table;
    },
    refusalOf: (entry) => playEntry(match, entry).refused,
    view: (seat) => viewOf(game, match.state, seat),
    told: (viewer, type) => eventsFor(events, viewer).filter((event) => event.type === type),
    legal: (seat) =>
      game
        .moves(table.view(seat))
        .map((move) => game.makeMove(move))
        .toSorted(),
    get state() {
      return match.state;
    },
    get board() {
      return match.state.board;
    },
    get position() {
      return game.scenario.position(match.state);
    },
    get waiting() {
      return game.waiting(match.state);
    },
    get outcome() {
      return game.outcome(match.state);
    },
  };
  return table;
}
