import { botsFor, playOut } from '@foolsgold/bots';
import { enterTable, fetchMatch } from '@foolsgold/protocol/api';
import {
  canonicalJson,
  eventsFor,
  type Game,
  isRefusal,
  playEntry,
  replay,
  seededChance,
  type Viewer,
  viewOf,
} from '@foolsgold/rules';
import { findGame, games } from '@foolsgold/rules/games';
import { describe, expect, test } from '@jest/globals';

import { load } from '../tables/loading.ts';
import { HttpTap } from '../test/http-tap.ts';
import { shows, site } from '../test/site.ts';
import { seededBytes } from '../test/stage.ts';
import { dealTo, tapAll, Wiretap } from '../test/wiretap.ts';

const LONGEST_TWIN_RUN = 40;
const environment = { MESSAGES_PER_SECOND: 1_000_000 };

/** A dealt table with a tap on every seat and on a spectator. Each call draws the same ids and the same seed. */
async function tappedTable(game: Game, people: number, options = {}) {
  const home = await site({ environment, server: { games: [game], random: seededBytes(`wire ${people}`) } });
  const tickets = await home.tickets({ game: game.id, people });
  const taps = await tapAll(home, tickets);
  await dealTo(taps, options);
  tickets.push(await enterTable(home.url, tickets[0].code, { name: 'Watcher' }));
  taps.push(await Wiretap.join(home, tickets[people]));
  const { state } = (await load(await home.stage.services({}, { games: [game] }), tickets[0].code))!;
  const enter = (entry: string) => taps[Number.parseInt(entry)].move(entry.replace(/^\d+ /, ''));
  const programs = tickets.map((ticket) => new HttpTap(home, ticket));
  return { home, tickets, taps, programs, enter, start: state.live!.match };
}

/** A viewer's frames, also after a rejoin, when its whole state and history are sent again; and its answers over HTTP. */
async function framesAt(table: Awaited<ReturnType<typeof tappedTable>>, index: number): Promise<string> {
  await table.taps[index].drain();
  const live = table.taps[index].heard;
  const overheard = await table.programs[index].overhear();
  table.taps[index] = await Wiretap.join(table.home, table.tickets[index]);
  return `${live}\n${table.taps[index].heard}\n${overheard}`;
}

/** The game, dealt into the position after some random moves. */
function startingAfter(game: Game, moves: number): Game {
  const setup: Game['setup'] = (table, chance) => {
    let state = game.setup(table, chance);
    for (let made = 0; made < moves; made++) {
      const [seat] = game.waiting(state);
      state = game.apply(state, seat, chance.pick(game.moves(viewOf(game, state, seat))), chance).state;
    }
    return state;
  };
  return { ...game, setup };
}

/**
 * Plays one match in two worlds that differ in all that the rules hide from a viewer, for as long as the rules show
 * it no difference. Returns how many moves that was, and the first move after which its frames differed.
 */
async function playTwins(
  rules: Game,
  people: number,
  who: 'player' | 'spectator',
  from: number,
): Promise<{ moves: number; leak?: number }> {
  const game = startingAfter(rules, from);
  const first = await tappedTable(game, people);
  // The player whose turn is furthest off, since its own next draw will tell the worlds apart.
  const viewer: Viewer = who === 'player' ? (game.waiting(first.start.state)[0] + people - 1) % people : who;
  const setup: Game['setup'] = (table, chance) =>
    game.scramble(game.setup(table, chance), viewer, seededChance('twin'));
  const worlds = [first, await tappedTable({ ...game, setup }, people)];
  const index = viewer === 'spectator' ? people : viewer;
  let matches = worlds.map(({ start }) => start);
  expect(matches[0].state).not.toEqual(matches[1].state);
  const chance = seededChance('moves');

  for (let moves = 0; ; moves++) {
    const frames = await Promise.all(worlds.map((world) => framesAt(world, index)));
    if (frames[0] !== frames[1]) return { moves, leak: moves };

    const [seat] = game.waiting(matches[0].state);
    const [ours, theirs] = matches.map((match) => {
      const legal = game.moves(viewOf(game, match.state, seat));
      return chance.shuffle(legal).map((move) => ({
        entry: `${seat} ${game.makeMove(move)}`,
        looks: game.appearance(match.state, seat, move, viewer),
      }));
    });
    const twinOf = new Map(theirs.map(({ looks, entry }) => [looks, entry]));
    const pair = ours
      .filter(({ looks }) => twinOf.has(looks))
      .map(({ entry, looks }) => [entry, twinOf.get(looks)!].map((text, world) => playEntry(matches[world], text)))
      .find((steps) => {
        const shown = steps.map(
          (step) =>
            !isRefusal(step) && !game.outcome(step.match.state) && canonicalJson(game.shown(step.match.state, viewer)),
        );
        return shown[0] && shown[0] === shown[1];
      });
    if (!pair || moves === LONGEST_TWIN_RUN) return { moves };
    expect(await Promise.all(worlds.map((world, at) => world.enter(pair[at].entry)))).toEqual(['ok', 'ok']);
    matches = pair.map(({ match }) => match);
  }
}

