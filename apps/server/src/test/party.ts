import type { Answer } from '@foolsgold/protocol';
import type { Request, Ticket } from '@foolsgold/protocol/server';
import type { TableEvent } from '../jobs/events.ts';
import { TableRegistry } from '../tables/registry.ts';
import type { Services } from '../tables/services.ts';
import { privateSide } from '../tables/sides.ts';
import type { Table } from '../tables/table.ts';
import { afterwards, Stage } from './stage.ts';

export interface PartyPlan {
  readonly game?: string;
  readonly people?: number;
  readonly bots?: number;
  readonly options?: object;
  readonly clock?: number;
  readonly turnHours?: number;
  readonly environment?: Record<string, string | number>;
  readonly services?: Partial<Services>;
}

/** The address that a party counts against. */
export const HOME = '192.0.2.1';
export const NAMES = 'Ann Bob Cy Di Ed Flo Gus Hal Ida Jo Kit Lu'.split(' ');

export function codeOf(answer: Answer): string {
  return answer.ok ? 'ok' : answer.code;
}

/** People at one table, with no sockets. They are numbered in the order in which they came. */
export class Party {
  readonly stage = new Stage();
  readonly tickets: Ticket[] = [];
  readonly ids: number[] = [];
  /** What the outbox has handed on. */
  readonly events: TableEvent[] = [];
  services!: Services;
  registry!: TableRegistry;
  table!: Table;

  get info() {
    return this.table.shown.table;
  }

  get match() {
    return this.table.shown.match!;
  }

  get log(): readonly string[] {
    return this.table.state.live!.log.slice();
  }

  /** Drops the server as `kill -9` does. */
  async kill(): Promise<void> {
    await this.stage.pass(0);
    const stopped = Promise.all([this.services?.scheduler.stop(), this.services?.outbox.stop()]);
    await this.services?.db.close();
    await this.registry?.close();
    await stopped;
  }

  /** Starts a server's registry on the stage's folder. The last one is dropped as by `kill -9`. */
  async boot(plan: PartyPlan = {}): Promise<void> {
    await this.kill();
    this.services = await this.stage.services(plan.environment, plan.services);
    const registry = (this.registry = new TableRegistry(this.services));
    const { scheduler, outbox } = this.services;
    afterwards(() => Promise.all([scheduler.stop(), outbox.stop(), registry.close()]));
    await registry.sweep();
    const types = ['turn-came', 'turn-ending', 'match-dealt', 'match-ended'] as const;
    outbox.subscribe({ name: 'party', types, handle: async (event) => void this.events.push(event) });
    outbox.start();
    scheduler.start((code) => registry.wake(code));
  }

  async enter(name: string, watch = false, token?: string): Promise<number> {
    this.tickets.push(await this.registry.enter(this.table, { name, watch, token }, HOME));
    await this.arrive(this.tickets.length - 1);
    return this.tickets.length - 1;
  }

  async arrive(...people: number[]): Promise<void> {
    for (const who of people) {
      const { table, id } = await this.registry.redeem(this.tickets[who], HOME);
      this.table = table;
      this.ids[who] = id;
      table.arrive(id);
    }
  }

  depart(...people: number[]): void {
    for (const who of people) this.table.depart(this.ids[who]);
  }

  mine(who: number) {
    return privateSide(this.table.state, this.ids[who]);
  }

  /** The answer's code, or `ok`. */
  async ask(who: number, request: Request): Promise<string> {
    return codeOf(await this.table.ask(this.ids[who], request, HOME));
  }

  move(who: number, ...moves: string[]): Promise<string> {
    return this.ask(who, { type: 'move', match: this.match.id, after: this.mine(who).played ?? 0, moves });
  }

  giveEntropy(who: number, entropy = `e${who}`): Promise<string> {
    return this.ask(who, { type: 'entropy', commitment: this.info.commitment, entropy });
  }

  async deal(host = 0): Promise<string> {
    for (const [who, id] of this.ids.entries()) {
      if (this.info.seats.some((seat) => seat.id === id)) await this.giveEntropy(who);
    }
    return this.ask(host, { type: 'start' });
  }
}

export async function lobby(plan: PartyPlan = {}): Promise<Party> {
  const { game = 'vault', people = 2, bots = 0, options = {}, clock = null } = plan;
  const party = new Party();
  await party.boot(plan);
  party.tickets.push(await party.registry.create({ name: NAMES[0], game }, HOME));
  await party.arrive(0);
  for (const name of NAMES.slice(1, people)) await party.enter(name);
  for (let added = 0; added < bots; added++) await party.ask(0, { type: 'add-bot' });
  await party.ask(0, { type: 'choose', choices: { options, clock, turnHours: plan.turnHours } });
  return party;
}

export async function playing(plan: PartyPlan = {}): Promise<Party> {
  const party = await lobby(plan);
  const answer = await party.deal();
  if (answer !== 'ok') throw new Error(`The deal was refused: ${answer}`);
  return party;
}
