import { describe, expect, test } from '@jest/globals';
import { eventsFor, playEntry, seededChance, viewOf } from '@foolsgold/rules';
import { distance, EXITS, MISSIONS, reactor, SENSOR_RANGE } from '@foolsgold/rules/reactor';
import { openScenario } from '@foolsgold/rules/scenario';
import { sharp } from '../games/reactor/index.ts';

/** What a bot plays from a position until another seat is waited for, or the game is over. */
function turnOf(bot, given, options = {}, ...before) {
  let match = openScenario(reactor, { players: MISSIONS[options.variant] ?? 2, options, given });
  const events = [];
  const play = (entry) => {
    const step = playEntry(match, entry);
    match = step.match;
    events.push(...step.events);
  };
  before.forEach(play);
  const [seat] = reactor.waiting(match.state);
  const moves = [];
  while (reactor.waiting(match.state)[0] === seat && !moves.at(-1)?.startsWith('end')) {
    const sight = { view: viewOf(reactor, match.state, seat), events: eventsFor(events, seat), claims: [] };
    moves.push(reactor.makeMove(bot.move(sight, seededChance('turn'))));
    play(`${seat} ${moves.at(-1)}`);
  }
  return { moves, state: match.state };
}

const OPEN = { hidden: [false, false] };

test('with the printed scan, the Defender finds a Saboteur that lingers near its start', () => {
  expect(turnOf(sharp, { round: 1 }, {}, '0 end').state.caskets[0].hidden).toBe(false);
});

test('a hidden Saboteur plants, and keeps out of the sensors', () => {
  const { state } = turnOf(sharp, { hexes: ['3,3', '9,8'] });
  expect([state.charges.length, state.caskets[0].hidden]).toEqual([1, true]);
});

test('one who hides does not give itself away to drain life', () => {
  const given = { sides: ['defender', 'saboteur'], hexes: ['3,2', '7,4'], facings: ['E', 'W'], sp: [2, 0] };
  const { state } = turnOf(
    sharp,
    { ...given, factions: ['ossuarium', 'church'], hands: [['siphon'], []] },
    { variant: 'reversed' },
  );
  expect(state.caskets[0].hidden).toBe(true);
});

test('the Saboteur detonates in the last round, and escapes when it can', () => {
  expect(turnOf(sharp, { round: 10, charges: [1, 2, 4] }).moves.at(-1)).toBe('detonate');
  expect(turnOf(sharp, { ...OPEN, hexes: ['6,10', '3,3'], destroyed: [1, 2, 4] }).state.ending.cause).toBe('escaped');
});

test('it does not blow itself up', () => {
  const given = { ...OPEN, hexes: ['3,9', '10,3'], charges: [3, 4, 5], hp: [7, 30], sp: [1, 0] };
  expect(turnOf(sharp, given).moves).not.toContain('detonate');
});

test('the Defender turns to shoot, and a hit Saboteur reacts', () => {
  const given = { ...OPEN, hexes: ['3,8', '6,8'], facings: ['E', 'NE'], hands: [['bulwark'], ['verdict']], turn: 1 };
  expect(turnOf(sharp, given).moves).toContain('attack verdict 0');
  expect(turnOf(sharp, given, {}, '1 face W', '1 attack verdict 0').moves).toEqual(['react bulwark']);
});

describe('under sensors that detect motion', () => {
  const MOTION = { sensors: 'motion', scanRadius: 2 };
  const IDLE = [['brace', 'censer'], []];
  const placed = (first) => ['0 pick church', '1 pick dwarves', '1 start 7,7 W'].concat(first ?? []);

  test('a Saboteur does not start where the sensors shut it in', () => {
    let match = openScenario(reactor, { players: 2, options: { ...MOTION, firstSeat: 'saboteur' } });
    for (const entry of placed()) match = playEntry(match, entry).match;
    const [sight, chance] = [{ view: viewOf(reactor, match.state, 0), events: [], claims: [] }, seededChance('start')];
    const starts = Array.from({ length: 30 }, () => sharp.move(sight, chance).hex);
    expect(new Set(starts)).toEqual(new Set(['4,9', '4,10']));
  });

  test('one who is two hexes from the Defender lies still, and plants if it can', () => {
    const { moves, state } = turnOf(sharp, { hexes: ['3,10', '4,9'], hands: IDLE }, MOTION);
    expect([state.caskets[0].hidden, state.charges.length]).toEqual([true, 1]);
    expect(moves.filter((move) => move.startsWith('step'))).toEqual([]);
  });

  test('it passes up the reactor by its start, where the Defender is sure to look', () => {
    const { state } = turnOf(sharp, {}, { ...MOTION, firstSeat: 'saboteur' }, ...placed('0 start 4,9 NW'));
    expect([state.charges, state.caskets[0].hidden]).toEqual([[], true]);
    expect(distance(state.caskets[0].body.hex, '3,9')).toBeGreaterThan(2);
  });

  test('it waits for a guarded reactor while it has turns to spare, and breaks cover when it has none', () => {
    const given = { hexes: ['7,9', '11,8'], charges: [3, 4], hands: IDLE, sp: [6, 0] };
    const after = (round) => turnOf(sharp, { ...given, round }, MOTION).state;
    expect([after(3).caskets[0].hidden, after(3).charges.length]).toEqual([true, 2]);
    expect([after(9).caskets[0].hidden, after(9).charges.length]).toEqual([false, 3]);
  });

  test('the Defender reads a silent first turn: it searches the west, since the east is past its sensors', () => {
    const { moves, state } = turnOf(
      sharp,
      {},
      { ...MOTION, firstSeat: 'saboteur' },
      ...placed('0 start 4,9 NW'),
      '0 end',
    );
    const looks = moves.flatMap((move) => /^(?:scan|step) (\d+),/.exec(move)?.[1] ?? []).map(Number);
    expect(Math.min(...looks)).toBeLessThanOrEqual(4);
    expect(state.caskets[0].hidden).toBe(false);
  });

  test('late in a duel the Defender often ends its turn with the exit in its sensors, and early it does not', () => {
    const isGuarding = (round) => {
      const { hex } = turnOf(sharp, { hexes: ['6,1', '7,7'], turn: 1, round }, MOTION).state.caskets[1].body;
      return EXITS.every((exit) => distance(exit, hex) <= SENSOR_RANGE);
    };
    expect([2, 3, 4].filter(isGuarding)).toEqual([]);
    expect([6, 7, 8, 9, 10].filter(isGuarding).length).toBeGreaterThanOrEqual(2);
  });

  test("in Solo it gets out of the way of the patrol's scan", () => {
    const options = { ...MOTION, variant: 'solo', soloGoal: 'uncaught' };
    const { state } = turnOf(sharp, { hexes: ['3,2', '9,6'], round: 2, hands: IDLE }, options);
    expect([state.round, state.ending]).toEqual([3, null]);
  });
});
