import { describe, expect, test } from '@jest/globals';
import { seededChance, seededHead, startMatch } from '@foolsgold/rules';
import { darkCave, PRESETS, worksFor } from '@foolsgold/rules/dark-cave';
import { believeWithTalk } from '../games/dark-cave/deep/belief.ts';
import { deepFor } from '../games/dark-cave/deep/index.ts';
import { modelOf, nodeOf, placeGoals } from '../games/dark-cave/deep/loading.ts';
import { planOf } from '../games/dark-cave/deep/plans.ts';
import { sharp, steady } from '../games/dark-cave/index.ts';
import { playOut } from '../playout.ts';
import { caveAfter, caveTurn } from './cave-turn.ts';

const deep = deepFor(darkCave);
const FIVE = ['yellow', 'yellow', 'blue', 'blue', 'blue-saboteur'];
const DOOR = { '4,2': 'NS', '4,3': 'NS' };
const PILE = Array(20).fill('NESW');
/** Seat 0 has seen the exit, and the turn is its own again. */
const KNOWING = ['0 peek 4,4', '0 end', '1 discard rockfall', '1 end'];

test.each([
  [2, PRESETS.guide],
  [6, PRESETS.rulebook],
])('the model follows the rules through a game for %i', (seats, options) => {
  const load = (state) => {
    const model = modelOf(darkCave.shared(state));
    placeGoals(model, Object.values(state.goals));
    for (const miner of model.miners) {
      miner.clan = Number(worksFor(state.roles[miner.seat]) === 'blue');
      for (const card of state.hands[miner.seat]) miner.take(model.setting.deck.numberOf(card));
    }
    return model;
  };
  const summary = ({ miners, cave, distances }) =>
    miners.map(({ node, gold, boots, axes, held }) => {
      const costs = [0, 1, 2, 3].map((goal) => distances.cost(goal, node));
      return [cave.cellOf[node], gold, boots, axes, held, ...costs].join();
    });
  let match = startMatch(darkCave, seededHead(darkCave, seats, 'model', options));
  let move;
  const noted = { ...steady, move: (sight, chance) => (move = steady.move(sight, chance)) };
  let compared = 0;
  for (const step of playOut(match, Array(seats).fill(noted), seededChance('model'))) {
    const model = load(match.state);
    const plan = planOf(model, move);
    const isWalk = move.type === 'step' && match.state.board.turn.phase === 'walk';
    ({ match } = step);
    // The model takes a hunt and its answer in one go, and the rules in several moves.
    if (move.target?.kind === 'space' || match.state.board.turn.attacks.length > 0 || (!plan && !isWalk)) continue;
    if (plan) model.play(plan);
    else model.step(nodeOf(model, move.space));
    if (options.vein === 'choice' && match.state.board.veins.includes(move.space)) continue;
    expect(summary(model)).toEqual(summary(load(match.state)));
    compared += 1;
  }
  expect(compared).toBeGreaterThan(20);
});

describe('it plans:', () => {
  test('it lays the last card and walks out', () => {
    const position = { tiles: { '4,2': 'NS' }, dwarfs: ['4,2', '0,0'], hand: ['NS', 'NEW', 'boots'] };
    expect(caveTurn(deep, position).played).toEqual(['lay NS 4,3', 'step 4,3', 'step 4,4']);
  });

  test('unlike sharp, it does not leave the last card to a rival at its heels', () => {
    const position = {
      tiles: { '4,1': 'NS' },
      dwarfs: ['4,1', '4,1'],
      hand: ['peek', 'NESW', 'goblin'],
      deck: PILE,
      moves: KNOWING,
    };
    const [ofDeep, ofSharp] = [deep, sharp].map((bot) => caveTurn(bot, position).played[0]);
    expect(ofSharp).toBe('lay NESW 4,2');
    expect(ofDeep).not.toBe(ofSharp);
  });

  test('it does not end the game when that loses it', () => {
    const roles = ['yellow', 'yellow-saboteur', 'yellow-saboteur'];
    const moves = ['2 discard rockfall', '2 step 4,4', '2 end', '0 discard rockfall'];
    const dwarfs = ['4,3', '0,0', '4,3'];
    const holding = (gold) => caveTurn(deep, { roles, tiles: DOOR, dwarfs, gold: [gold, 3, 3], turn: 2, moves }).played;
    expect(holding(1)).not.toContain('step 4,4');
    expect(holding(2)).toEqual(['step 4,4']);
  });
});

test('an accusation sways it', () => {
  const suspicion = (claims) => believeWithTalk(caveAfter({ roles: FIVE, claims }).sight).saboteurs[2];
  expect(suspicion([{ by: 3, about: 2, says: 'saboteur' }])).toBeGreaterThan(suspicion([]) + 0.02);
});

test('it doubts what an outnumbered dwarf says of a goal', () => {
  const hope = (roles) => {
    const claims = [{ by: 1, about: '4,4', says: 'exit' }];
    const { sight } = caveAfter({ roles, hands: [[], ['peek']], turn: 1, moves: ['1 peek 4,4'], claims });
    return believeWithTalk(sight).exits.get('4,4');
  };
  expect(hope(['yellow', 'yellow', 'yellow', 'blue', 'blue'])).toBeGreaterThan(0.6);
  expect(hope(['yellow', 'blue', 'yellow', 'yellow', 'yellow-saboteur'])).toBeLessThan(0.35);
});

test('it plays as sharp in a cave that is too wide for its model', () => {
  const position = { tiles: { '9,0': 'NESW' }, dwarfs: ['9,0', '0,0'], hand: ['NESW', 'NS', 'boots'] };
  expect(caveTurn(deep, position)).toEqual(caveTurn(sharp, position));
});

describe('improve', () => {
  const advice = (position, made) =>
    deep.improve(caveAfter(position).sight, darkCave.parseMove(made), seededChance('improve'));
  const textsOf = ({ moves }) => moves.map((move) => darkCave.makeMove(move));

  test('shows the way out to a dwarf who stopped short of it', () => {
    const position = {
      tiles: DOOR,
      dwarfs: ['4,2', '4,2'],
      hand: ['peek', 'axe', 'goblin'],
      moves: [...KNOWING, '0 discard goblin'],
    };
    expect(textsOf(advice(position, 'end'))).toEqual(['step 4,3', 'step 4,4']);
    expect(advice(position, 'step 4,3')).toBeUndefined();
  });

  test('stops a rival at the door who was let through', () => {
    const tiles = { ...DOOR, '4,1': 'NS', '4,0': 'NS+hole', '4,-1': 'NS' };
    const position = { tiles, dwarfs: ['4,-1', '4,2'], hand: ['peek', 'lindworm', 'NS'], deck: PILE, moves: KNOWING };
    const better = advice(position, 'discard NS');
    expect(textsOf(better)).toEqual(['lindworm 4,0']);
    expect(better.gain).toBeGreaterThan(0.3);
  });

  test('lets a plain opening pass', () => {
    expect(advice({ hand: ['NESW', 'NS', 'axe'], deck: PILE }, 'lay NS 0,1')).toBeUndefined();
  });
});
