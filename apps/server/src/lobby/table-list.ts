import type { TableListPage } from '@foolsgold/protocol';
import { MINUTE } from '../settings/clock.ts';
import type { TableGateway } from '../tables/gateway.ts';
import type { Services } from '../tables/services.ts';
import { describeListed, type ListedRow, readListedRows } from './listed-tables.ts';

export const PAGE_SIZE = 24;
export const LONGEST_PAGE = 100;
/** A place in the list: a table's rank, a time and its code. It stays good when tables come and go. */
export const CURSOR: RegExp = /^\d-\d{14}-[A-Z]{6}$/;
/** How long after its last change a table that nobody is at stays in the list. Its host may be sharing its link. */
export const UNATTENDED_MS: number = 2 * MINUTE;
/** A reading of more tables than this is kept for a millisecond for each, which bounds its share of the processor. */
const READ_AFRESH = 100;
const LAST_DATE = 10 ** 14 - 1;

export interface PageWanted {
  readonly after?: string;
  readonly limit: number;
  readonly game?: string;
}

/** Whoever has waited longest for players comes first. Of the other kinds, the newest does. */
function cursorOf({ free, turnHours, listedAt, code }: ListedRow): string {
  const rank = (free > 0 ? 0 : 2) + (turnHours === undefined ? 0 : 1);
  return `${rank}-${String(rank === 0 ? listedAt : LAST_DATE - listedAt).padStart(14, '0')}-${code}`;
}

/** The list at one moment. */
export class Reading {
  readonly #services: Pick<Services, 'db'>;
  readonly #entries: readonly { readonly cursor: string; readonly row: ListedRow }[];
  #firstPage: Promise<string> | undefined;

  constructor(services: Pick<Services, 'db'>, rows: readonly ListedRow[]) {
    this.#services = services;
    this.#entries = rows.map((row) => ({ cursor: cursorOf(row), row })).sort((a, b) => (a.cursor < b.cursor ? -1 : 1));
  }

  /** As JSON. The first page, which nearly everyone wants, is made once. */
  page(wanted: PageWanted = { limit: PAGE_SIZE }): Promise<string> {
    const isFirst = wanted.after === undefined && wanted.game === undefined && wanted.limit === PAGE_SIZE;
    return isFirst ? (this.#firstPage ??= this.#make(wanted)) : this.#make(wanted);
  }

  async #make({ after = '', limit, game }: PageWanted): Promise<string> {
    const rest = this.#entries.filter(({ cursor, row }) => cursor > after && (game === undefined || row.game === game));
    const rows = rest.slice(0, limit).map(({ row }) => row);
    const next = rest.length > limit ? (rest[limit - 1]?.cursor ?? null) : null;
    return JSON.stringify({ tables: await describeListed(this.#services.db, rows), next } satisfies TableListPage);
  }
}

/** The tables that are worth showing, read only when someone asks, and once for all who ask together. */
export class TableList {
  readonly #services: Services;
  readonly #gateway: Pick<TableGateway, 'playersOnline'>;
  #kept: { readonly reading: Reading; readonly until: number } | undefined;
  #running: Promise<unknown> = Promise.resolve();
  #queued: Promise<Reading> | undefined;

  constructor(services: Services, gateway: Pick<TableGateway, 'playersOnline'>) {
    this.#services = services;
    this.#gateway = gateway;
  }

  /** One reading runs at a time. All who ask meanwhile share the next, so a short list is never out of date. */
  read(): Promise<Reading> {
    this.#queued ??= this.#running.then(() => {
      this.#queued = undefined;
      const kept = this.#kept;
      const reading = kept && this.#services.clock.now() < kept.until ? Promise.resolve(kept.reading) : this.#read();
      this.#running = reading.catch(() => undefined);
      return reading;
    });
    return this.#queued;
  }

  async #read(): Promise<Reading> {
    const { db, clock, settings, games } = this.#services;
    const date = clock.date();
    const rows = settings.TABLE_LIST ? await readListedRows(db, date) : [];
    const online = rows.length > 0 ? await this.#gateway.playersOnline() : {};
    const isWorthShowing = ({ code, game, turnHours, phase, changedAt }: ListedRow): boolean =>
      games.some(({ id }) => id === game) &&
      ((turnHours !== undefined && phase !== 'over') || (online[code] ?? 0) > 0 || date < changedAt + UNATTENDED_MS);
    const reading = new Reading(this.#services, rows.filter(isWorthShowing));
    const size = Math.max(rows.length, Object.keys(online).length);
    this.#kept = size > READ_AFRESH ? { reading, until: clock.now() + size } : undefined;
    return reading;
  }
}
