import { expect, test } from '@jest/globals';
import { eventsFor, playMove, seededChance, seededHead, startMatch, viewOf } from '../../../index.ts';
import {
  distance,
  MISSIONS,
  outlookOf,
  reactor,
  routesFrom,
  SENSOR_RANGE,
  STARTS,
  WALKABLE,
  whereaboutsOf,
} from '../index.ts';
import { scenario } from './scenario.ts';

const MOTION = { sensors: 'motion', scanRadius: 2 };
const hexesIn = (game, hider = 0) => [...whereaboutsOf(game.view(1).shared, game.told(1), hider).keys()];

/** The seeker plays by chance. One who hides plays every card and runs as far as it can, or else lies still. */
function choose({ caskets, round }, view, chance) {
  const moves = reactor.moves(view).filter(({ type }) => type !== 'attack');
  const { hidden, body, trail } = caskets[view.seat];
  const seeker = caskets.find((casket) => casket.side !== caskets[view.seat].side)?.body;
  if (!hidden || !body || !seeker) {
    const steps = moves.filter(({ type }) => type === 'step');
    return chance.pick(steps.length > 0 && chance.below(3) > 0 ? steps : moves);
  }
  const from = trail.findLast((print) => print.round < round).hex;
  const quiet = moves.filter(({ hex }) => !hex || distance(hex, seeker.hex) > SENSOR_RANGE);
  const wishes = [
    quiet.filter(({ type }) => type === 'plant' || (type === 'detonate' && caskets.length > 2)),
    quiet.filter(({ type, card }) => type === 'play' && ['stride', 'sprint', 'blink'].includes(card)),
    quiet.filter(({ type, hex }) => type === 'step' && distance(hex, from) >= distance(body.hex, from)),
  ];
  const keeps = (card) => ['stride', 'sprint', 'blink'].includes(card);
  const rest = { type: 'end', cards: view.own.hand.filter((card) => !keeps(card)) };
  const wish = wishes.find(({ length }) => length > 0);
  return wish && chance.below(12) > 0 ? chance.pick(wish) : rest;
}

test.each(['motion', 'sweep'])('under %s, the true hex is on the map after every move, for every viewer', (sensors) => {
  const seen = { looks: 0, near: 0, ruledOut: 0 };
  for (const [variant, seats] of Object.entries(MISSIONS)) {
    for (let game = 0; game < 3; game++) {
      const seed = `map ${variant} ${game}`;
      const chance = seededChance(seed);
      let match = startMatch(reactor, seededHead(reactor, seats, seed, { ...MOTION, sensors, variant }));
      const events = [];
      let maps = [];
      while (
        !match.state.ending &&
        (match.state.stage !== 'play' || match.state.caskets.some(({ hidden }) => hidden))
      ) {
        const [seat] = reactor.waiting(match.state);
        const step = playMove(match, seat, choose(match.state, viewOf(reactor, match.state, seat), chance));
        match = step.match;
        events.push(...step.events);
        if (eventsFor(step.events, 'spectator').length > 0) maps = [];
        const [field, told] = [reactor.shared(match.state), eventsFor(events, 'spectator')];
        for (const [hider, { hidden, body, side }] of match.state.caskets.entries()) {
          if (!hidden || !body) continue;
          const map = (maps[hider] ??= whereaboutsOf(field, told, hider));
          expect([seed, map.get(body.hex) > 0]).toEqual([seed, true]);
          const post = match.state.caskets.find((casket) => casket.side !== side).body?.hex ?? '7,7';
          seen.looks += 1;
          seen.near += Number(distance(body.hex, post) <= SENSOR_RANGE);
          seen.ruledOut += WALKABLE.length - map.size;
          if (chance.below(20) > 0) continue;
          expect([...map.values()].reduce((sum, share) => sum + share)).toBeCloseTo(1);
          expect(whereaboutsOf(field, told.slice(chance.below(told.length + 1)), hider).has(body.hex)).toBe(true);
          const own = outlookOf(viewOf(reactor, match.state, hider)).field;
          expect(whereaboutsOf(own, eventsFor(events, hider), hider)).toEqual(map);
        }
      }
    }
  }
  expect(seen.looks).toBeGreaterThan(300);
  expect(seen.ruledOut / seen.looks).toBeGreaterThan(20);
  expect(seen.near > 20).toBe(sensors === 'motion');
});

/** From the set-up, so that the map begins with the starts. */
function opening(faction) {
  const game = scenario({ options: { ...MOTION, firstSeat: 'saboteur' } });
  return game.play(`0 pick ${faction}`, '1 pick church', '0 start 4,10 NE');
}

test('it begins with the starts, and a silent turn keeps out of the sensors', () => {
  const game = opening('church');
  expect(hexesIn(game)).toEqual(STARTS);
  const hexes = hexesIn(game.play('1 start 7,7 W', '0 end'));
  // A sprint, two strides and the last SP make nine steps.
  const isSensed = (hex) => distance(hex, '7,7') <= SENSOR_RANGE;
  expect(new Set(hexes)).toEqual(new Set(STARTS.flatMap((start) => [...routesFrom(start, 9, isSensed).keys()])));
});

test('a scan clears its disc, and a step only the hexes next to it', () => {
  const game = opening('church').play('1 start 7,7 W', '0 end');
  const before = hexesIn(game);
  const scanned = hexesIn(game.play('1 scan 10,3'));
  expect(scanned).toEqual(before.filter((hex) => distance(hex, '10,3') > 2));
  game.play('1 end', '0 end');
  const later = hexesIn(game);
  const route = ['7,8', '7,9', '7,10'];
  expect(hexesIn(game.walk(1, route.join(' ')))).toEqual(
    later.filter((hex) => route.every((step) => distance(hex, step) > 1)),
  );
});

test('one who is near the seeker can only have lain still', () => {
  const game = opening('church').play('1 start 7,7 W', '0 end').walk(1, '7,8 6,8 5,8').play('1 end', '0 end');
  const near = () => hexesIn(game).filter((hex) => distance(hex, '5,8') <= SENSOR_RANGE);
  expect(near()).toContain('4,10');
  expect(near()).not.toContain('7,8');
});

test('a liking shifts the chances and rules nothing out, and a revealed Casket has no map', () => {
  const game = opening('elves').play('1 start 7,7 W', '0 end');
  const mapWith = (liking) => whereaboutsOf(game.view(1).shared, game.told(1), 0, liking);
  const [plain, western] = [mapWith(), mapWith((hex) => (hex === '3,9' ? 50 : 1))];
  expect([...western.keys()]).toEqual([...plain.keys()]);
  expect(western.get('3,9')).toBeGreaterThan(5 * plain.get('3,9'));
  expect(hexesIn(game.play('1 scan 4,10'))).toEqual([]);
});
