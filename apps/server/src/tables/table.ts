import type { Answer, TableInfo } from '@foolsgold/protocol';
import type { Request } from '@foolsgold/protocol/server';
import type { Step } from '../db/database.ts';
import { DAY, HOUR, SECOND } from '../settings/clock.ts';
import { failureOf, refuse, report } from '../settings/failures.ts';
import { NO_ADDRESS } from '../settings/limits/address-limit.ts';
import { StoreError } from '../settings/store-error.ts';
import { Absentees } from './absentees.ts';
import { BlockedPeople } from './blocked-people.ts';
import { Attendance, SOCKET } from './clocks/attendance.ts';
import { Autopilot, setAside } from './clocks/autopilot.ts';
import { hasWork, settled } from './clocks/slow-table.ts';
import { withOutagesMadeUp } from './clocks/slow-turn.ts';
import { decideAboutPlayers, isAboutPlayers } from './commands/manners.ts';
import { attend } from './commands/moves.ts';
import { decide, type Situation } from './commands/requests.ts';
import { admit, type Newcomer } from './commands/seating.ts';
import { toSlow, withDealArranged } from './commands/turn-hours.ts';
import { eventsOf } from './events.ts';
import { Listeners, type TableListener } from './listeners.ts';
import type { Loaded } from './loading.ts';
import { noteMatch, timeMove } from './match-metrics.ts';
import { awaitsRatedDeal, withGuestsMarked } from './rated.ts';
import { chargeRequest, checkStorage } from './request-limits.ts';
import { hostOf } from './roles.ts';
import type { Services } from './services.ts';
import { publicSide, type Shown, tableInfo } from './sides.ts';
import { hasTimedOut, isSlow, personOf, phaseOf, seatOf, type TableState, withRecord } from './state.ts';
import { storeTurn } from './turns.ts';
import { TableWriter } from './writer.ts';

/** How long a table stays in memory with nobody connected. */
export const IDLE_MS = 30 * SECOND;
/** How long a deal waits for the random input of players who have a socket. */
export const ENTROPY_WAIT_MS = 3 * SECOND;
/** How long the scheduler waits for a table's bots, before it turns to other tables. */
const WAKE_WAIT_MS = 10 * SECOND;

function ignore(): void {}

/** One table in memory. Changes pass through one queue, and each is stored before anyone can see it. */
export class Table {
  readonly blocks: BlockedPeople;
  readonly #services: Services;
  readonly #attendance: Attendance;
  readonly #writer: TableWriter;
  readonly #absentees: Absentees;
  readonly #autopilot: Autopilot;
  readonly #listeners: Listeners;
  #state: TableState;
  /** The address that last asked for something. What is stored counts against it, the bots' moves too. */
  #payer: string;
  #info: { readonly edition: number; readonly table: TableInfo } | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  #cancelTimer: (() => void) | undefined;
  #wantedAt: number;
  /** False while it is in memory for the scheduler alone. */
  #isWanted: boolean;
  /** While bots play on with nobody there: when they began. The next turn counts from then, and so hides their thinking. */
  #unwatchedSince: number | undefined;
  #closing: Promise<void> | undefined;

