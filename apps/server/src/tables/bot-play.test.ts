import { botsFor } from '@foolsgold/bots';
import { eventsFor, replay, viewOf } from '@foolsgold/rules';
import { darkCave } from '@foolsgold/rules/dark-cave';
import { findGame } from '@foolsgold/rules/games';
import { afterEach, beforeEach, expect, jest, test } from '@jest/globals';
import { ThreadQueue } from '../bots/queue.ts';
import { HOUR, MINUTE } from '../settings/clock.ts';
import { lobby, type Party, playing } from '../test/party.ts';
import { botAct, sightOf } from './bot-play.ts';

const [standard] = botsFor(darkCave);
const steady = botsFor(darkCave).find(({ name }) => name === 'steady')!;
// The default bot searches, which is slow and is not what is tested here.
beforeEach(() => void jest.spyOn(standard, 'move').mockImplementation((sight, chance) => steady.move(sight, chance)));
afterEach(() => void jest.restoreAllMocks());

/** Nobody moves, so the clock and the stand-ins must carry the whole match. */
async function idleMatch(people: number, bots: number): Promise<Party> {
  const party = await playing({ game: 'dark-cave', people, bots, clock: 30 });
  await party.stage.pass(2 * HOUR);
  return party;
}

test('stand-ins finish a match through every phase, questions out of turn included, and never speak', async () => {
  const party = await lobby({ game: 'dark-cave', people: 8, clock: 30 });
  party.depart(1, 3, 5);
  const asked = [];
  for (let deals = 0; deals < 20 && asked.length === 0; deals++) {
    await party.deal();
    await party.stage.pass(2 * HOUR);
    const { log, claims, ...head } = await party.registry.finishedMatch(party.match.id);
    expect(claims).toEqual([]);
    const { steps } = replay(darkCave, { ...head, log });
    asked.push(
      ...steps.filter(({ match: { state } }) => darkCave.waiting(state).some((seat) => seat !== state.board.turn.seat)),
    );
  }
  expect(asked).not.toEqual([]);
});

test("a bot is given its own seat's view and events, and nothing else", async () => {
  const move = jest.spyOn(standard, 'move');
  const party = await idleMatch(2, 3);
  const { start, steps } = replay(darkCave, await party.registry.finishedMatch(party.match.id));
  const given = move.mock.calls.map(([{ view, events }]) => JSON.stringify([view, events]));
  const allowed = steps.map(({ seat }, index) => {
    const events = eventsFor(
      steps.slice(0, index).flatMap((step) => step.events),
      seat!,
    );
    return JSON.stringify([viewOf(darkCave, (steps[index - 1]?.match ?? start).state, seat!), events]);
  });
  expect(new Set(given)).toEqual(new Set(allowed));
  expect(Object.keys(move.mock.calls[0][0]).sort()).toEqual(['claims', 'events', 'view']);
});

test('bots make claims, and only those that the game offers', async () => {
  jest.spyOn(standard, 'speak').mockReturnValue([
    { about: 0, says: 'saboteur' },
    { about: 0, says: 'tall' },
  ]);
  const party = await playing({ game: 'dark-cave', people: 1, bots: 4, clock: 30 });
  await party.stage.pass(MINUTE);
  const reports = party.table.state.live!.claims.filter(({ reason }) => !reason);
  expect(reports.map(({ by, says }) => `${by} ${says}`).sort()).toEqual([1, 2, 3, 4].map((seat) => `${seat} saboteur`));
});

test("bots hear each seat's latest claim about a thing, and not whether it is true", async () => {
  const party = await playing({ bots: 1 });
  for (const [who, about, says] of [
    [0, 1, 'idle'],
    [1, 0, 'idle'],
    [0, 1, 'tucking'],
  ] as const) {
    await party.ask(who, { type: 'claim', claim: { about, says } });
  }
  expect(sightOf(party.table.state.live!, 2).claims).toEqual([
    { by: 1, about: 0, says: 'idle' },
    { by: 0, about: 1, says: 'tucking' },
  ]);
});

test('a bot that throws or cheats is overruled by a legal move, and the match ends', async () => {
  jest
    .spyOn(standard, 'move')
    .mockReturnValueOnce({ type: 'defend' })
    .mockImplementation(() => {
      throw new Error('lost');
    });
  const party = await idleMatch(1, 1);
  expect(party.info.phase).toBe('over');
  expect(party.stage.logged.join('')).toContain('bot failed');
});

test("a bot's chance is fresh, and owes nothing to the seed of the match", async () => {
  const drawn: number[] = [];
  jest.spyOn(standard, 'move').mockImplementation(({ view }, chance) => {
    drawn.push(chance.below(2 ** 32));
    return darkCave.moves(view)[0];
  });
  const party = await playing({ game: 'dark-cave', people: 1, bots: 4, clock: 30 });
  drawn.length = 0;
  for (let times = 0; times < 2; times++) await botAct(party.services, party.table.state, party.match.waiting[0]);
  expect(drawn).toHaveLength(2);
  expect(drawn[0]).not.toBe(drawn[1]);
});

/** A bot's hidden turn in the Sabotage Mission, while other tables keep the one thread busy for `rivalMs` each. */
async function hiddenTurn(script: string[], rivalMs: number) {
  const reactor = findGame('reactor')!;
  const given = { factions: ['elves', 'dwarves'], hexes: ['4,10', '10,3'], hands: [['brace', 'sprint'], ['mortar']] };
  const game = { ...reactor, setup: (table, chance) => reactor.scenario.arrange(reactor.setup(table, chance), given) };
  const { stage, services, table } = await playing({ game: 'reactor', services: { games: [game] } });
  const spend = (ms: number) => new Promise<void>((resolve) => stage.after(ms, resolve));
  const queue = new ThreadQueue(['thread']);
  const order: string[] = [];
  const rival = async () => {
    for (let turn = 0; turn < 10; turn++) await queue.lend([], () => (order.push('rival'), spend(rivalMs)));
  };
  const mind = {
    move: () => (order.push('move'), spend(30).then(() => reactor.parseMove(script.shift()!))),
    speak: async () => [],
  };
  const thinker = { lend: (_, work) => queue.lend([], () => work(mind)), close: async () => {} };

  void Promise.all([rival(), rival()]);
  const began = stage.now();
  const ms = botAct({ ...services, thinker }, table.state, 0).then(() => stage.now() - began);
  await stage.pass(MINUTE);
  expect([script, stage.logged.filter((line) => line.includes('failed'))]).toEqual([[], []]);
  return {
    ms: await ms,
    rivalsBefore: order.slice(0, order.lastIndexOf('move')).filter((who) => who === 'rival').length,
  };
}

test.each([300, 2000])(
  'behind others who take %i ms, a turn of many hidden moves ends when one of none does',
  async (ms) => {
    const many = ['step 3,10', 'plant 4 brace', 'face NW', 'play sprint', 'step 2,9', 'step 2,8', 'step 2,7', 'end'];
    const short = await hiddenTurn(['end'], ms);
    expect(await hiddenTurn(many, ms)).toEqual(short);
    expect(short.rivalsBefore).toBe(2);
  },
);
