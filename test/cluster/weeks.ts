// Five people finish a match of every slow game over weeks. Only one is ever connected, and servers are killed.
// oxlint-disable jest/no-standalone-expect -- The checks run inside the tests that call this.
import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { expect } from '@jest/globals';
import { DAY, HOUR, SECOND } from '../../apps/server/src/settings/clock.ts';
import { shows } from '../../apps/server/src/test/site.ts';
import { afterwards, scratchFolder } from '../../apps/server/src/test/stage.ts';
import { botsFor } from '../../packages/bots/src/index.ts';
import { fetchMatch } from '../../packages/protocol/src/client/api.ts';
import { connect, type Connection, type Ticket } from '../../packages/protocol/src/client/index.ts';
import type { PlayerTable } from '../../packages/protocol/src/index.ts';
import { findGame, games } from '../../packages/rules/src/games/index.ts';
import { type Game, seededChance } from '../../packages/rules/src/index.ts';
import { bundled, COMPILED_ONCE } from '../bundled.ts';

const SERVE = fileURLToPath(bundled('serve-ahead'));
export const SLOW_GAMES: Game[] = games.filter((game) => !game.hasWindows && game === findGame(game.id));
const PEOPLE = ['Ann', 'Bob', 'Cy', 'Di', 'Ed'];
/** This person leaves every question to a bot. */
const DELEGATOR = 1;
/** People come this far apart, in some rounds out of order, so that one is late for a turn of a day. */
const BETWEEN_VISITS_MS = 5 * HOUR;

class Server {
  url = '';
  readonly #environment: Record<string, string>;
  #child: ChildProcess | undefined;
  #starts = 0;

  constructor(environment: Record<string, string>) {
    const limits = { MESSAGES_PER_SECOND: '1000', REQUESTS_PER_MINUTE: '1000000' };
    this.#environment = {
      HOST: '127.0.0.1',
      DATA_DIR: scratchFolder(),
      LOG_LEVEL: 'error',
      BOT_THREADS: '0',
      ...limits,
      ...environment,
    };
    afterwards(() => this.kill());
  }

  get isUp(): boolean {
    return this.#child !== undefined;
  }

  async start(aheadMs: number): Promise<void> {
    const run = {
      PORT: this.url ? new URL(this.url).port : '0',
      AHEAD_MS: String(aheadMs),
      SEED: String(this.#starts++),
    };
    const child = (this.#child = fork(SERVE, {
      env: { ...COMPILED_ONCE, ...this.#environment, ...run },
      execArgv: [],
    }));
    const ended = once(child, 'exit').then(() => [undefined]);
    [this.url] = await Promise.race([once(child, 'message'), ended]);
    expect(this.url).toBeDefined();
  }

  async setAhead(aheadMs: number): Promise<void> {
    if (this.#child?.send(aheadMs)) await once(this.#child, 'message');
  }

  async kill(): Promise<void> {
    const child = this.#child;
    this.#child = undefined;
    if (child?.kill('SIGKILL')) await once(child, 'exit');
  }
}

/** What a person knows of their own seat. */
interface Seat {
  readonly ticket: Ticket;
  /** Their own moves that were acknowledged, by number. */
  readonly made: Map<number, string>;
  played: number;
  /** A turn of theirs has run out since they last came. */
  isLate: boolean;
}

interface Table {
  readonly game: Game;
  readonly code: string;
  readonly seats: Seat[];
}

class Weeks {
  readonly chance = seededChance('weeks');
  readonly tables: Table[] = [];
  readonly tokens: string[] = [];
  readonly seen = { missedTurns: 0, kills: 0 };
  aheadMs = 0;
  killsAtNextMove = false;

  constructor(readonly servers: readonly Server[]) {}

  get server(): Server {
    return this.chance.pick(this.servers.filter(({ isUp }) => isUp));
  }

  async ask(who: number, path: string, body?: object) {
    const headers = {
      'content-type': 'application/json',
      ...(this.tokens[who] && { authorization: `Bearer ${this.tokens[who]}` }),
    };
    const url = `${this.servers.find(({ isUp }) => isUp)!.url}api/${path}`;
    return (await fetch(url, { headers, ...(body && { method: 'POST', body: JSON.stringify(body) }) })).json();
  }

