import { eventsFor, playEntry, playMove, seededChance, viewOf } from '@foolsgold/rules';
import { saboteur, saboteur2 } from '@foolsgold/rules/saboteur';
import { openScenario } from '@foolsgold/rules/scenario';
import { botsFor } from '../index.ts';

const GOALS = { '8,-2': 'stone-ne', '8,0': 'gold', '8,2': 'stone-nw' };
export const JUNK = ['S', 'S', 'S', 'S'];

/** A straight tunnel from the start, of this many cards. */
export const tunnel = (length) => Object.fromEntries(Array.from({ length }, (_, x) => [`${x + 1},0`, 'EW']));

/** A position after some moves, and what seat 0 was told on the way. Roles that only Saboteur 2 has choose that game. */
export function mineAfter({ roles, hand = JUNK, hands = [], moves = [], claims = [], ...given }) {
  const game = roles.includes('digger') ? saboteur : saboteur2;
  const all = roles.map((_, seat) => (seat === 0 ? hand : (hands[seat] ?? JUNK)));
  const position = { goals: GOALS, deck: Array(20).fill('W'), ...given, roles, hands: all };
  let match = openScenario(game, { players: roles.length, given: position });
  const log = [];
  for (const entry of moves) {
    const step = playEntry(match, entry);
    if (!step.match) throw new Error(step.message);
    match = step.match;
    log.push(...step.events);
  }
  return { game, match, log, sight: { view: viewOf(game, match.state, 0), events: eventsFor(log, 0), claims } };
}

/** What the bot of this name plays in seat 0, and what it then says. */
export function mineTurn(name, position, seed = 'a') {
  const { game, match, sight } = mineAfter(position);
  const bot = botsFor(game).find((each) => each.name === name);
  const chance = seededChance(seed);
  const move = bot.move(sight, chance);
  const step = playMove(match, 0, move);
  if (!step.match) throw new Error(`${game.makeMove(move)}: ${step.message}`);
  const after = {
    ...sight,
    view: viewOf(game, step.match.state, 0),
    events: [...sight.events, ...eventsFor(step.events, 0)],
  };
  return { played: game.makeMove(move), said: bot.speak(after, chance) };
}
