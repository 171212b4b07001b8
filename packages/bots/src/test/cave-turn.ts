import { eventsFor, playEntry, playMove, seededChance, viewOf } from '@foolsgold/rules';
import { darkCave } from '@foolsgold/rules/dark-cave';
import { openScenario } from '@foolsgold/rules/scenario';

export const GOALS = { '-4,-4': 'ladder', '4,-4': 'hole', '-4,4': 'vein', '4,4': 'exit' };
export const DEN = { '1,0': 'EW', '2,0': 'NEW+hole' };
export const JUNK = ['rockfall', 'rockfall', 'rockfall'];

/** A position of The Dark Cave after some moves, and what seat 0 was told on the way. */
export function caveAfter({ hand = JUNK, moves = [], claims = [], roles = ['yellow', 'blue'], hands = [], ...given }) {
  const all = roles.map((_, seat) => (seat === 0 ? hand : (hands[seat] ?? JUNK)));
  const position = { goals: GOALS, deck: ['rockfall', 'rockfall'], ...given, roles, hands: all };
  let match = openScenario(darkCave, { players: roles.length, given: position });
  const events = [];
  for (const entry of moves) {
    const step = playEntry(match, entry);
    if (!step.match) throw new Error(step.message);
    match = step.match;
    events.push(...eventsFor(step.events, 0));
  }
  return { match, sight: { view: viewOf(darkCave, match.state, 0), events, claims } };
}

/** What a bot does in seat 0 until another seat is waited for, and what it says. */
export function caveTurn(bot, position, seed = 'steady') {
  let { match, sight } = caveAfter(position);
  const chance = seededChance(seed);
  const played = [];
  const said = [];
  while (darkCave.waiting(match.state)[0] === 0 && played.at(-1) !== 'end') {
    const move = bot.move(sight, chance);
    const step = playMove(match, 0, move);
    match = step.match;
    sight = {
      ...sight,
      view: viewOf(darkCave, match.state, 0),
      events: [...sight.events, ...eventsFor(step.events, 0)],
    };
    played.push(darkCave.makeMove(move));
    said.push(...bot.speak(sight, chance));
  }
  return { played, said };
}
