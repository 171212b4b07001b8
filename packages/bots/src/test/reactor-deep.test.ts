import { describe, expect, test } from '@jest/globals';
import { eventsFor, playEntry, seededChance, viewOf } from '@foolsgold/rules';
import { distance, reactor, whereaboutsOf } from '@foolsgold/rules/reactor';
import { openScenario } from '@foolsgold/rules/scenario';
import { positionIn, suspectsIn, worldOf } from '../games/reactor/deep/beliefs.ts';
import { FEATURES, featuresOf } from '../games/reactor/deep/features.ts';
import { hexOf } from '../games/reactor/deep/hall.ts';
import { UNITS } from '../games/reactor/deep/network.ts';
import { deep } from '../games/reactor/deep/planner.ts';
import { positionOf } from '../games/reactor/deep/position.ts';
import { WEIGHTS } from '../games/reactor/deep/weights.ts';
import { sharp } from '../games/reactor/index.ts';

const DEEP_COVER = { sensors: 'motion', scanRadius: 2, firstSeat: 'saboteur' };
const OPEN = { hidden: [false, false] };
const SET_UP = ['0 pick church', '1 pick dwarves', '1 start 7,7 W', '0 start 4,9 NW'];

function table(given, ...entries) {
  let match = openScenario(reactor, { players: 2, options: DEEP_COVER, given });
  const events = [];
  const game = {
    get state() {
      return match.state;
    },
    get sight() {
      const [seat] = reactor.waiting(match.state);
      return { view: viewOf(reactor, match.state, seat), events: eventsFor(events, seat), claims: [] };
    },
    play(text) {
      const step = playEntry(match, text);
      match = step.match;
      events.push(...step.events);
    },
    /** What `deep` plays until another seat is waited for, or the turn is over. */
    turn() {
      const [[seat], moves] = [reactor.waiting(match.state), []];
      while (reactor.waiting(match.state)[0] === seat && !moves.at(-1)?.startsWith('end')) {
        moves.push(reactor.makeMove(deep.move(game.sight, seededChance('turn'))));
        game.play(`${seat} ${moves.at(-1)}`);
      }
      return moves;
    },
    improve(text) {
      const better = deep.improve(game.sight, reactor.parseMove(text), seededChance('review'));
      return better?.moves.map((move) => reactor.makeMove(move));
    },
  };
  entries.forEach((entry) => game.play(entry));
  return game;
}

test('there is a weight for each feature in each unit', () => {
  expect(featuresOf(positionOf(table({ round: 1 }).state, 0))).toHaveLength(FEATURES);
  for (const weights of Object.values(WEIGHTS)) expect(weights).toHaveLength((FEATURES + 1) * UNITS);
});

test('the Saboteur detonates in the last round, and not where the blast would kill it', () => {
  const game = table({ ...OPEN, round: 10, hexes: ['6,9', '10,3'], charges: [1, 2, 4], hp: [7, 30] });
  expect(game.turn().at(-1)).toBe('detonate');
  expect([game.state.ending, game.state.destroyed]).toEqual([null, [1, 2, 4]]);
});

test('it plays a move card when only that gets it out in this turn', () => {
  const game = table({ ...OPEN, hexes: ['6,7', '3,3'], destroyed: [1, 2, 4], hands: [['sprint'], []], sp: [5, 0] });
  expect(game.turn()).toContain('play sprint');
  expect(game.state.ending.cause).toBe('escaped');
});

test('the Defender goes round to strike from behind', () => {
  const given = { ...OPEN, hexes: ['6,8', '7,9'], facings: ['E', 'NW'], hands: [[], ['hammer']], turn: 1 };
  const game = table({ ...given, factions: ['church', 'dwarves'], hp: [6, 30], charges: [1, 2, 4] });
  game.turn();
  expect(game.sight.events.find(({ type }) => type === 'attacked').arc).not.toBe('front');
});

test('the Defender suspects only hexes that its search has left open, and charges that there was time for', () => {
  const { sight } = table({}, ...SET_UP, '0 end', '1 scan 3,4', '1 step 7,8');
  const [open, chance] = [whereaboutsOf(sight.view.shared, sight.events, 0), seededChance('suspects')];
  const suspects = suspectsIn(sight, positionIn(worldOf(sight, chance), 1), 0.5, chance);
  expect(suspects.filter(({ place }) => !open.has(hexOf(place)))).toEqual([]);
  expect(suspects.filter(({ charges }) => (charges & (charges - 1)) !== 0)).toEqual([]);
  expect(suspects.some(({ place, charges }) => charges > 0 && distance(hexOf(place), '2,10') <= 3)).toBe(true);
});

test('a Defender that takes over in mid-game, with no history, still searches', () => {
  const moves = table({ hexes: ['6,1', '7,7'], turn: 1, round: 5 }).turn();
  expect(moves.some((move) => /^(?:scan|step)/.test(move))).toBe(true);
});

test('with other decks than it learned with, it plays as sharp does', () => {
  const { view } = table({ ...OPEN, hexes: ['3,8', '9,8'] }).sight;
  const { cards, factions } = view.shared.content;
  const content = { factions, cards: { ...cards, stride: { ...cards.stride, steps: 3 } } };
  const sight = { view: { ...view, shared: { ...view.shared, content } }, events: [], claims: [] };
  expect(deep.move(sight, seededChance('a'))).toEqual(sharp.move(sight, seededChance('a')));
  expect(deep.improve(sight, { type: 'end', cards: [] }, seededChance('a'))).toBeUndefined();
});

describe('in the review', () => {
  test('a blast that kills the Saboteur is a blunder, and the better turn can be played', () => {
    const game = table({ ...OPEN, hexes: ['6,9', '10,3'], charges: [1, 2, 4], hp: [7, 30], round: 8 });
    const moves = game.improve('detonate');
    expect(moves[0]).not.toBe('detonate');
    moves.forEach((move) => game.play(`0 ${move}`));
    expect(game.state.ending).toBeNull();
  });

  test('so is letting a dying Saboteur go', () => {
    const given = { ...OPEN, hexes: ['6,11', '6,8'], facings: ['NE', 'SE'], hands: [[], ['verdict']], turn: 1 };
    const game = table({ ...given, hp: [1, 30], destroyed: [1, 2, 4] });
    expect(game.improve('end').at(-1)).toBe('attack verdict 0');
  });

  test('and a scan where the Saboteur cannot be, but not one where it may well be', () => {
    const game = table({}, ...SET_UP, '0 end');
    expect(game.improve('scan 10,3')).toBeDefined();
    expect(game.improve('scan 3,8')).toBeUndefined();
  });
});
