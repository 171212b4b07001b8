import { eventsFor, isRefusal, seededChance, viewOf } from '../../../index.ts';
import { openScenario } from '../../../scenario/index.ts';
import { MISSIONS, reactor } from '../index.ts';

export const SIX = (card) => Array(6).fill(card);

/** Two Caskets in the open hall, face to face and three hexes apart. Seat 0 is the Saboteur. */
export const DUEL = { hexes: ['3,8', '6,8'], facings: ['E', 'W'], hidden: [false, false] };
export const CLINCH = { ...DUEL, hexes: ['5,8', '6,8'] };

/** A position that a test plays on. Dice come from `roll`; after those, every die shows its highest face but one. */
export function scenario({ options = {}, ...given } = {}) {
  const players = MISSIONS[options.variant] ?? 2;
  let { state } = openScenario(reactor, { players, options, given });
  const [events, dice] = [[], []];
  // An attack is then a plain 3 + 3, and no defence die cancels.
  const chance = { ...seededChance('test'), below: (faces) => dice.shift() ?? Math.min(3, faces - 1) };
  const attempt = (entry) => {
    const move = reactor.parseMove(entry.slice(2));
    return isRefusal(move) ? move : reactor.apply(state, Number(entry[0]), move, chance);
  };
  const game = {
    play(...entries) {
      for (const entry of entries) {
        const result = attempt(entry);
        if (isRefusal(result)) throw new Error(`"${entry}" is refused: ${result.message}`);
        state = result.state;
        events.push(...result.events);
      }
      return game;
    },
    roll(...faces) {
      dice.push(...faces);
      return game;
    },
    walk: (seat, route) => game.play(...route.split(' ').map((hex) => `${seat} step ${hex}`)),
    /** Everyone ends their turn, or passes, until this holds or the game is over. */
    idleUntil(isSo) {
      while (!state.ending && !isSo(state)) game.play(`${game.waiting[0]} ${state.question ? 'pass' : 'end'}`);
      return game;
    },
    refusalOf: (entry) => attempt(entry).refused,
    view: (seat) => viewOf(reactor, state, seat),
    legal: (seat) => reactor.moves(game.view(seat)).map((move) => reactor.makeMove(move)),
    told: (viewer, type) => eventsFor(events, viewer).filter((event) => !type || event.type === type),
    get state() {
      return state;
    },
    get position() {
      return reactor.scenario.position(state);
    },
    get waiting() {
      return reactor.waiting(state);
    },
    get outcome() {
      return reactor.outcome(state);
    },
  };
  return game;
}
