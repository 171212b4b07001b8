// oxlint-disable jest/no-standalone-expect -- The checks run inside the tests that call lives.ts.
import type { Command } from '@foolsgold/protocol';
import { type Chance, viewOf } from '@foolsgold/rules';
import { expect } from '@jest/globals';
import { localMind, type Thinker, thisThread } from '../bots/thinker.ts';
import { HOUR, MINUTE, SECOND } from '../settings/clock.ts';
import { VOTE_MS } from '../tables/commands/votes.ts';
import { everyone, personOf } from '../tables/state.ts';
import { HOME, type Party } from './party.ts';

export const AWAY_MS = 30 * SECOND;
const NAMES = ['Ann', 'Аnn', 'ann \u200B', 'Bob', 'Cy', 'Flint', 'Mica'];
const WAITS = [0, SECOND, 5 * SECOND, AWAY_MS + 1, AWAY_MS + 1, 2 * MINUTE, 4 * MINUTE];

/** How well bots play is of no account here, and good ones would take most of the time. */
export const thinker: Thinker = {
  ...thisThread,
  lend: (_, work) => work({ move: (asked) => localMind.move({ ...asked, bot: 'random' }), speak: async () => [] }),
};

/** One table, and what its people know that they did. */
export class Life {
  readonly story: string[] = [];
  /** Since when each person has had no connection. */
  readonly #goneSince = new Map<number, number>();
  /** Each person's latest answer about ending the match. */
  readonly #answers = new Map<number, { stop: boolean; at: number }>();
  #lastAnswerAt = -Infinity;

  constructor(
    readonly party: Party,
    readonly chance: Chance,
    readonly met: Set<string>,
  ) {}

  get people(): number[] {
    return [...this.party.ids.keys()].filter((who) => personOf(this.party.table.state.record, this.party.ids[who]));
  }

  get connected(): number[] {
    return this.people.filter((who) => !this.#goneSince.has(who));
  }

  seatOf(who: number): number | null {
    return this.party.mine(who).you.seat;
  }

  async ask(who: number, command: Command): Promise<string> {
    const { info, stage } = this.party;
    const answer = await this.party.ask(who, command);
    this.story.push(`${who}: ${JSON.stringify(command)} ${answer}`);
    expect(answer).not.toMatch(/failed|error/);
    if (answer !== 'ok') return answer;
    this.met.add(`${command.type} ${info.phase}`);
    if (command.type === 'start') this.#answers.clear();
    if (command.type !== 'vote-stop') return answer;
    this.#lastAnswerAt = stage.now();
    if (command.stop) this.#answers.set(who, { stop: true, at: stage.now() });
    else if (info.stopVotes.includes(this.seatOf(who)!)) this.#answers.delete(who);
    else if (
      this.party.info.playOnVotes!.includes(this.seatOf(who)!) &&
      !info.playOnVotes!.includes(this.seatOf(who)!)
    ) {
      for (const [other, { stop }] of this.#answers) if (stop) this.#answers.delete(other);
      this.#answers.set(who, { stop: false, at: stage.now() });
    }
    return answer;
  }

  /** A deal waits for the random input of those who are connected. */
  async start(who: number): Promise<string> {
    for (const other of this.connected) await this.party.giveEntropy(other);
    return this.ask(who, { type: 'start' });
  }

  async move(who: number): Promise<void> {
    const seat = this.seatOf(who);
    const { live } = this.party.table.state;
    if (seat === null || !live?.waiting.includes(seat)) return;
    const { game, state } = live.match;
    const text = game.makeMove(this.chance.pick(game.moves(viewOf(game, state, seat))));
    this.story.push(`${who}: ${text} ${await this.party.move(who, text)}`);
  }

  depart(who: number): void {
    this.story.push(`${who} departs`);
    this.party.depart(who);
    this.#goneSince.set(who, this.party.stage.now());
  }

  async arrive(who: number): Promise<void> {
    this.story.push(`${who} arrives`);
    await this.party.arrive(who);
    this.#goneSince.delete(who);
  }

  /** In short spans, so that an ending is judged by how things stood at the time. */
  async wait(ms: number): Promise<void> {
    this.story.push(`${ms} ms pass`);
    for (let left = ms; left >= 0; left -= AWAY_MS) {
      const { info, table } = this.party;
      const { length } = table.state.live?.log ?? {};
      const isAgreed = info.stopVotes.length === info.stopVotesNeeded;
      await this.watching(() => this.party.stage.pass(Math.min(left, AWAY_MS)));
      if (info.pausedBy === null || isAgreed || this.party.table !== table) continue;
      expect([this.party.log.length, this.party.info.seats]).toEqual([length, info.seats]);
    }
  }

  async restart(): Promise<void> {
    const { connected } = this;
    this.story.push('restart');
    for (const who of connected) this.#goneSince.set(who, this.party.stage.now());
    await this.party.boot({ services: { thinker } });
    await this.#find();
    for (const who of connected) if (this.chance.below(4) > 0) await this.arrive(who);
  }

  /** Checks the promises that must hold after anything. */
  async watching(happen: () => Promise<unknown>): Promise<void> {
    const { phase } = this.party.info;
    const began = this.party.stage.now();
    await happen();
    await this.#find();
    await this.party.stage.pass(0);
    this.#checkRows();
    this.#checkVotes();
    if (phase === 'playing' && this.party.info.phase !== 'playing') this.#checkEnding(began);
  }

  async step(): Promise<void> {
    const { chance, party, connected } = this;
    const absent = this.people.filter((who) => !connected.includes(who));
    const kind = chance.below(20);
    if (kind < 3) return this.wait(chance.pick(WAITS));
    await this.watching(async () => {
      if (kind === 3 && chance.below(2) === 0) return this.restart();
      if (kind === 3) return this.setClockBack();
      if ((kind < 6 || connected.length === 0) && absent.length > 0) return this.arrive(chance.pick(absent));
      if (kind < 7 || connected.length === 0) return this.#enter();
      const host = connected.find((who) => party.ids[who] === party.info.host);
      const who = chance.pick(connected);
      if (kind < 9) return this.depart(who);
      if (kind < 11 && party.info.phase === 'playing') return this.move(who);
      if (kind === 11 && party.info.phase === 'playing') return this.#voteTogether();
      if (kind === 11) return this.start(host ?? who);
      if (kind === 12 || kind === 13) return this.ask(host ?? who, this.#hostsCommand());
      return this.ask(who, this.#anyCommand());
    });
  }

  /** How long a vote can stand. */
  protected get voteMs(): { least: number; most: number } {
    return { least: VOTE_MS, most: VOTE_MS };
  }

  /** The table may have left memory. */
  async #find(): Promise<void> {
    this.party.table = (await this.party.registry.find(this.party.tickets[0].code, HOME))!;
  }

  async #enter(): Promise<void> {
    const name = this.chance.pick([...NAMES, '']);
    const watch = name === '' || this.chance.below(3) === 0;
    const { token } = this.chance.pick(this.party.tickets);
    const outcome = await this.party.enter(name, watch, token).catch(({ code }) => code);
    this.story.push(`${JSON.stringify(name)} enters: ${outcome}`);
    if (typeof outcome !== 'number') expect(outcome).toBe('table-locked');
  }

  /** Not under a vote, whose stored date would then make it last its full time again after a restart. */
  protected setClockBack(): void {
    if (this.party.stage.now() - this.#lastAnswerAt >= VOTE_MS) this.party.stage.skew -= HOUR;
  }

  async #voteTogether(): Promise<void> {
    for (const who of this.connected) {
      const stop = this.chance.below(4) > 0;
      await this.ask(who, { type: 'vote-stop', stop });
      if (!stop && this.chance.below(2) === 0) this.depart(who);
    }
  }

  #hostsCommand(): Command {
    const { chance, party } = this;
    return chance.pick<Command>([
      { type: 'add-bot', bot: 'random' },
      { type: 'remove', id: chance.pick([0, ...everyone(party.table.state.record).map(({ id }) => id)]) },
      { type: 'lobby' },
      { type: 'choose', choices: { locked: chance.below(3) === 0, clock: chance.pick([null, null, 30]) } },
    ]);
  }

  #anyCommand(): Command {
    const { chance } = this;
    const stop: Command = { type: 'vote-stop', stop: true };
    return chance.pick<Command>([
      ...(['sit', 'sit', 'watch', 'watch', 'leave', 'back'] as const).map((type) => ({ type })),
      ...Array(4).fill(stop),
      { type: 'vote-stop', stop: false },
      { type: 'vote-stop', stop: false },
      { type: 'pause', paused: true },
      { type: 'pause', paused: false },
      { type: 'rename', name: chance.pick(NAMES) },
    ]);
  }

