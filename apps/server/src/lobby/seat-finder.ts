// Play with others: a seat at a listed table that fits, or at a new one.
import { ApiError, type SeatWish } from '@foolsgold/protocol';
import type { Ticket } from '@foolsgold/protocol/server';
import { mustChange, type Step } from '../db/database.ts';
import { tablesAvoidedBy } from '../players/blocks.ts';
import type { Caller } from '../players/callers.ts';
import { parseName } from '../players/text.ts';
import { SECOND } from '../settings/clock.ts';
import { weightOf } from '../settings/limits/address-limits.ts';
import { isConflict } from '../settings/store-error.ts';
import type { TableGateway } from '../tables/gateway.ts';
import { asDeclared, withLeaveToOpen } from '../tables/opening.ts';
import { claimantOf, ownTicket } from '../tables/player-places.ts';
import type { TableRegistry } from '../tables/registry.ts';
import type { Services } from '../tables/services.ts';
import { gameNamed } from '../tables/state.ts';
import { type ListedRow, readListedRows } from './listed-tables.ts';

/** How long someone who has just sat down has to connect, before their table counts as deserted. */
export const CONNECTING_MS: number = 20 * SECOND;
/** How many tables may refuse someone before one is opened for them. */
const MOST_REFUSALS = 8;
/** How often another process may open a table first. After that, one is opened regardless. */
const MOST_RACES = 5;

interface Search {
  readonly wish: SeatWish;
  readonly address: string;
  readonly caller: Caller | undefined;
  /** How many players are connected, by table. */
  readonly online: Readonly<Record<string, number>>;
  /** The tables where the caller has a seat already. */
  readonly seatedAt: ReadonlySet<string>;
  /** Those that are not to be tried, or not again. */
  readonly passedOver: Set<string>;
}

/** A plain game that begins soon, with nothing at stake that the newcomer has not asked for. */
function fits({ phase, turnHours, mods, rated }: ListedRow): boolean {
  return phase === 'lobby' && turnHours === undefined && mods === undefined && !rated;
}

export class SeatFinder {
  readonly #services: Services;
  readonly #registry: TableRegistry;
  readonly #gateway: TableGateway;

  constructor(services: Services, registry: TableRegistry, gateway: TableGateway) {
    this.#services = services;
    this.#registry = registry;
    this.#gateway = gateway;
  }

  /** Searches for one game take turns, so each sees the table that the last has opened. An address has one in line. */
  find(wish: SeatWish, address: string, caller: Caller | undefined): Promise<Ticket> {
    const { limits, settings } = this.#services;
    gameNamed(this.#services, wish.game);
    parseName(wish.name, settings.MAX_NAME_LENGTH);
    return limits.inTurn(`seat for ${address}`, async () => {
      limits.requests.checkDebt(address);
      const search = await this.#prepare(asDeclared(wish, caller), address, caller);
      return limits.inTurn(`seat at ${wish.game}`, () => this.#sitOrOpen(search));
    });
  }

  async #prepare(wish: SeatWish, address: string, caller: Caller | undefined): Promise<Search> {
    const { db } = this.#services;
    const player = caller?.player.id;
    const places = db.selectFrom('places').select(['code', 'seat']);
    const [online, own] = await Promise.all([
      this.#gateway.playersOnline(),
      player === undefined ? [] : places.where('player_id', '=', player).execute(),
    ]);
    const seatedAt = new Set(own.flatMap(({ code, seat }) => (seat === null ? [] : code)));
    const watched = own.flatMap(({ code, seat }) => (seat === null ? code : []));
    return { wish, address, caller, online, seatedAt, passedOver: new Set(watched) };
  }

  async #sitOrOpen(search: Search): Promise<Ticket> {
    for (let races = 0; ; races++) {
      const opening = await this.#nextOpening(search.wish.game);
      for (const { code } of await this.#candidates(search)) {
        const ticket = await this.#sit(search, code);
        if (ticket) return ticket;
        search.passedOver.add(code);
      }
      try {
        return await this.#open(search, races < MOST_RACES ? [opening] : []);
      } catch (error) {
        if (!isConflict(error) || races === MOST_RACES) throw error;
      }
    }
  }

  /** A step that fails if any process opens a table for this game between now and then. */
  async #nextOpening(game: string): Promise<Step> {
    const { db } = this.#services;
    const seen = await db.selectFrom('openings').select('count').where('game', '=', game).executeTakeFirst();
    const count = (seen?.count ?? 0) + 1;
    return mustChange(
      db
        .insertInto('openings')
        .values({ game, count })
        .onConflict((old) => old.column('game').doUpdateSet({ count }).where('openings.count', '<', count)),
    );
  }

  /** The best first: the one with the most people, and then the one that has waited longest. */
  async #candidates({ wish, address, caller, online, seatedAt, passedOver }: Search): Promise<ListedRow[]> {
    const { db, clock, limits } = this.#services;
    const date = clock.date();
    const rows = await readListedRows(db, date, wish.game);
    // Read after the tables, since someone who is blocked may have sat down while this search waited for its turn.
    const avoided = caller && rows.length > 0 ? await tablesAvoidedBy(db, caller.player.id) : [];
    for (const code of avoided) passedOver.add(code);
    limits.requests.of(address).charge(weightOf('listings', rows.length));
    const peopleAt = ({ code, seats, free, bots, changedAt }: ListedRow): number =>
      date < changedAt + CONNECTING_MS ? seats - free - bots : (online[code] ?? 0);
    return rows
      .filter((row) => fits(row) && !passedOver.has(row.code))
      .filter((row) => seatedAt.has(row.code) || (row.free > 0 && peopleAt(row) > 0))
      .sort((a, b) => peopleAt(b) - peopleAt(a) || a.listedAt - b.listedAt)
      .slice(0, MOST_REFUSALS);
  }

  /** Nothing if the table refuses, for whatever reason. */
  async #sit({ wish: { name, bot }, address, caller }: Search, code: string): Promise<Ticket | undefined> {
    try {
      const ticket = await this.#gateway.enter(
        code,
        { name, bot, isFromList: true },
        address,
        claimantOf(caller) ?? null,
      );
      return ticket ?? (caller && (await ownTicket(this.#services, code, caller)));
    } catch (error) {
      if (error instanceof ApiError) return undefined;
      throw error;
    }
  }

  #open({ wish: { password, ...wanted }, address, caller }: Search, also: readonly Step[]): Promise<Ticket> {
    return withLeaveToOpen(this.#services, address, password, () =>
      this.#registry.create({ ...wanted, listed: true }, address, claimantOf(caller), also),
    );
  }
}
