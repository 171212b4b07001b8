import { setImmediate as nextTurn } from 'node:timers/promises';
import { jest } from '@jest/globals';
import type { Database } from '../../../apps/server/src/db/database.ts';
import { PushSender } from '../../../apps/server/src/notify/sender.ts';
import { type RunningServer, startServer } from '../../../apps/server/src/server.ts';
import type { Services } from '../../../apps/server/src/tables/services.ts';
import { codeOf, NAMES } from '../../../apps/server/src/test/party.ts';
import { shows } from '../../../apps/server/src/test/site.ts';
import { afterwards, Stage } from '../../../apps/server/src/test/stage.ts';
import { connect, type Connection, type Ticket } from '../../../packages/protocol/src/client/index.ts';
import type { NewSubscription } from '../../../packages/protocol/src/index.ts';
import { Agent } from '../agent.ts';
import { type Certificate, type Inbox, makeCertificate, StandIn } from './stand-in.ts';

export const ROUTE = 'me/notifications';

export interface Seated {
  readonly code: string;
  readonly agents: Agent[];
  readonly tickets: Ticket[];
  readonly tabs: Connection[];
}

export async function until(isSo: () => unknown): Promise<void> {
  while (!(await isSo())) await nextTurn();
}

/** A server on a clock that stands still, and two push services that it trusts. */
export class Club {
  readonly stage = new Stage();
  readonly services: StandIn[] = [];
  server!: RunningServer;
  db!: Database;
  readonly #certificate: Certificate = makeCertificate();
  readonly #inboxes: Inbox[] = [];

  get url(): string {
    return this.server.url;
  }

  static async open(environment: Record<string, string | number> = {}): Promise<Club> {
    const club = new Club();
    for (let count = 0; count < 2; count++) club.services.push(await StandIn.start(club.#certificate));
    club.#holdClockWhileSending();
    await club.restart(environment);
    return club;
  }

  async restart(environment: Record<string, string | number> = {}, { isTrusting = true } = {}): Promise<void> {
    await this.server?.close();
    const services: Services = await this.stage.services({
      PUSH_SERVICES: this.services.map(({ host }) => host).join(),
      PORT: this.server?.port ?? 0,
      MESSAGES_PER_SECOND: 1000,
      ...environment,
    });
    const server = await startServer({ ...services, pushCa: isTrusting ? this.#certificate.cert : undefined });
    afterwards(() => server.close());
    [this.server, this.db] = [server, services.db];
  }

  /** Everything that falls due is done, and has reached the push services. */
  pass(ms = 0): Promise<void> {
    return this.stage.pass(ms);
  }

  async subscribe(agent: Agent, wish: Partial<NewSubscription> = {}, service = this.services[0]): Promise<Inbox> {
    const inbox = service.subscribe((await agent.ok('GET', ROUTE)).key);
    await agent.ok('PUT', ROUTE, { ...inbox.subscription, ...wish });
    this.#inboxes.push(inbox);
    return inbox;
  }

  async otherDevice(agent: Agent): Promise<Agent> {
    const { secret } = await agent.ok('POST', 'me/links', {});
    const { token } = await new Agent(this.url).ok('POST', 'devices', { secret });
    return new Agent(this.url, { authorization: `Bearer ${token}` });
  }

  async connect(ticket: Ticket): Promise<Connection> {
    const tab = connect({ url: this.url, ticket });
    afterwards(() => tab.close());
    await shows(tab);
    return tab;
  }

  /** Players in a lobby, all connected. */
  async seat(table: object = {}, players: number | Agent[] = 2): Promise<Seated> {
    const agents = Array.isArray(players)
      ? players
      : await Promise.all(NAMES.slice(0, players).map((name) => Agent.program(this.url, name)));
    const tickets = [await agents[0].open(NAMES[0], table)];
    const [{ code }] = tickets;
    for (const agent of agents.slice(1)) tickets.push(await agent.join(code, NAMES[tickets.length]));
    return { code, agents, tickets, tabs: await Promise.all(tickets.map((ticket) => this.connect(ticket))) };
  }

  async deal({ tabs }: Pick<Seated, 'tabs'>): Promise<void> {
    const answer = codeOf(await tabs[0].send({ type: 'start' }));
    if (answer !== 'ok') throw new Error(`The deal was refused: ${answer}`);
    await Promise.all(tabs.map((tab) => shows(tab, ({ match }) => match)));
    await this.pass();
  }

  async move(tab: Connection, move = 'pass'): Promise<void> {
    await shows(tab, ({ match, you }) => match?.waiting.includes(you.seat!));
    const answer = codeOf(await tab.move([move]));
    if (answer !== 'ok') throw new Error(`The move was refused: ${answer}`);
    await this.pass();
  }

  async queued(): Promise<string[]> {
    return (await this.db.selectFrom('outbox').select('consumer').execute()).map(({ consumer }) => consumer);
  }

  /** Otherwise the clock would run past the time limit of a push that is on its way. One that hangs is left to meet it. */
  #holdClockWhileSending(): void {
    const send = Reflect.get(PushSender.prototype, 'send');
    const hold = (sender: PushSender, push: Parameters<PushSender['send']>[0]) => {
      const inbox = this.#inboxes.find(({ subscription }) => subscription.endpoint === push.endpoint)!;
      const [willHang, tries] = [inbox.plan[0] === 'hang', inbox.tries.length];
      const sending = send.call(sender, push);
      void this.stage.track<unknown>(willHang ? until(() => inbox.tries.length > tries) : sending);
      return sending;
    };
    const spy = jest.spyOn(PushSender.prototype, 'send').mockImplementation(function (this: PushSender, push) {
      return hold(this, push);
    });
    afterwards(() => spy.mockRestore());
  }
}
