// In the Sabotage Mission even the number of moves is secret. Frames are compared as they come, and never decoded,
// and so are the answers over HTTP.
import { enterTable } from '@foolsgold/protocol/api';
import type { Game } from '@foolsgold/rules';
import { findGame } from '@foolsgold/rules/games';
import { expect, test } from '@jest/globals';
import { HttpTap } from '../test/http-tap.ts';
import { site } from '../test/site.ts';
import { seededBytes } from '../test/stage.ts';
import { tapAll, Wiretap } from '../test/wiretap.ts';

const reactor = findGame('reactor')!;
const CLOCK_SECONDS = 60;
const [HIDER, SEEKER, WATCHER] = [0, 1, 2];

/** The game, dealt into a position. The Defender's cards do not depend on the Saboteur's. */
function dealtAs(hex: string, hand: string[], post: string, rules: Game = reactor): Game {
  const given = { factions: ['elves', 'elves'], hexes: [hex, post], hands: [hand, ['blink', 'mortar', 'stride']] };
  return { ...rules, setup: (table, chance) => rules.scenario.arrange(rules.setup(table, chance), given) };
}

/** A table with a running clock, and a tap on both seats and on a spectator. Each call draws the same ids. */
async function tapped(game: Game, options: object, server = {}) {
  const environment = { MESSAGES_PER_SECOND: 1_000_000 };
  const home = await site({ environment, server: { games: [game], random: seededBytes('hidden'), ...server } });
  const tickets = await home.tickets({ game: game.id, people: 2 });
  const taps = await tapAll(home, tickets);
  for (const tap of taps) await tap.ask({ type: 'entropy', commitment: tap.shown.table.commitment, entropy: 'ab' });
  await taps[0].ask({ type: 'choose', choices: { options: { ...options, scanRadius: 2 }, clock: CLOCK_SECONDS } });
  await taps[0].ask({ type: 'start' });
  tickets.push(await enterTable(home.url, tickets[0].code, { name: 'Watcher' }));
  taps.push(await Wiretap.join(home, tickets[WATCHER]));
  const programs = tickets.map((ticket) => new HttpTap(home, ticket));
  const frames = async () => {
    const overheard = [await programs[SEEKER].overhear(), await programs[WATCHER].overhear()];
    await Promise.all(taps.map((tap) => tap.drain()));
    return [...[SEEKER, WATCHER].map((who) => taps[who].frames.map((frame) => frame.toString('hex'))), overheard];
  };
  await frames();
  return {
    home,
    taps,
    frames,
    /** One message for each move, as a person would send them. */
    async play(who: number, moves: string[]) {
      for (const move of moves) expect([move, await taps[who].move(move)]).toEqual([move, 'ok']);
    },
    async framesOnRejoining() {
      for (const who of [SEEKER, WATCHER]) taps[who] = await Wiretap.join(home, tickets[who]);
      return frames();
    },
  };
}

const IDLE = { hex: '7,12', hand: ['glaive'], turn: [], end: 'end' };
const BUSY = {
  hex: '4,10',
  hand: ['brace', 'sprint', 'overhaul', 'thorn', 'barb'],
  turn: ['step 3,10', 'plant 4 brace', 'face NW', 'play sprint', 'step 2,9', 'step 2,8', 'step 2,7'],
  end: 'end barb thorn',
};

/** The Defender's post, and a turn that finds neither Saboteur. */
const FAR = { post: '10,3', search: ['step 10,4', 'scan 7,4', 'end'] };
/** The busy Saboteur ends on 2,7. This walk and this teleport each come within two hexes of it. */
const NEAR = { post: '5,4', search: ['step 4,5', 'step 4,6', 'play blink 2,5', 'end'] };

/** All that the Defender and a spectator get over a round, at each of its stages. */
async function roundOf({ hex, hand, turn, end }, options, { post, search }, rules = reactor) {
  const table = await tapped(dealtAs(hex, hand, post, rules), options);
  const stages = [];
  await table.home.stage.pass(5000);
  await table.play(HIDER, turn);
  expect(await table.taps[HIDER].move('step 0,0')).toBe('not-adjacent');
  stages.push(await table.frames(), await table.framesOnRejoining());
  await table.home.stage.pass(5000);
  await table.play(HIDER, [end]);
  stages.push(await table.frames());
  // Each of these is aimed at a place where one of the two Saboteurs is or was.
  for (const move of ['attack mortar 0', 'step 2,7', 'step 7,12', 'play blink 7,12', 'plant 4 stride', 'detonate']) {
    expect(await table.taps[SEEKER].move(move)).not.toBe('ok');
  }
  await table.play(SEEKER, search);
  stages.push(await table.frames(), await table.framesOnRejoining());
  return stages;
}

test.each([
  ['sweep', 'far off', FAR],
  ['motion', 'far off', FAR],
  ['motion', 'two hexes away', NEAR],
])(
  'under %s, a turn of eight moves and a turn of one send a spectator and a Defender %s the very same frames',
  async (sensors, _, seeker) => {
    const [idle, busy] = [await roundOf(IDLE, { sensors }, seeker), await roundOf(BUSY, { sensors }, seeker)];
    expect(busy).toEqual(idle);
    expect(idle[2][0].length).toBeGreaterThan(idle[1][0].length);
  },
);

test('planting and playing cards within the sensors sends the same frames as idling far away', async () => {
  const lurking = { hex: '3,10', hand: BUSY.hand, turn: ['plant 4 brace', 'face W', 'play overhaul'], end: 'end barb' };
  const seeker = { post: '4,9', search: ['step 4,8', 'step 3,8', 'end'] };
  const roundWith = (hider) => roundOf(hider, { sensors: 'motion' }, seeker);
  expect(await roundWith(lurking)).toEqual(await roundWith(IDLE));
});

test.each([
  ['restarts the clock', { timing: (state) => ({ stretch: String(state.caskets[0].body.sp) }) }],
  [
    'is counted in the view',
    { shared: (state) => ({ ...reactor.shared(state), steps: state.caskets[0].trail.length }) },
  ],
])('the comparison does catch a hidden move that %s', async (_, leak) => {
  const leaky = { ...reactor, ...leak };
  const [[busy], [idle]] = [await roundOf(BUSY, {}, FAR, leaky), await roundOf(IDLE, {}, FAR, leaky)];
  for (const [way, heard] of busy.entries()) expect(heard).not.toEqual(idle[way]);
});

test.each(['sweep', 'motion'])(
  'under %s, a stand-in takes as long over a turn of many moves as over a turn of one, and sends the same frames',
  async (sensors) => {
    const timelineOf = async ({ hex, hand, turn, end }) => {
      const script = [...turn, end];
      const mind = { move: async () => reactor.parseMove(script.shift()), speak: async () => [] };
      const thinker = { lend: (_, work) => work(mind), close: async () => {} };
      const table = await tapped(dealtAs(hex, hand, FAR.post), { sensors }, { thinker });
      await table.home.stage.pass(CLOCK_SECONDS * 1000);
      const timeline = [];
      for (let tick = 0; tick < 12; tick++) {
        await table.home.stage.pass(150);
        timeline.push(await table.frames());
      }
      expect([script, table.taps[SEEKER].shown.match.waiting]).toEqual([[], [SEEKER]]);
      return timeline;
    };
    expect(await timelineOf(BUSY)).toEqual(await timelineOf(IDLE));
  },
);