  /** Each person's list of tables, once no bot is moving and `isSo` holds of every table in play. */
  async lists(isSo: (table: PlayerTable) => boolean = () => true): Promise<PlayerTable[][]> {
    for (;;) {
      const lists: PlayerTable[][] = await Promise.all(
        this.tokens.map(async (_, who) => (await this.ask(who, 'me/tables')).tables),
      );
      const playing = lists.flat().filter(({ phase }) => phase === 'playing');
      const waits = ({ code }: PlayerTable) => playing.some((it) => it.code === code && it.yourTurn);
      if (playing.every((table) => waits(table) && isSo(table))) return lists;
      await sleep(20);
      // Lets the lease of a dead process run out.
      await this.setAhead(this.aheadMs + SECOND);
    }
  }

  async setAhead(aheadMs: number): Promise<void> {
    this.aheadMs = aheadMs;
    await Promise.all(this.servers.map((server) => server.setAhead(aheadMs)));
  }

  isInTime = ({ dueAt }: PlayerTable): boolean => Date.parse(dueAt!) > Date.now() + this.aheadMs + 60 * SECOND;

  /** Stops wherever a turn runs out, until the servers have dealt with it by themselves. */
  async pass(ms: number): Promise<void> {
    const end = this.aheadMs + ms;
    for (;;) {
      const lists = await this.lists();
      const turns = lists.flatMap((list, who) =>
        list.filter(({ yourTurn }) => yourTurn).map((table) => ({ ...table, who })),
      );
      const aheadOf = ({ dueAt }: PlayerTable): number => Date.parse(dueAt!) - Date.now();
      const first = Math.min(...turns.map(aheadOf));
      // A visit would race a turn that is about to end.
      if (first > end + HOUR / 4) return this.setAhead(Math.max(end, this.aheadMs));
      // Turns that began in one visit end within moments of each other.
      const ending = turns.filter((turn) => aheadOf(turn) < first + HOUR / 12);
      for (const { code, who } of ending) this.tables.find((table) => table.code === code)!.seats[who].isLate = true;
      this.seen.missedTurns += ending.length;
      await this.setAhead(Math.max(this.aheadMs, ...ending.map(aheadOf)) + SECOND);
      await this.lists((table) => !ending.some(({ code, dueAt }) => code === table.code && dueAt === table.dueAt));
    }
  }

  async visiting<Result>(ticket: Ticket, act: (tab: Connection, server: Server) => Promise<Result>): Promise<Result> {
    const { server } = this;
    const tab = connect({ url: server.url, ticket });
    try {
      await shows(tab, ({ table, you }) => table.seats.every(({ id, present }) => present === (id === you.id)));
      return await act(tab, server);
    } finally {
      tab.close();
    }
  }

  /** They join over a day, and the last to sit down deals. */
  async seat(): Promise<void> {
    for (const [who, name] of PEOPLE.entries()) {
      this.tokens.push((await this.ask(who, 'players', { name })).token);
      for (const [index, game] of SLOW_GAMES.entries()) {
        const count = Math.min(PEOPLE.length, game.players.max);
        if (who >= count) continue;
        const options = game.id.startsWith('saboteur') ? { rounds: 1 } : {};
        const ticket: Ticket = await (who === 0
          ? this.ask(who, 'tables', { name, game: game.id, options, turnHours: 24 })
          : this.ask(who, `tables/${this.tables[index].code}/places`, { name }));
        this.tables[index] ??= { game, code: ticket.code, seats: [] };
        this.tables[index].seats.push({ ticket, made: new Map(), played: 0, isLate: false });
        await this.visiting(ticket, async (tab) => {
          if (who === 0) await tab.send({ type: 'choose', choices: { dealAt: count } });
          if (who === count - 1) await shows(tab, ({ match }) => match);
        });
      }
      await this.pass(BETWEEN_VISITS_MS);
    }
    for (const { game, seats } of this.tables) {
      await this.visiting(seats[DELEGATOR].ticket, async (tab) => {
        for (const { name } of game.questions!) await tab.send({ type: 'standing', question: name, answer: 'bot' });
      });
    }
  }

