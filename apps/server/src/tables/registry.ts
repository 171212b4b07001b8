import { CODE_LETTERS, LIMITS, type MatchExport } from '@foolsgold/protocol';
import type { NewTable, Ticket } from '@foolsgold/protocol/server';
import { seededChance } from '@foolsgold/rules';
import type { Step } from '../db/database.ts';
import { deleteMatch } from '../matches/deletion.ts';
import { exportOf } from '../matches/replay.ts';
import { expireReports } from '../players/reports.ts';
import { keyOf } from '../players/secrets.ts';
import { DAY, HOUR } from '../settings/clock.ts';
import { refuse, refuseByLimit, report } from '../settings/failures.ts';
import { NO_ADDRESS } from '../settings/limits/address-limit.ts';
import { isConflict } from '../settings/store-error.ts';
import { TableShares } from './address-shares.ts';
import { newTable } from './commands/deal.ts';
import { wantsScreen } from './commands/seating.ts';
import { eraseAtTable } from './erasure.ts';
import type { Arrival } from './gateway.ts';
import { peopleOfPlayer } from './identity.ts';
import { chargeSlowListing, listingEventsOf } from './listing.ts';
import { load, readMatch } from './loading.ts';
import { SOLE_OWNERSHIP, type Ownership } from './ownership.ts';
import { personWithTicket } from './places.ts';
import { type Claimant, claimSteps, personOfPlayer } from './player-places.ts';
import { enforceSanctions, nameToUse } from './sanctions.ts';
import type { Services } from './services.ts';
import { everyone, isSlow, personOf } from './state.ts';
import { bytesAddedBy, writeOf } from './storing.ts';
import { Table } from './table.ts';

const TOKEN_BYTES = 24;
const CODE_BYTES = 16;
const CODE_ATTEMPTS = 20;

/** Every table: those in memory, and the way to those that are only stored. An `address` is the asker's, for the limits. */
export class TableRegistry {
  readonly #services: Services;
  readonly #ownership: Ownership;
  readonly #shares: TableShares;
  readonly #tables = new Map<string, Promise<Table | undefined>>();
  #stored = 0;
  #cancelSweep: (() => void) | undefined;
  #isClosed = false;

  constructor(services: Services, ownership: Ownership = SOLE_OWNERSHIP) {
    this.#services = services;
    this.#ownership = ownership;
    this.#shares = new TableShares(services);
  }

