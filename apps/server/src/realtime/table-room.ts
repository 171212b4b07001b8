import { type Client, Room } from '@colyseus/core';
import { ApiError } from '@foolsgold/protocol';
import { CLOSED, RoomState } from '@foolsgold/protocol/server';
import { DAY } from '../settings/clock.ts';
import { report, type Services } from '../tables/services.ts';
import { personOf } from '../tables/state.ts';
import type { Table } from '../tables/table.ts';
import { Crier } from './public-sync.ts';
import { Guest, type Pass } from './client-session.ts';
import { RoomySerializer } from './roomy-serializer.ts';

/** Carries one table over Colyseus. It decides nothing about the game, and holds nothing that is not stored. */
export class TableRoom extends Room<{ state: RoomState }> {
  override autoDispose = false;
  readonly #serializer = new RoomySerializer();
  readonly #guests = new Map<Client, Guest>();
  /** Each connected person's one socket. */
  readonly #seated = new Map<number, Guest>();
  readonly #pocketKeys = new Map<Guest, string>();
  #pockets = 0;
  #served: { readonly services: Services; readonly table: Table; readonly crier: Crier } | undefined;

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

  serve(services: Services, table: Table): void {
    this.#served = { services, table, crier: new Crier(this.state) };
    table.subscribe({ changed: () => this.#publish(), closed: () => this.#shut() });
  }

  override onJoin(client: Client, pass: Pass): void {
    if (!this.#served) throw new Error('The room has no table.');
    const { services, table } = this.#served;
    services.limits.addSocket(client, pass.address);
    const guest: Guest = new Guest(services, table, client, pass, () => this.#seat(table, guest));
    this.#guests.set(client, guest);
    services.metrics.sockets.inc();
  }

  override onLeave(client: Client): void {
    const guest = this.#guests.get(client);
    if (!guest) return;
    this.#guests.delete(client);
    this.#served?.services.limits.deleteSocket(client);
    this.#served?.services.metrics.sockets.dec();
    // A socket that has been replaced takes nothing with it.
    if (this.#unseat(guest)) this.#served?.table.depart(guest.pass.person);
  }

  /** Without this hook, a handler that throws ends the process. */
  override onUncaughtException(error: Error): void {
    // A limit that turns a socket away is no fault.
    if (this.#served && !(error.cause instanceof ApiError))
      report(this.#served.services, 'server', error.cause ?? error, this.#served.table.state.record.code);
  }

  #seat(table: Table, guest: Guest): void {
    const { person, holder, takeOver } = guest.pass;
    const old = this.#seated.get(person);
    const isRival = old !== undefined && old.pass.holder !== holder;
    if (isRival && !takeOver) return guest.dismiss(CLOSED.replaced);
    if (old) this.#unseat(old);
    old?.dismiss(isRival ? CLOSED.replaced : CLOSED.again);

    const key = String(this.#pockets++);
    this.#seated.set(person, guest);
    this.#pocketKeys.set(guest, key);
    this.state.pockets.set(key, guest.pocket);
    guest.openPocket();
    table.arrive(person);
  }

  #unseat(guest: Guest): boolean {
    const key = this.#pocketKeys.get(guest);
    if (key === undefined) return false;
    this.#pocketKeys.delete(guest);
    this.#seated.delete(guest.pass.person);
    this.state.pockets.delete(key);
    return true;
  }

  #publish(): void {
    if (!this.#served) return;
    const { services, table, crier } = this.#served;
    try {
      for (const [person, guest] of this.#seated) {
        if (personOf(table.state.record, person)) continue;
        this.#unseat(guest);
        guest.dismiss(CLOSED.gone);
      }
      const bulletin = crier.cry(table);
      // The encoder writes each client's part over the last one's.
      let largest = 0;
      for (const guest of this.#seated.values()) {
        guest.fillPocket(bulletin);
        largest = Math.max(largest, guest.bytes);
      }
      // A new pocket is encoded twice: as added to its view, and as changed.
      this.#serializer.reserve(crier.bytes + 2 * largest);
      this.broadcastPatch();
      let isDropped = false;
      for (const guest of this.#seated.values()) isDropped = guest.dropSentNews() || isDropped;
      if (isDropped) this.#serializer.discardChanges();
    } catch (error) {
      report(services, 'server', error, table.state.record.code);
      void table.close();
    }
  }

  #shut(): void {
    for (const guest of this.#guests.values()) this.#unseat(guest);
    // After the last answers have gone out.
    setImmediate(() => void this.disconnect(CLOSED.again));
  }
}