  /** One person is one row, under one name. */
  #checkRows(): void {
    const { record, live } = this.party.table.state;
    const rows = everyone(record);
    const names = rows.flatMap(({ name }) => name.toLowerCase().replace('а', 'a').replace(' \u200B', '') || []);
    for (const list of [rows.map(({ id }) => id), names]) expect([...new Set<unknown>(list)]).toEqual(list);
    for (const [seat, name] of live?.names.entries() ?? []) {
      if (!record.seats[seat].heir) expect(record.seats[seat].name).toBe(name);
    }
  }

  /** No vote outlasts its time, and a no counts whether or not its seat is away. */
  #checkVotes(): void {
    const { stopVotes, playOnVotes = [], stopVotesNeeded, seats } = this.party.info;
    if (stopVotes.length + playOnVotes.length === 0) return;
    expect(this.party.stage.now() - this.#lastAnswerAt).toBeLessThan(this.voteMs.most);
    const asked = seats.filter(({ bot, standIn }, seat) => bot === null && (!standIn || playOnVotes.includes(seat)));
    expect(stopVotesNeeded).toBe(asked.length);
  }

  /** By its rules; or by a vote that every player agreed to, who was there and had not said no. */
  #checkEnding(began: number): void {
    const { party } = this;
    expect(party.info.phase).toBe('over');
    const isStopped = party.log.at(-1) === 'stop';
    this.met.add(isStopped ? 'stopped' : 'played out');
    if (isStopped) this.checkStop(began);
  }

  protected checkStop(began: number): void {
    const { party } = this;
    const players = this.people.filter((who) => this.seatOf(who) !== null);
    expect(began - this.#lastAnswerAt).toBeLessThanOrEqual(this.voteMs.most);
    if (players.length > 0) expect(players.some((who) => this.#answers.get(who)?.stop)).toBe(true);
    for (const who of players) {
      const answer = this.#answers.get(who);
      if (answer?.stop) continue;
      if (answer) expect(party.stage.now() - answer.at).toBeGreaterThanOrEqual(this.voteMs.least);
      // At a slow table, being away is no reason to be passed over.
      const goneFor = party.info.turnHours ? 0 : party.stage.now() - (this.#goneSince.get(who) ?? Infinity);
      const timeouts = party.table.state.record.currentMatch!.timeouts[this.seatOf(who)!];
      expect({ who, isAbsent: goneFor >= AWAY_MS || timeouts >= 2 }).toEqual({ who, isAbsent: true });
    }
  }
}
