// The worst that one address is known to be able to do within the limits.
import { setTimeout as sleep } from 'node:timers/promises';
import { createTable, enterTable } from '@foolsgold/protocol/api';
import { connect, type Connection, type Ticket } from '@foolsgold/protocol/client';
import { shown } from './contenders/ours.ts';

const TOWER = `a${'\u0301'.repeat(4000)}${'\u0316'.repeat(4000)}`;
/** All the characters and all the bytes that a line may have. */
const HEAVIEST_LINE = 'e\u20D7\u0316\u0316'.repeat(300);
const LONGEST_LOG = 19_950;
const MOVES_AT_ONCE = 15;
/** A table leaves memory half a minute after its last socket. */
const UNLOAD_MS = 32_000;
/** Just within a socket's own allowance, so that it is not closed. */
const MESSAGE_MS = 105;

/** Someone at one address. */
export class Nuisance {
  readonly #url: string;
  isAtWork = true;

  constructor(url: string) {
    this.#url = url;
  }

  table(game: string): Promise<Ticket> {
    return createTable(this.#url, { name: 'Nuisance', game, bots: 1 });
  }

  screen({ code }: Ticket): Promise<Ticket> {
    return enterTable(this.#url, code, { name: '', watch: true });
  }

  open(ticket: Ticket): Connection {
    return connect({ url: this.#url, ticket });
  }

  /** Acts at once as often as a socket may, and from then on as fast as it may. */
  async keepOn(act: () => unknown): Promise<void> {
    for (let burst = 0; burst < 45; burst++) act();
    while (this.isAtWork) await sleep(MESSAGE_MS).then(act);
  }
}

/** Prepares, and returns what is done while the neighbour plays. */
type Plan = (nuisance: Nuisance) => Promise<() => Promise<unknown>>;

function times<Value>(count: number, make: () => Promise<Value>): Promise<Value[]> {
  return Promise.all(Array.from({ length: count }, make));
}

function seated(nuisance: Nuisance, count: number): Promise<Connection[]> {
  return times(count, async () => {
    const tab = nuisance.open(await nuisance.table('dark-cave'));
    await shown(tab);
    return tab;
  });
}

export const NUISANCES: Readonly<Record<string, Plan>> = {
  nothing: () => Promise.resolve(() => Promise.resolve()),

  async 'towers of accents'(nuisance) {
    const tabs = await seated(nuisance, 10);
    return () => Promise.all(tabs.map((tab) => nuisance.keepOn(() => tab.send({ type: 'chat', text: TOWER }))));
  },

  async 'heavy chat and screens'(nuisance) {
    const tables = await times(3, async () => {
      const ticket = await nuisance.table('dark-cave');
      const tab = nuisance.open(ticket);
      await shown(tab);
      for (let line = 0; line < 100; line++) {
        const [answer] = await Promise.all([tab.send({ type: 'chat', text: HEAVIEST_LINE }), sleep(MESSAGE_MS)]);
        if (!answer.ok) throw new Error(answer.message);
      }
      return { tab, screens: await times(50, () => nuisance.screen(ticket)) };
    });
    return () =>
      Promise.all(
        tables.map(({ tab, screens }) => {
          for (const screen of screens) nuisance.open(screen);
          return nuisance.keepOn(() => tab.send({ type: 'chat', text: HEAVIEST_LINE }));
        }),
      );
  },

  async 'dealing and stopping'(nuisance) {
    const tabs = await seated(nuisance, 10);
    const next = (tab: Connection): unknown =>
      tab.send(tab.snapshot?.table.phase === 'playing' ? { type: 'vote-stop', stop: true } : { type: 'start' });
    return () => Promise.all(tabs.map((tab) => nuisance.keepOn(() => next(tab))));
  },

  async 'loading the longest matches'(nuisance) {
    const tickets = await times(3, async () => {
      const ticket = await nuisance.table('endless');
      const tab = nuisance.open(ticket);
      await shown(tab);
      await tab.send({ type: 'start' });
      for (let moves = 0; moves < LONGEST_LOG; moves += MOVES_AT_ONCE) {
        const answer = await tab.move(Array<string>(MOVES_AT_ONCE).fill('wait'));
        if (!answer.ok) throw new Error(answer.message);
      }
      tab.close();
      return ticket;
    });
    await sleep(UNLOAD_MS);
    return () => Promise.all(tickets.map((ticket) => shown(nuisance.open(ticket))));
  },
};