  /** Deletes what has expired, now and then every hour. */
  async sweep(): Promise<void> {
    const { store, clock, settings } = this.#services;
    this.#cancelSweep = clock.after(HOUR, () => void this.sweep());
    const complain = (error: unknown): void => report(this.#services, 'server', error);
    await store.expire(clock.date(), settings.HISTORY_DAYS * DAY).catch(complain);
    await expireReports(this.#services.db, clock.date()).catch(complain);
    this.#shares.sweep();
    await store.countTables().then((count) => (this.#stored = count), complain);
  }

  /**
   * An address's tables are made one by one, so that asking for many at once cannot outrun its share. `also` is stored
   * with the table, and with it any conflict is the caller's to try again.
   */
  create(wanted: NewTable, address: string, claimant?: Claimant, also: readonly Step[] = []): Promise<Ticket> {
    const { settings, limits } = this.#services;
    return limits.inTurn(address, async () => {
      if (this.#stored >= settings.MAX_TABLES || this.#tables.size >= settings.MAX_OPEN_TABLES)
        refuseByLimit(this.#services, 'server-full');
      this.#shares.checkCreate(address, this.#stored);
      limits.storage.check(address);
      this.#stored += 1;
      try {
        const token = this.#drawToken();
        const name = await nameToUse(this.#services, claimant?.player, wanted.name);
        return { code: await this.#found({ ...wanted, name }, keyOf(token), address, claimant, also), token };
      } catch (error) {
        this.#stored -= 1;
        throw error;
      }
    });
  }

  /** Null if the player has a place there already. Their requests take turns, so that two at once make one place. */
  enter(table: Table, entrance: Arrival, address: string, claimant?: Claimant): Promise<Ticket | null> {
    const entering = (): Promise<Ticket | null> => this.#enter(table, entrance, address, claimant);
    return claimant ? this.#services.limits.inTurn(claimant.player, entering) : entering();
  }

  /** A wrong code and a wrong token fail alike and load nothing, so this is no way to learn which codes are in use. */
  async redeem({ code, token }: Ticket, address: string): Promise<{ table: Table; id: number }> {
    if (this.#isClosed) refuse('offline');
    const id = (await personWithTicket(this.#services.db, code, keyOf(token))) ?? refuse('bad-ticket');
    const table = await this.find(code, address);
    return table && personOf(table.state.record, id) ? { table, id } : refuse('bad-ticket');
  }

  /** Brings the table into memory if it is not there. */
  async find(code: string, address: string): Promise<Table | undefined> {
    if (this.#isClosed) refuse('offline');
    const table = await (this.#tables.get(code) ?? this.#open(code, address));
    table?.want();
    return table?.closing ? table.closing.then(() => this.find(code, address)) : table;
  }

  /** The same for a question that a page may repeat all day: it keeps no table in memory for longer. */
  async peek(code: string, address: string): Promise<Table | undefined> {
    const table = await this.#tables.get(code);
    return table && !table.closing ? table : this.find(code, address);
  }

  /** For the scheduler. It counts against no address, and a table that nobody else wants leaves memory again at once. */
  async wake(code: string): Promise<boolean> {
    if (this.#isClosed) refuse('offline');
    const table = await (this.#tables.get(code) ?? this.#hold(code, (forget) => this.#load(code, NO_ADDRESS, forget)));
    if (table?.closing) return table.closing.then(() => this.wake(code));
    await table?.wake();
    return table !== undefined;
  }

  finishedMatch(id: string, address: string): Promise<MatchExport> {
    return this.#services.limits.inTurn(address, async () => {
      const stored = await readMatch(this.#services, id, address);
      return stored?.status === 'over' ? exportOf(stored) : refuse('no-such-match');
    });
  }

  async inMemory(): Promise<Table[]> {
    const tables = await Promise.all([...this.#tables.values()].map((opening) => opening.catch(() => undefined)));
    return tables.filter((table) => table !== undefined);
  }

  /** For each table in memory, by its code. */
  async playersOnline(): Promise<Record<string, number>> {
    return Object.fromEntries((await this.inMemory()).map((table) => [table.state.record.code, table.playersOnline]));
  }

  /** Applies bans and forced names at a table. It counts against no address. */
  async enforce(code: string): Promise<void> {
    if (this.#isClosed) refuse('offline');
    const table = await (this.#tables.get(code) ?? this.#hold(code, (forget) => this.#load(code, NO_ADDRESS, forget)));
    if (table?.closing) return table.closing.then(() => this.enforce(code));
    if (table) await enforceSanctions(this.#services, table);
  }

  /** Deletes a table, and says whether there was one. Its clients rejoin, and learn that their places are gone. */
  async dissolve(code: string): Promise<boolean> {
    const { store, log } = this.#services;
    const open = this.#tables.get(code);
    const deleting = (async () => {
      await (await open?.catch(() => undefined))?.close();
      await this.#ownership.claim(code);
      return store.deleteTable(code);
    })();
    // Until it is deleted, whoever asks for the table waits here instead of loading it again.
    const gone = deleting.then(() => undefined);
    void this.#hold(code, () => gone);
    if (!(await deleting)) return false;
    this.#stored -= 1;
    this.#shares.deleted(code);
    log.info({ table: code }, 'table closed');
    return true;
  }

  /** Takes a deleted player out of a table. Its clients rejoin, and so lose their copies of the chat. */
  async erase(code: string, player: string): Promise<void> {
    await this.#rewrite(code, () => eraseAtTable(this.#services.db, code, player));
  }

  /** Deletes the match that a table shows, and says whether there was one. Its clients rejoin, and find the lobby. */
  deleteMatch(code: string, id: string): Promise<boolean> {
    return this.#rewrite(code, () => deleteMatch(this.#services.db, id));
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    this.#cancelSweep?.();
    await this.vacate();
  }

  /** Lets every table leave memory. Their clients rejoin, wherever the tables are held next. */
  async vacate(): Promise<void> {
    await Promise.allSettled([...this.#tables.values()].map(async (table) => (await table)?.close()));
  }

  async #enter(table: Table, entrance: Arrival, address: string, claimant?: Claimant): Promise<Ticket | null> {
    const { db } = this.#services;
    const { code } = table.state.record;
    const name = wantsScreen(entrance) ? '' : await nameToUse(this.#services, claimant?.player, entrance.name);
    const { watch, bot, isFromList, token: owners } = entrance;
    const own = claimant && (await personOfPlayer(db, code, claimant.player));
    if (own !== undefined && !wantsScreen(entrance))
      return bot && !personOf(table.state.record, own)?.program ? refuse('bot-or-person') : null;
    const owner = owners ? await personWithTicket(db, code, keyOf(owners)) : own;
    const formerly = claimant && (await peopleOfPlayer(db, code, claimant.player));
    const token = this.#drawToken();
    const key = keyOf(token);
    await table.admit(
      { name, watch, bot, isFromList, key, owner, formerly },
      address,
      claimant && claimSteps(this.#services, code, key, claimant),
    );
    return { code, token };
  }

  #drawToken(): string {
    return this.#services.random(TOKEN_BYTES).toString('base64url');
  }

  /** The store decides whether a code is free. */
  async #found(
    wanted: NewTable,
    key: string,
    address: string,
    claimant: Claimant | undefined,
    also: readonly Step[],
  ): Promise<string> {
    const { store, outbox, random, log, limits } = this.#services;
    for (let attempt = 1; ; attempt++) {
      const chance = seededChance(random(CODE_BYTES).toString('hex'));
      const code = Array.from({ length: LIMITS.code }, () => CODE_LETTERS[chance.below(CODE_LETTERS.length)]).join('');
      try {
        const claim = claimant ? claimSteps(this.#services, code, key, claimant) : [];
        const state = newTable(this.#services, code, key, wanted);
        if (attempt === 1) chargeSlowListing(this.#services, address, undefined, state.record);
        const events = listingEventsOf(this.#services, undefined, state);
        const write = writeOf(this.#services, 0, undefined, state, [...also, ...claim, ...outbox.steps(events)]);
        await store.write(write);
        outbox.stored(events);
        this.#shares.created(code, address);
        if (wanted.turnHours) this.#shares.used(code, true);
        limits.storage.of(address).charge(bytesAddedBy(write, 0));
        log.info({ table: code, game: wanted.game }, 'table created');
        return code;
      } catch (error) {
        if (!isConflict(error) || also.length > 0 || attempt === CODE_ATTEMPTS) throw error;
      }
    }
  }

  /** Changes a table's rows while it is out of memory, and then loads it. Whoever asks for it meanwhile waits. */
  async #rewrite<Result>(code: string, change: () => Promise<Result>): Promise<Result> {
    if (this.#isClosed) refuse('offline');
    const open = this.#tables.get(code);
    const changing = (async () => {
      await (await open?.catch(() => undefined))?.close();
      await this.#ownership.claim(code);
      return change();
    })();
    // The change stands even if the table cannot be loaded, as when its mod is missing.
    await this.#hold(code, (forget) => changing.then(() => this.#load(code, 'operator', forget))).catch(
      () => undefined,
    );
    return changing;
  }

  #open(code: string, address: string): Promise<Table | undefined> {
    this.#shares.checkOpen(address);
    this.#shares.opened(code, address);
    return this.#hold(code, (forget) => this.#load(code, address, forget));
  }

  #hold(code: string, fetch: (forget: () => void) => Promise<Table | undefined>): Promise<Table | undefined> {
    const forget = (): void => {
      if (this.#tables.get(code) !== opening) return;
      this.#tables.delete(code);
      this.#shares.closed(code);
      this.#ownership.release(code);
    };
    const opening = fetch(forget);
    this.#tables.set(code, opening);
    opening.then((table) => table ?? forget(), forget);
    return opening;
  }

  async #load(code: string, address: string, forget: () => void): Promise<Table | undefined> {
    const { metrics } = this.#services;
    await this.#ownership.claim(code);
    const loaded = await load(this.#services, code, address);
    if (!loaded) return undefined;
    const table = new Table(this.#services, loaded, address);
    metrics.tables.inc();
    table.subscribe({
      closed: () => {
        metrics.tables.dec();
        this.#shares.used(code, table.state.record.everDealt || isSlow(table.state.record));
        forget();
      },
    });
    if (loaded.state.record.currentMatch && !loaded.state.live) {
      await table.setMatchAside().catch(async (error: unknown) => {
        await table.close();
        throw error;
      });
    }
    for (const { id, abandoned } of everyone(table.state.record))
      if (abandoned) await table.ask(id, { type: 'leave' }, address);
    // A fault has been reported by then, and the gate still keeps the banned out.
    await enforceSanctions(this.#services, table).catch(() => undefined);
    return table;
  }
}
