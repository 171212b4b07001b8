// oxlint-disable jest/no-standalone-expect -- The checks run inside the tests that call lives.ts.
import type { Command } from '@foolsgold/protocol';
import { expect } from '@jest/globals';
import { DAY, HOUR, MINUTE, SECOND } from '../settings/clock.ts';
import { ABANDONED_MS } from '../tables/clocks/slow-turn.ts';
import { standingAnswer } from '../tables/standing.ts';
import type { TableState } from '../tables/state.ts';
import { Table } from '../tables/table.ts';
import { turnOf } from '../tables/turns.ts';
import { Life, thinker } from './life.ts';
import { listed, skip } from './slow-party.ts';

/** The shortest turn that these tables have. */
export const SLOW_MS: number = 2 * HOUR;
const WAITS = [0, 3 * SECOND, MINUTE, SLOW_MS - MINUTE, SLOW_MS, SLOW_MS, 3 * SLOW_MS, 8 * DAY];

/** A table that plays over days, goes live and comes back. Every change of it is checked, also those that nobody sees. */
export class SlowLife extends Life {
  /** By seat: since when the table has been waiting for it without a break. */
  #waitedSince: (number | undefined)[] = [];
  /** The latest change before which some player had no stand-in. */
  #lastAttendedAt = 0;
  readonly #faults: string[] = [];

  /** Has every change judged that any copy of the table stores, also one that the scheduler has loaded. Returns the undo. */
  follow(): () => void {
    const states = new WeakMap<Table, TableState>();
    const judge = this.#judge.bind(this);
    const listen = (table: Table): void => {
      states.set(table, table.state);
      subscribe.call(table, {
        changed() {
          judge(states.get(table)!, table.state);
          states.set(table, table.state);
        },
      });
    };
    // oxlint-disable-next-line typescript/unbound-method -- It is called on a table.
    const { subscribe } = Table.prototype;
    // The registry subscribes to each table that it loads.
    Table.prototype.subscribe = function (this: Table, listener) {
      if (!states.has(this)) listen(this);
      return subscribe.call(this, listener);
    };
    listen(this.party.table);
    return () => void (Table.prototype.subscribe = subscribe);
  }

  /** Stops wherever the scheduler has something to do, as a server that was running would. */
  override async wait(ms: number): Promise<void> {
    const { party } = this;
    const end = party.stage.date() + ms;
    this.story.push(`${ms} ms pass`);
    do {
      await this.watching(async () => {
        const { due_at } = await party.services.db.selectFrom('tables').select('due_at').executeTakeFirstOrThrow();
        const left = Math.min(end, due_at ?? end) - party.stage.date();
        await (left > 10 * SECOND ? skip(party, left) : party.stage.pass(Math.max(0, left)));
      });
    } while (party.stage.date() < end);
  }

  override async watching(happen: () => Promise<unknown>): Promise<void> {
    await super.watching(happen);
    expect(this.#faults).toEqual([]);
    const { party } = this;
    const { people, dueAt } = turnOf(party.table.state);
    const waits = [...party.ids.keys()].filter((who) => people.includes(party.ids[who]));
    expect(await listed(party)).toEqual({ waits, dueAt: this.people.includes(0) ? dueAt : null });
  }

  override async step(): Promise<void> {
    const { chance, party, connected } = this;
    const kind = chance.below(20);
    if (kind < 4) return this.wait(chance.pick(WAITS));
    if (kind > 7 || connected.length === 0) return super.step();
    await this.watching(async () => {
      if (kind === 4 && chance.below(3) === 0) return this.#outage();
      const host = connected.find((who) => party.ids[who] === party.info.host);
      if (kind < 6) return this.ask(host ?? connected[0], this.#hours());
      const { name = '', answers = [] } = chance.pick([...(party.info.questions ?? []), {}]) as Partial<Question>;
      return this.ask(chance.pick(connected), {
        type: 'standing',
        question: name,
        answer: chance.pick([...answers, null]),
      });
    });
  }

  /** A turn's due time follows the date, as it is meant to. */
  protected override setClockBack(): void {}

  /** They stand until every player can have had two turns. */
  protected override get voteMs(): { least: number; most: number } {
    return { least: 3 * MINUTE, most: 2 * 2 * SLOW_MS * this.party.ids.length };
  }

  protected override checkStop(began: number): void {
    const { record } = this.party.table.state;
    const isDeserted = record.seats.every(({ bot }) => bot !== null);
    if (isDeserted) this.met.add('deserted');
    else if (this.party.stage.date() - this.#lastAttendedAt >= ABANDONED_MS) this.met.add('abandoned');
    else super.checkStop(began);
  }

  #hours(): Command {
    const isPlaying = this.party.info.phase === 'playing';
    return { type: 'choose', choices: { turnHours: this.chance.pick([2, 4, ...(isPlaying ? [null, null] : [])]) } };
  }

  async #outage(): Promise<void> {
    const { party } = this;
    for (const who of this.connected) this.depart(who);
    this.story.push('outage');
    await party.kill();
    await party.stage.jump(DAY);
    await party.boot({ services: { thinker } });
    // Nobody could play meanwhile, so it does not count as waiting.
    this.#waitedSince = this.#waitedSince.map((since) => since && since + DAY);
    this.met.add('outage');
  }

  /** No turn of a slow table runs out before its time, and no bot moves for a person until one has. */
  #judge(before: TableState, after: TableState): void {
    const date = this.party.stage.date();
    const { currentMatch: old, choices, seats } = before.record;
    const isSlowMatch = choices.turnHours !== undefined && old && before.live && before.live.id === after.live?.id;
    for (const [seat, { bot }] of isSlowMatch ? seats.entries() : []) {
      if (after.record.currentMatch!.timeouts[seat] > old!.timeouts[seat]) {
        this.met.add('ran out');
        if (date - (this.#waitedSince[seat] ?? date) < SLOW_MS) this.#faults.push(`seat ${seat} ran out early`);
      }
      const spans = (state: TableState) =>
        JSON.stringify(state.record.currentMatch!.standIns.filter((it) => it.seat === seat));
      const mayPlay = old!.overdue || old!.timeouts[seat] >= 2 || standingAnswer(before, seat);
      if (bot === null && !mayPlay && spans(before) !== spans(after)) this.#faults.push(`a bot took seat ${seat}`);
    }
    if (seats.some(({ bot }, seat) => bot === null && (old?.timeouts[seat] ?? 0) < 2)) this.#lastAttendedAt = date;
    if (after.record.slowAgain) this.met.add('went live');
    this.#waitedSince = after.record.seats.map((_, seat) =>
      after.live?.waiting.includes(seat) ? (this.#waitedSince[seat] ?? date) : undefined,
    );
  }
}

interface Question {
  readonly name: string;
  readonly answers: readonly string[];
}
