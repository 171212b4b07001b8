import { describe, expect, test } from '@jest/globals';
import { describeReason as caveReason } from '../../apps/web/src/games/dark-cave/words/reasons.ts';
import { describeReason as mineReason } from '../../apps/web/src/games/saboteur/words/reasons.ts';
import { floorIn, remarkOf, talkerFor } from '../../packages/bots/src/host.ts';
import { botsFor, simulate } from '../../packages/bots/src/index.ts';
import { Playout } from '../../packages/bots/src/playout.ts';
import { findGame } from '../../packages/rules/src/games/index.ts';
import { seededChance, seededHead, startMatch, viewOf } from '../../packages/rules/src/index.ts';
import { addedBySpeech, dealsOf, reportsFollowLooks, tellsIn, withOnly, withShySaboteurs } from './talk-tells.ts';

const NAMES = ['Ada', 'Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Gus'];
const COMPANY = { talkers: [1, 2, 3, 4, 5, 6], people: [0] };

/** Every position at which a bot has the floor, at a table whose seat 0 now and then claims something at random. */
function* floorsOf(game, seed) {
  const steady = botsFor(game).find(({ name }) => name === 'steady');
  const playout = new Playout(startMatch(game, seededHead(game, NAMES.length, seed)));
  const [talker, chance] = [talkerFor(game), seededChance(seed)];
  for (let seat = playout.nextSeat(chance); seat !== undefined; seat = playout.nextSeat(chance)) {
    const offered = game.claims(playout.minutes.shared);
    if (offered.length > 0 && chance.below(15) === 0) playout.hear(0, [chance.pick(offered)]);
    const floor = floorIn(talker, playout.minutes, COMPANY);
    if (floor) {
      const say = (minutes, sight) => remarkOf(talker, minutes, floor, sight, seededChance('same'));
      const remark = say(playout.minutes, playout.sightOf(floor.seat));
      yield { playout, floor, remark, say };
      if (remark) playout.hear(floor.seat, [remark]);
    }
    playout.letMove(seat, steady, chance);
  }
}

describe.each([
  ['dark-cave', caveReason, 6],
  ['saboteur', mineReason, 1],
  ['saboteur-2', mineReason, 1],
])('table talk in %s', (id, describeReason, games) => {
  const game = findGame(id);
  const floors = function* () {
    for (let number = 0; number < games; number++) yield* floorsOf(game, `talk/${number}`);
  };

  test('is the same in worlds that its speaker cannot tell apart, and whether it speaks owes nothing to its role', () => {
    const chance = seededChance('twins');
    let [compared, otherRoles] = [0, 0];
    for (const { playout, floor, remark, say } of floors()) {
      const { state } = playout.match;
      const sight = playout.sightOf(floor.seat);
      // Copies, so that no cache has a say.
      const worldOf = (twin) => [
        { ...structuredClone({ ...playout.minutes, game: null, shared: game.shared(twin) }), game },
        structuredClone({ ...sight, view: viewOf(game, twin, floor.seat) }),
      ];
      expect(say(...worldOf(game.scramble(state, floor.seat, chance)))).toEqual(remark);

      const [minutes, otherSight] = worldOf(game.scramble(state, 'spectator', chance));
      expect(floorIn(talkerFor(game), minutes, COMPANY)).toEqual(floor);
      expect(say(minutes, otherSight) === undefined).toBe(remark === undefined);
      compared += Number(remark !== undefined);
      otherRoles += Number(otherSight.view.own.role !== sight.view.own.role);
    }
    expect(compared).toBeGreaterThan(15);
    expect(otherRoles).toBeGreaterThan(3);
  });

  test('has a reason that every seat and a spectator read as the same whole sentence', () => {
    const kinds = new Set();
    const players = NAMES.map((name) => ({ name }));
    for (const { playout, floor, remark } of floors()) {
      if (!remark) continue;
      const { shared, events, claims } = playout.minutes;
      const told = [events, ...NAMES.map((_, seat) => playout.sightOf(seat).events)];
      const made = { ...remark, by: floor.seat };
      const sentences = new Set(told.map((seen) => describeReason(made, { players, shared, claims, events: seen })));
      expect([...sentences]).toEqual([expect.stringMatching(/^(?!.*(undefined|NaN))[A-Z][^{}]*\.$/)]);
      expect([...sentences][0]).not.toMatch(new RegExp(`\\b${NAMES[floor.seat]}\\b`));
      kinds.add(remark.reason.kind);
    }
    expect(kinds.size).toBeGreaterThan(5);
  });

  test('changes no move of sharp or steady', () => {
    const options = id === 'dark-cave' ? {} : { rounds: 1 };
    const plan = { game, players: 6, games: 4, seed: 'talk', options, bots: botsFor(game).slice(0, 2) };
    expect(simulate({ ...plan, talk: true })).toEqual(simulate(plan));
  });
});

// A seeded share of the runs in docs/developers/talk.md.
test.each([
  ['dark-cave', 6, 60],
  ['saboteur', 7, 60],
])(
  'how often and how soon bots speak in %s tells no more than their open looks, though shy saboteurs are caught',
  (id, players, games) => {
    const deals = dealsOf(findGame(id), players, games, 'soak');
    expect(deals.flatMap(({ looks }) => looks).length).toBeGreaterThan(games);
    expect(deals.filter((deal) => !reportsFollowLooks(deal))).toEqual([]);

    const [remarks, added] = [tellsIn(withOnly(deals, 'remarks')), addedBySpeech(deals)];
    expect(Math.abs(remarks.mean - 0.5)).toBeLessThan(remarks.margin);
    // Two classifiers that learn from 30 deals differ by luck too, which the margin leaves out.
    expect(added.mean).toBeLessThan(2 * added.margin);
    const control = addedBySpeech(withShySaboteurs(deals, 1));
    expect(control.mean).toBeGreaterThan(2 * control.margin);
  },
);
