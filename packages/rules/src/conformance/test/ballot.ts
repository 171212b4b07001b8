import { refuser, toAll } from '../../index.ts';
import { defineGame } from '../../mod/index.ts';

const refuse = refuser({ 'not-now': 'Not now.', unknown: 'Not a move.' });
const silent = (ballots) => [...ballots.keys()].filter((seat) => ballots[seat] === null);
const waiting = ({ tallies, ballots }) => (tallies.length >= 3 ? [] : silent(ballots));

/** Three secret votes, of which only the tallies are told. It leaves `appearance` out. */
export const ballotGame = (changes = {}, tell = (seat) => [toAll({ seat })]) =>
  defineGame({
    id: 'ballot',
    players: { min: 3, max: 4 },
    setup: ({ seats }, chance) => ({
      roles: chance.shuffle(['spy', ...Array(seats - 1).fill('loyal')]),
      ballots: Array(seats).fill(null),
      tallies: [],
      last: null,
    }),
    waiting,
    apply(state, seat, { vote }) {
      if (!waiting(state).includes(seat)) return refuse('not-now');
      const ballots = state.ballots.with(seat, vote);
      const tallies = [...state.tallies, ballots.filter((each) => each === 'yes').length];
      const next = ballots.includes(null) ? { ballots } : { ballots: ballots.map(() => null), tallies };
      return { state: { ...state, ...next, last: changes.shared ? vote : null }, events: tell(seat, vote) };
    },
    outcome: ({ tallies }) => (tallies.length >= 3 ? { winners: [], scores: tallies } : undefined),
    stop: (state) => ({ ...state, tallies: [0, 0, 0] }),
    shared: ({ ballots, tallies }) => ({ voted: ballots.map((each) => each !== null), tallies }),
    own: ({ roles, ballots }, seat) => ({ role: roles[seat], ballot: ballots[seat] }),
    moves: ({ own, shared }) => (own.ballot || shared.tallies.length >= 3 ? [] : [{ vote: 'yes' }, { vote: 'no' }]),
    imagine: ({ seat, shared, own }) => ({
      roles: shared.voted.map(() => own.role),
      ballots: shared.voted.map((has) => (has ? 'no' : null)).with(seat, own.ballot),
      tallies: shared.tallies,
      last: shared.last ?? null,
    }),
    scramble(state, viewer, chance) {
      const hidden = chance.shuffle(state.roles.filter((_, seat) => seat !== viewer));
      return {
        ...state,
        roles: state.roles.map((role, seat) => (seat === viewer ? role : hidden.pop())),
        ballots: state.ballots.map((each, seat) => (each && seat !== viewer ? chance.pick(['yes', 'no']) : each)),
      };
    },
    shown: ({ tallies }) => tallies,
    census: ({ roles }) => roles,
    parseMove(text) {
      const [, vote] = /^\s*vote\s+(yes|no)\s*$/.exec(text.toLowerCase()) ?? [];
      return vote ? { vote } : refuse('unknown');
    },
    makeMove: ({ vote }) => `vote ${vote}`,
    ...changes,
  });