  /** A bot has moved for someone if, and only if, they were late. */
  checkStandIn({ game }: Table, seat: Seat, who: number, tab: Connection): void {
    const wasPlayedFor = tab.snapshot!.match!.played! > seat.played;
    if (who !== DELEGATOR || seat.isLate) expect([game.id, who, wasPlayedFor]).toEqual([game.id, who, seat.isLate]);
    seat.isLate = false;
  }

  async play(table: Table, who: number): Promise<void> {
    const { game } = table;
    const seat = table.seats[who];
    // Random moves would lose the Sabotage Mission in its first round.
    const bot = botsFor(game).find(({ name }) => name === (game.id === 'reactor' ? 'steady' : 'random'))!;
    await this.visiting(seat.ticket, async (tab, server) => {
      await tab.send({ type: 'back' });
      this.checkStandIn(table, seat, who, tab);
      for (let { match } = tab.snapshot!; match!.waiting.includes(who); { match } = tab.snapshot!) {
        const { shared, own, played, events } = match!;
        const text = game.makeMove(bot.move({ view: { seat: who, shared, own }, events, claims: [] }, this.chance));
        const answer = tab.move([text]);
        if (this.killsAtNextMove) await this.restart(server);
        expect(await answer).toEqual({ ok: true });
        seat.made.set(played!, text);
      }
      seat.played = tab.snapshot!.match!.played!;
    });
  }

  async restart(server: Server, downMs = 0): Promise<void> {
    this.killsAtNextMove = false;
    this.seen.kills += 1;
    await server.kill();
    this.aheadMs += downMs;
    await server.start(this.aheadMs);
  }

  /** A lone server is off for longer than a turn. In a cluster one process is, and the other does its work. */
  async fail(round: number): Promise<void> {
    const [first, second] = this.servers;
    this.killsAtNextMove = round === 1 || round === 8;
    if (round === 3 && second) await first.kill();
    if (round === 6 && second) await this.restart(first);
    if (round !== 3 || second) return;
    await this.restart(first, 3 * DAY);
    await this.lists(this.isInTime);
  }

  /** The stored log has each acknowledged move under its number, and was played to its end. */
  async audit(table: Table): Promise<void> {
    for (const [who, seat] of table.seats.entries()) {
      const id = await this.visiting(seat.ticket, async (tab) => {
        this.checkStandIn(table, seat, who, tab);
        return tab.snapshot!.match!.id;
      });
      const { log } = await fetchMatch(this.server.url, id);
      const theirs = log.filter((entry) => entry.startsWith(`${who} `)).map((entry) => entry.slice(2));
      expect([...seat.made.keys()].map((number) => theirs[number])).toEqual([...seat.made.values()]);
      expect([seat.made.size > 0, log.includes('stop')]).toEqual([true, false]);
    }
  }
}

/** On one server for each environment. */
export async function expectWeeksOfPlay(...environments: Record<string, string>[]): Promise<void> {
  const weeks = new Weeks(environments.map((environment) => new Server(environment)));
  await Promise.all(weeks.servers.map((server) => server.start(0)));
  await weeks.seat();
  for (let round = 0; (await weeks.lists()).flat().some(({ phase }) => phase === 'playing'); round++) {
    await weeks.fail(round);
    // In one round nobody comes at all.
    if (round === 4) await weeks.pass(DAY);
    for (const who of round % 5 === 2 ? weeks.chance.shuffle([...PEOPLE.keys()]) : PEOPLE.keys()) {
      for (const { code, yourTurn } of (await weeks.lists())[who]) {
        const table = weeks.tables.find((it) => it.code === code)!;
        if (yourTurn || table.seats[who].isLate) await weeks.play(table, who);
      }
      await weeks.pass(BETWEEN_VISITS_MS);
    }
  }
  for (const table of weeks.tables) await weeks.audit(table);
  expect(weeks.tables.map(({ game }) => game.id)).toEqual(['dark-cave', 'saboteur', 'saboteur-2', 'reactor']);
  expect(weeks.aheadMs).toBeGreaterThan(14 * DAY);
  expect([weeks.seen.kills, weeks.seen.missedTurns >= weeks.tables.length]).toEqual([3, true]);
}
