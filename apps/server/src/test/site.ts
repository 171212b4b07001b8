import type { Snapshot } from '@foolsgold/protocol';
import { createTable, enterTable } from '@foolsgold/protocol/api';
import { connect, type Connection, type Keeper, type Status, type Ticket } from '@foolsgold/protocol/client';
import { type RunningServer, type ServerOptions, startServer } from '../server.ts';
import { codeOf, NAMES } from './party.ts';
import { afterwards, Stage } from './stage.ts';

export interface SitePlan {
  readonly environment?: Record<string, string | number>;
  readonly server?: Partial<ServerOptions>;
}

export interface TablePlan {
  readonly game?: string;
  readonly people?: number;
  readonly bots?: number;
  readonly options?: object;
  readonly clock?: number;
}

export function memoryKeeper(): Keeper {
  const items = new Map<string, string>();
  return {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => void items.set(key, value),
    removeItem: (key) => void items.delete(key),
  };
}

function when(tab: Connection, isSo: () => boolean): Promise<void> {
  return new Promise((resolve) => {
    const look = (): void => {
      if (!isSo()) return;
      stop();
      resolve();
    };
    const stop = tab.subscribe(look);
    look();
  });
}

export function becomes(tab: Connection, status: Status): Promise<void> {
  return when(tab, () => tab.status === status);
}

/** Waits until the tab is online and shows something. */
export async function shows(tab: Connection, isSo: (snapshot: Snapshot) => unknown = () => true): Promise<Snapshot> {
  await when(tab, () => tab.status === 'online' && Boolean(isSo(tab.snapshot!)));
  return tab.snapshot!;
}

export async function play(tab: Connection, ...moves: string[]): Promise<string> {
  await shows(tab, ({ match, you }) => match?.waiting.includes(you.seat!));
  return codeOf(await tab.move(moves));
}

/** A real server on loopback, on a stage's clock and disk. */
export class Site {
  readonly stage = new Stage();
  server!: RunningServer;
  readonly #plan: SitePlan;

  constructor(plan: SitePlan) {
    this.#plan = plan;
  }

  get url(): string {
    return this.server.url;
  }

  /** Starts the server, on the port that it had if it has run before. */
  async start(): Promise<this> {
    const services = await this.stage.services({ ...this.#plan.environment, PORT: this.server?.port ?? 0 });
    const server = (this.server = await startServer({ ...services, ...this.#plan.server }));
    afterwards(() => server.close());
    return this;
  }

  open(ticket: Ticket, keeper?: Keeper, url = this.url): Connection {
    const tab = connect({ url, ticket, keeper });
    afterwards(() => tab.close());
    return tab;
  }

  async tickets({ game = 'vault', people = 2, bots = 0 }: TablePlan = {}): Promise<Ticket[]> {
    const tickets = [await createTable(this.url, { name: NAMES[0], game, bots })];
    for (const name of NAMES.slice(1, people)) tickets.push(await enterTable(this.url, tickets[0].code, { name }));
    return tickets;
  }

  /** The first tab's person deals, once all are connected. */
  async deal(tabs: readonly Connection[], { options = {}, clock }: TablePlan = {}): Promise<void> {
    await Promise.all(tabs.map((tab) => shows(tab)));
    await tabs[0].send({ type: 'choose', choices: { options, clock } });
    await tabs[0].send({ type: 'pace', pace: 'instant' });
    const answer = codeOf(await tabs[0].send({ type: 'start' }));
    if (answer !== 'ok') throw new Error(`The deal was refused: ${answer}`);
    await Promise.all(tabs.map((tab) => shows(tab, ({ table }) => table.phase !== 'lobby')));
  }

  async playing(plan: TablePlan = {}): Promise<{ tickets: Ticket[]; tabs: Connection[] }> {
    const tickets = await this.tickets(plan);
    const tabs = tickets.map((ticket) => this.open(ticket));
    await this.deal(tabs, plan);
    return { tickets, tabs };
  }

  post(path: string, body: unknown, headers: Record<string, string> = {}): Promise<Response> {
    const text = typeof body === 'string' ? body : JSON.stringify(body);
    return fetch(this.url + path, {
      method: 'POST',
      body: text,
      headers: { 'content-type': 'application/json', ...headers },
    });
  }

  async metrics(): Promise<string> {
    return (await fetch(`${this.url}metrics`)).text();
  }
}

export function site(plan: SitePlan = {}): Promise<Site> {
  return new Site(plan).start();
}
