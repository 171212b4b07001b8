import { type Client, Room } from '@colyseus/core';
import { ApiError } from '@foolsgold/protocol';
import { CLOSED, RoomState } from '@foolsgold/protocol/server';
import { DAY } from '../settings/clock.ts';
import { report } from '../settings/failures.ts';
import type { Services } from '../tables/services.ts';
import { personOf } from '../tables/state.ts';
import type { Table } from '../tables/table.ts';
import { ClientSession, type Admission } from './client-session.ts';
import type { EndedTickets } from '../tables/ended-tickets.ts';
import { PublicSync } from './public-sync.ts';
import { RoomySerializer } from './roomy-serializer.ts';

interface Served {
  readonly services: Services;
  readonly table: Table;
  readonly sync: PublicSync;
  readonly ended: EndedTickets;
}

/** Carries one table over Colyseus. It decides nothing about the game, and holds nothing that is not stored. */
export class TableRoom extends Room<{ state: RoomState }> {
  override autoDispose = false;
  readonly #serializer = new RoomySerializer();
  readonly #sessions = new Map<Client, ClientSession>();
  /** Each connected person's one socket. */
  readonly #seated = new Map<number, ClientSession>();
  readonly #pocketKeys = new Map<ClientSession, string>();
  #pockets = 0;
  #served: Served | undefined;

  override onCreate(): void {
    // With no patch rate, Colyseus ticks a 60 Hz clock unless the room has had a timestep. So it has one, briefly.
    this.setTimestep(() => {}, DAY);
    this.patchRate = null;
    this.setTimestep();
    this.state = new RoomState();
  }

  /** Colyseus calls this with a serializer of its own when the state is set. */
  override setSerializer(): void {
    super.setSerializer(this.#serializer);
  }

  serve(services: Services, table: Table, ended: EndedTickets): void {
    this.#served = { services, table, sync: new PublicSync(this.state), ended };
    table.subscribe({ closed: ended.subscribe(() => this.#dismissEnded(ended)) });
    table.subscribe({ changed: () => this.#publish(), closed: () => this.#shut() });
  }

  override onJoin(client: Client, admission: Admission): void {
    if (!this.#served) throw new Error('The room has no table.');
    const { services, table } = this.#served;
    services.limits.addSocket(client, admission.address);
    const session: ClientSession = new ClientSession(services, table, client, admission, () =>
      this.#seat(table, session),
    );
    this.#sessions.set(client, session);
    services.metrics.sockets.inc();
    services.metrics.crowd.change(services.clock.date(), 1);
  }

  override onLeave(client: Client): void {
    const session = this.#sessions.get(client);
    if (!session) return;
    this.#sessions.delete(client);
    this.#served?.services.limits.deleteSocket(client);
    this.#served?.services.metrics.sockets.dec();
    this.#served?.services.metrics.crowd.change(this.#served.services.clock.date(), -1);
    // If a newer socket has replaced this one, the person is still here.
    if (this.#unseat(session)) this.#served?.table.depart(session.admission.person);
  }

  /** Without this hook, a handler that throws ends the process. */
  override onUncaughtException(error: Error): void {
    // A limit that turns a socket away is no fault.
    if (this.#served && !(error.cause instanceof ApiError))
      report(this.#served.services, 'server', error.cause ?? error, this.#served.table.state.record.code);
  }

  #seat(table: Table, session: ClientSession): void {
    const { person, ticket, holder, takeOver } = session.admission;
    if (this.#served?.ended.has(ticket)) return session.dismiss(CLOSED.gone);
    const old = this.#seated.get(person);
    const isRival = old !== undefined && old.admission.holder !== holder;
    if (isRival && !takeOver) return session.dismiss(CLOSED.replaced);
    if (old) this.#unseat(old);
    old?.dismiss(isRival ? CLOSED.replaced : CLOSED.again);

    const key = String(this.#pockets++);
    this.#seated.set(person, session);
    this.#pocketKeys.set(session, key);
    this.state.pockets.set(key, session.pocket);
    session.openPocket();
    table.arrive(person);
    if (takeOver) table.welcomeBack(person);
  }

  #unseat(session: ClientSession): boolean {
    const key = this.#pocketKeys.get(session);
    if (key === undefined) return false;
    this.#pocketKeys.delete(session);
    this.#seated.delete(session.admission.person);
    this.state.pockets.delete(key);
    return true;
  }

  /** Its pocket goes at once: a client that never answers the close must be told nothing more. */
  #dismissEnded(ended: EndedTickets): void {
    for (const session of this.#sessions.values()) {
      if (!ended.has(session.admission.ticket)) continue;
      session.dismiss(CLOSED.gone);
      if (this.#unseat(session)) this.#served?.table.depart(session.admission.person);
    }
  }

  #publish(): void {
    if (!this.#served) return;
    const { services, table, sync } = this.#served;
    try {
      for (const [person, session] of this.#seated) {
        if (personOf(table.state.record, person)) continue;
        this.#unseat(session);
        session.dismiss(CLOSED.gone);
      }
      const update = sync.update(table);
      // The encoder reuses one buffer for every client, so it needs room for only the largest.
      let largest = 0;
      for (const session of this.#seated.values()) {
        session.fillPocket(update);
        largest = Math.max(largest, session.bytes);
      }
      // A new pocket is encoded twice: as added to its view, and as changed.
      this.#serializer.reserve(sync.bytes + 2 * largest);
      this.broadcastPatch();
      let isDropped = false;
      for (const session of this.#seated.values()) isDropped = session.dropSentNews() || isDropped;
      if (isDropped) this.#serializer.discardChanges();
    } catch (error) {
      report(services, 'server', error, table.state.record.code);
      void table.close();
    }
  }

  #shut(): void {
    for (const session of this.#sessions.values()) this.#unseat(session);
    // After the last answers have gone out.
    setImmediate(() => void this.disconnect(CLOSED.again));
  }
}