// An older version of a game builds its views with the same code.
const latest = games.filter((game) => game === findGame(game.id));

describe.each(latest.map((game) => [game.id, game] as const))('%s on the wire', (_, game) => {
  const people = Math.min(5, game.players.max);
  // The Sabotage Mission has no secrets until its set-up is done, and random play soon ends it.
  const [early, middle, late] = game.id === 'reactor' ? [7, 10, 13] : [0, 30, 100];

  test.each([
    ['player', early],
    ['player', late],
    ['spectator', middle],
  ] as const)(
    'a %s gets the same bytes from twins that part after %i moves, also on rejoining at any move, and over HTTP',
    async (viewer, from) => {
      const { moves, leak } = await playTwins(game, people, viewer, from);

      expect(leak).toBeUndefined();
      expect(moves).toBeGreaterThanOrEqual(people - 1);
    },
  );

  test('over a whole game at a full table, each client holds its own view and events, and no frame has the seed', async () => {
    const seats = game.players.max;
    const { home, tickets, taps, programs, enter, start } = await tappedTable(game, seats);
    const bot = botsFor(game).find(({ name }) => name === 'steady') ?? botsFor(game)[0];
    const steps = [...playOut(start, Array(seats).fill(bot), seededChance('whole'))];
    const viewers = [...taps.keys()].map((index) => (index < seats ? index : 'spectator'));
    for (const { entry, match } of steps.slice(0, -1)) {
      expect(await enter(entry)).toBe('ok');
      const index = match.length % taps.length;
      await taps[index].drain();
      expect(taps[index].room.state.pockets.size).toBe(1);
      expect(taps[index].shown.match.shared).toEqual(game.shared(match.state));
      expect(taps[index].mine.own).toEqual(index < seats ? game.own(match.state, index) : null);
      if (match.length % 10 > 0) continue;
      const [seat] = game.waiting(match.state);
      const view = viewOf(game, match.state, seat);
      expect(await programs[seat].look()).toMatchObject({
        ...JSON.parse(JSON.stringify(view)),
        moves: game.moves(view).map((move) => game.makeMove(move)),
      });
    }
    await Promise.all(taps.map((tap) => tap.drain()));
    const { id } = taps[0].shown.match;
    const outside = [
      home.stage.logged.join(''),
      await home.metrics(),
      ...(await Promise.all(programs.map(async (program) => (await program.call('seat')).raw))),
      await (await fetch(`${home.url}api/matches/${id}`)).text(),
    ];
    for (const text of [...taps.map(({ heard }) => heard), ...outside]) {
      for (const secret of [start.head.seed, ...tickets.map(({ token }) => token)]) expect(text).not.toContain(secret);
    }

    await enter(steps.at(-1)!.entry);
    const events = replay(game, await fetchMatch(home.url, id)).steps.flatMap((step) => step.events);
    for (const [index, tap] of taps.entries()) {
      await tap.drain();
      expect(tap.told).toEqual(eventsFor(events, viewers[index]));
      expect((await programs[index].look()).events).toEqual(tap.told);
      expect(tap.heard).toContain(start.head.seed);
    }
    // The largest state that the game reaches, sent whole.
    expect((await shows(home.open(tickets[0]))).match!.shared).toEqual(game.shared(steps.at(-1)!.match.state));
  });
});

test('the twins do catch a view that leaks', async () => {
  const [game] = games;
  const people = 5;
  const leaky = {
    ...game,
    own: (state, seat) => ({ ...game.own(state, seat), oops: game.own(state, (seat + 1) % people) }),
  };
  expect(await playTwins(leaky, people, 'player', 0)).toMatchObject({ leak: 0 });
});
