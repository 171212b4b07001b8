import type { Request } from '@foolsgold/protocol/server';
import { isNoticed } from '../matches/live-match.ts';
import { keyOf } from '../players/secrets.ts';
import { refuse, refuseByLimit } from '../settings/failures.ts';
import { askAsClient, mayAsk } from '../tables/asking.ts';
import { EndedTickets } from '../tables/ended-tickets.ts';
import type { Asked, Look, Looked, TicketHolder } from '../tables/gateway.ts';
import type { TableRegistry } from '../tables/registry.ts';
import type { Services } from '../tables/services.ts';
import { personOf } from '../tables/state.ts';
import type { Table } from '../tables/table.ts';
import { type Sight, sightOf } from './sight.ts';
import { Visit } from './visit.ts';

/** What a ticket has been found to open. */
interface Place {
  readonly table: Table;
  readonly person: number;
  /** The hash of the token. */
  readonly ticket: string;
}

/** The places at this process's tables that are played over plain HTTP. */
export class HttpSeats {
  readonly #services: Services;
  readonly #registry: TableRegistry;
  readonly #ended: EndedTickets;
  /** By ticket. */
  readonly #visits = new Map<string, Visit>();

  constructor(services: Services, registry: TableRegistry) {
    this.#services = services;
    this.#registry = registry;
    this.#ended = new EndedTickets(services.clock);
  }

  async look(look: Look, signal?: AbortSignal): Promise<Looked | null> {
    const { after, waitMs, address } = look;
    const place = await this.#redeem(look);
    const { table, person } = place;
    if (table.state.chat.length > 0) await table.readBlocks();
    const { eager, host } = table.state.record;
    // A table that was opened with `start` waits for its host's random input, and this host has come without any.
    if (eager && person === host)
      await table.ask(person, { type: 'entropy', commitment: table.shown.table.commitment, entropy: '' }, address);
    const visit = this.#visit(place) ?? refuse(table.closing ? 'offline' : 'bad-ticket');
    if (after === undefined) table.welcomeBack(person);

    const see = (): Sight =>
      personOf(table.state.record, person) ? sightOf(this.#services, table, person) : refuse('bad-ticket');
    const first = see();
    if (first.cursor !== after || waitMs === 0) return { view: first.since(after), isFree: false };
    if (signal?.aborted) return null;
    const findNews = (): Sight | undefined => {
      const sight = see();
      return sight.cursor === after ? undefined : sight;
    };
    const news = await visit.wait(findNews, look, signal);
    return news ? { view: news.since(after), isFree: true } : null;
  }

  async ask(holder: TicketHolder, request: Request): Promise<Asked> {
    const place = await this.#redeem(holder);
    const { table, person, ticket } = place;
    const asker = { person, address: holder.address };
    if (this.#ended.has(ticket)) refuse('bad-ticket');
    if (!mayAsk(this.#services, table, asker)) refuseByLimit(this.#services, 'too-fast', { seconds: 1 });
    if (request.type !== 'move') this.#visit(place);
    const before = table.state.live;
    const asked = await askAsClient(this.#services, table, asker, request);
    const { live } = table.state;
    // Everyone sees who is present, so a move that they cannot notice must not count towards it.
    if (asked.isFree && before && live && isNoticed(before, live)) this.#visit(place);
    if (asked.answer.ok) return asked;
    if (table.closing) refuse('offline');
    this.#services.metrics.refused(asked.answer.code);
    return asked;
  }

  /** `keys` are the hashes of tokens that have been deleted. */
  endTickets(keys: readonly string[]): void {
    this.#ended.add(keys);
    for (const key of keys) this.#visits.get(key)?.end();
  }

  async #redeem({ code, token, address }: TicketHolder): Promise<Place> {
    const { table, id } = await this.#registry.redeem({ code, token }, address);
    return { table, person: id, ticket: keyOf(token) };
  }

  /** Makes the person present, or keeps them so, unless the ticket has just ended or the table is leaving memory. */
  #visit({ table, person, ticket }: Place): Visit | undefined {
    if (this.#ended.has(ticket) || table.closing) return undefined;
    const visit =
      this.#visits.get(ticket) ?? new Visit(this.#services, table, person, ticket, () => this.#visits.delete(ticket));
    this.#visits.set(ticket, visit);
    visit.prolong();
    return visit;
  }
}