  constructor(services: Services, { state, revision, bodyBytes }: Loaded, address: string) {
    this.#services = services;
    this.#state = state;
    this.#listeners = new Listeners(services.clock);
    this.blocks = new BlockedPeople(services.db, state.record.code);
    this.#writer = new TableWriter(services, revision, bodyBytes);
    this.#payer = address;
    this.#wantedAt = services.clock.now();
    this.#isWanted = address !== NO_ADDRESS;
    this.#attendance = new Attendance(services.clock, services.settings.AWAY_SECONDS * SECOND);
    this.#absentees = new Absentees(services, this.#attendance, {
      state: () => this.#state,
      betweenChanges: (work) => this.#enqueue(work),
    });
    this.#autopilot = new Autopilot(services, this.#attendance, state.record.countdown, () => this.#follow());
    this.#follow();
  }

  get state(): TableState {
    return this.#state;
  }

  get shown(): Shown {
    const { edition } = this.#attendance;
    if (this.#info?.edition !== edition) this.#info = { edition, table: tableInfo(this.#situation) };
    return publicSide(this.#info.table, this.#state, this.#autopilot.deadline);
  }

  /** How many people and big screens are connected. */
  get audience(): number {
    return this.#attendance.count;
  }

  get playersOnline(): number {
    return this.#state.record.seats.filter(({ id }) => this.#attendance.isPresent(id)).length;
  }

  /** Set from when the table begins to leave memory; it resolves once it has. */
  get closing(): Promise<void> | undefined {
    return this.#closing;
  }

  get #situation(): Situation {
    return { services: this.#services, state: this.#state, attendance: this.#attendance };
  }

  isPresent(id: number): boolean {
    return this.#attendance.isPresent(id);
  }

  subscribe(listener: TableListener): () => void {
    return this.#listeners.subscribe(listener);
  }

  /** Keeps the table in memory for someone who is about to connect. */
  want(): void {
    this.#isWanted = true;
    this.#wantedAt = this.#services.clock.now();
  }

  /** Catches up with blocks that were made or undone, here or anywhere else. */
  async readBlocks(): Promise<void> {
    if ((await this.blocks.refresh()) && !this.#closing) this.#announce();
  }

  /** A person is present until they have departed in every `way` in which they have arrived. */
  arrive(id: number, way: string = SOCKET): void {
    if (way === SOCKET || !this.#attendance.isPresent(id)) this.#absentees.look(id);
    this.#attendance.arrive(id, way);
    this.#announce();
    // Their browser may have made the place a player's since.
    if (personOf(this.#state.record, id)?.guest) this.#enqueue(() => this.#markGuests()).catch(ignore);
    if (isSlow(this.#state.record)) this.#tick();
    this.#noteHost(id);
  }

  /** At a slow table, opening it takes one's seat back from a stand-in. A forgotten tab that rejoins does not. */
  welcomeBack(id: number): void {
    if (!isSlow(this.#state.record)) return;
    void this.#enqueueOrReport(async () => {
      const seat = seatOf(this.#state.record, id);
      if (seat !== null && hasTimedOut(this.#state.record, seat)) await this.#commit(attend(this.#state, seat));
    });
  }

  /** For the scheduler. Resolves once all that was due is done, and the next date is stored in place of the lease. */
  async wake(): Promise<void> {
    const revision = this.#writer.revision;
    await this.#enqueue(() => this.#act());
    await this.#atRest();
    await this.#enqueue(async () => {
      const next = this.#isWanted ? this.#state : toSlow(this.#state);
      if (next !== this.#state || revision === this.#writer.revision) await this.#commit(next);
    });
    await this.#atRest();
    if (!this.#isWanted) await this.close();
  }

  depart(id: number, way: string = SOCKET): void {
    const wasRunning = this.#autopilot.countdown.deadline !== null;
    this.want();
    this.#noteHost(id);
    this.#attendance.depart(id, way);
    this.#announce();
    if (wasRunning && !this.#attendance.isAttended && !this.#closing) void this.#saveClock();
  }

  /** `also` is stored with the new place. */
  admit(newcomer: Newcomer, address: string, also: readonly Step[] = []): Promise<void> {
    return this.#enqueue(() => {
      this.#services.limits.storage.check(address);
      this.#payer = address;
      return this.#commit(admit(this.#services, this.#state, newcomer, this.#attendance), undefined, also);
    });
  }

  /** For a table that was loaded with a match that cannot be read. */
  setMatchAside(): Promise<void> {
    return this.#enqueue(() => this.#commit(setAside(this.#state)));
  }

  /** Never rejects. By the time that it resolves, listeners have been told of any change. */
  async ask(id: number, request: Request, address: string): Promise<Answer> {
    if (request.type === 'attention') {
      if (request.hidden) this.#absentees.hide(id);
      else this.#absentees.look(id);
      return { ok: true };
    }
    const askedAt = performance.now();
    try {
      if (request.type === 'start' && hostOf(this.#state.record, this.#attendance) === id) await this.#gatherEntropy();
      return await this.#enqueue<Answer>(async () => {
        checkStorage(this.#services, address, request, this.#state);
        if (request.type === 'start') await this.#markGuests();
        const { state, refusal, also } = isAboutPlayers(request)
          ? await decideAboutPlayers(this.#situation, { id, address }, request)
          : decide(this.#situation, id, request);
        if (request.type === 'chat' || request.type === 'block') await this.readBlocks();
        chargeRequest(this.#services, address, request, this.#state, state);
        this.#payer = address;
        if (state !== this.#state) await this.#commit(state, request.type === 'move' ? askedAt : undefined, also);
        return refusal ? { ok: false, ...refusal } : { ok: true };
      });
    } catch (error) {
      return { ok: false, ...failureOf(this.#services, 'game', error, this.#state.record.code) };
    }
  }

  /** Finishes what is queued, stores the clock, and leaves memory. */
  close(): Promise<void> {
    if (this.#closing) return this.#closing;
    this.#cancelTimer?.();
    this.#absentees.close();
    const saving = this.#autopilot.countdown.deadline ? this.#saveClock() : this.#queue;
    this.#closing = saving.then(() => {
      // Nothing waits for this, or minds if it fails: without it, the table is loaded and asked whose turn it is.
      if (phaseOf(this.#state) === 'playing' && !isSlow(this.#state.record))
        storeTurn(this.#services.db, this.#state, this.#writer.revision).catch(ignore);
      this.#listeners.tellClosed();
    });
    return this.#closing;
  }

  #enqueue<Result>(work: () => Promise<Result>): Promise<Result> {
    if (this.#closing) return Promise.resolve().then(() => refuse('offline'));
    const result = this.#queue.then(work);
    this.#queue = result.then(ignore, ignore);
    return result;
  }

  /** For work that nobody has asked for, so that there is nobody to refuse if it fails. */
  #enqueueOrReport(work: () => Promise<void>): Promise<void> {
    return this.#enqueue(work).catch((error: unknown) => this.#report(error));
  }

  /** `askedAt` is when a person's move came in. */
  async #commit(
    changed: TableState,
    askedAt?: number,
    also: readonly Step[] = [],
    date = this.#services.clock.date(),
  ): Promise<void> {
    const before = this.#state;
    const next = settled(before, withDealArranged(this.#services, before, changed), this.#attendance, date);
    const began = performance.now();
    try {
      await this.#store(next, also);
    } catch (error) {
      // The store may know better than this copy does. Its clients rejoin, and get the stored table.
      if (error instanceof StoreError && error.kind !== 'failed') void this.close();
      throw error;
    }
    const storageMs = performance.now() - began;
    this.#state = next;
    noteMatch(this.#services, before, next);
    const hasNewcomers = next.record.seats.length > before.record.seats.length || !before.record.choices.rated;
    if (hasNewcomers && awaitsRatedDeal(this.#services, next)) this.#enqueue(() => this.#markGuests()).catch(ignore);
    this.#announce();
    timeMove(this.#services, before, next, storageMs, askedAt);
  }

  #store(next: TableState, also: readonly Step[]): Promise<void> {
    const date = this.#services.clock.date();
    return this.#writer.store(this.#state, next, {
      countdown: this.#autopilot.countdown.saved,
      events: this.#absentees.sift(eventsOf(this.#state, next, this.#attendance.hidden, date)),
      also,
      payer: this.#payer,
    });
  }

  /** Before a rated deal, which needs every seat to be a player's. */
  async #markGuests(): Promise<void> {
    if (!awaitsRatedDeal(this.#services, this.#state)) return;
    const marked = await withGuestsMarked(this.#services, this.#state);
    if (marked !== this.#state) await this.#commit(marked);
  }

  #saveClock(): Promise<void> {
    return this.#enqueueOrReport(() => this.#commit(this.#state));
  }

  /** Between matches a slow table remembers when its host was there, to know when to stop waiting for them. */
  #noteHost(id: number): void {
    const { clock } = this.#services;
    const { record } = this.#state;
    if (!isSlow(record) || id !== record.host || phaseOf(this.#state) === 'playing' || this.#closing) return;
    if (clock.date() - (record.hostSeenAt ?? 0) < HOUR) return;
    void this.#enqueueOrReport(() => this.#commit(withRecord(this.#state, { hostSeenAt: clock.date() })));
  }

  #gatherEntropy(): Promise<void> {
    const isReady = (): boolean =>
      phaseOf(this.#state) === 'playing' ||
      this.#state.record.seats.every(({ id, entropy }) => entropy !== '' || !this.#attendance.hasSocket(id));
    return this.#listeners.until(isReady, ENTROPY_WAIT_MS);
  }

  /** Bots that someone watches take their time, and are not waited for. */
  #atRest(): Promise<void> {
    const isAtRest = (): boolean =>
      this.#closing !== undefined || !this.#attendance.isEmpty || !hasWork(this.#state, this.#services.clock.date());
    return this.#listeners.until(isAtRest, WAKE_WAIT_MS);
  }

  #announce(): void {
    this.#follow();
    this.#listeners.tellChanged();
  }

  /** Brings attendance and the autopilot up to date, and sets the table's one timer. */
  #follow(): void {
    const { clock } = this.#services;
    const away = this.#attendance.follow(this.#state);
    if (!this.#closing) this.#absentees.follow();
    const idle = this.#attendance.isEmpty ? this.#wantedAt + IDLE_MS : Infinity;
    const due = Math.min(away, idle, this.#autopilot.follow(this.#state));
    this.#cancelTimer?.();
    if (this.#closing || due === Infinity) return;
    // A slow table's waits can be longer than a timer holds.
    this.#cancelTimer = clock.after(Math.min(DAY, Math.max(0, due - clock.now())), () => this.#tick());
  }

  #tick(): void {
    if (this.#attendance.isEmpty && this.#services.clock.now() >= this.#wantedAt + IDLE_MS) return void this.close();
    this.#enqueue(() => this.#act()).catch((error: unknown) => {
      this.#unwatchedSince = undefined;
      this.#report(error);
      this.#autopilot.backOff();
      this.#announce();
    });
  }

  /** Does the one thing that is due. No slow turn runs out before it is known that the server was there for all of it. */
  async #act(): Promise<void> {
    const { clock, scheduler } = this.#services;
    if (this.#state.record.dealsOn !== undefined) await this.#markGuests();
    const state = this.#state;
    const date = (this.#attendance.isEmpty ? this.#unwatchedSince : undefined) ?? clock.date();
    const outages = state.record.currentMatch?.turn && (await scheduler.uptime.outages());
    const fair = outages ? withOutagesMadeUp(state, outages, clock.date()) : state;
    const next = fair === state ? this.#autopilot.act(state) : fair;
    if (next !== state) await this.#commit(next, undefined, [], date);
    else this.#announce();
    this.#unwatchedSince = this.#attendance.isEmpty && hasWork(this.#state, date) ? date : undefined;
  }

  #report(error: unknown): void {
    report(this.#services, 'server', error, this.#state.record.code);
  }
}
