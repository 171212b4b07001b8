import { expect, test } from '@jest/globals';
import { eventsFor, playEntry, seededChance, seededHead, startMatch, viewOf } from '@foolsgold/rules';
import { distance, outlookOf, reactor, WALKABLE } from '@foolsgold/rules/reactor';
import { openScenario } from '@foolsgold/rules/scenario';
import { sharp, steady, whereaboutsOf } from '../games/reactor/index.ts';
import { botsFor, playOut } from '../index.ts';

/** What a bot plays from a position until another seat is waited for, or the game is over. */
function turnOf(bot, given, options = {}, ...before) {
  let match = openScenario(reactor, { players: 2, options, given });
  const events = [];
  const play = (entry) => {
    const step = playEntry(match, entry);
    match = step.match;
    events.push(...step.events);
  };
  before.forEach(play);
  const [seat] = reactor.waiting(match.state);
  const moves = [];
  while (reactor.waiting(match.state)[0] === seat) {
    const sight = { view: viewOf(reactor, match.state, seat), events: eventsFor(events, seat), claims: [] };
    moves.push(reactor.makeMove(bot.move(sight, seededChance('turn'))));
    play(`${seat} ${moves.at(-1)}`);
  }
  return { moves, state: match.state };
}

const OPEN = { hidden: [false, false] };

test("the Defender's map never rules out the true hex, and always what the sensors cover", () => {
  let looks = 0;
  for (const [game, hider] of [sharp, steady, botsFor(reactor).at(-1), sharp, sharp].entries()) {
    const start = startMatch(reactor, seededHead(reactor, 2, `map ${game}`, { firstSeat: 'saboteur', scanRadius: 2 }));
    const events = [];
    for (const { match, events: told } of playOut(start, [hider, steady], seededChance('map'))) {
      events.push(...eventsFor(told, 1));
      const { stage, turn, caskets } = match.state;
      if (stage !== 'play' || turn !== 1) continue;
      if (!caskets[0].hidden) break;
      const map = whereaboutsOf(outlookOf(viewOf(reactor, match.state, 1)).field, events, 1, 0);
      expect(map[WALKABLE.indexOf(caskets[0].body.hex)]).toBeGreaterThan(0);
      expect(WALKABLE.filter((hex, index) => map[index] > 0 && distance(hex, caskets[1].body.hex) <= 3)).toEqual([]);
      expect(map.reduce((sum, chance) => sum + chance)).toBeCloseTo(1);
      looks += 1;
    }
  }
  expect(looks).toBeGreaterThan(30);
});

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
