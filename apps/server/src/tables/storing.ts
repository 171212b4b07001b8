// What the store is given for each change of a table.
import type { Step } from '../db/database.ts';
import type { Numbered } from '../db/schema.ts';
import type { MatchWrite } from '../matches/store.ts';
import { DAY } from '../settings/clock.ts';
import { wakeDateOf } from './clocks/slow-table.ts';
import { listingColumnsOf } from './listing.ts';
import { placeSteps } from './places.ts';
import { ratedSteps } from './rated.ts';
import { makeTableBody } from './record.ts';
import { resultSteps } from './results.ts';
import type { Services } from './services.ts';
import { isSlow, takenSeats, type TableState } from './state.ts';
import type { Append } from './appender.ts';
import type { Write } from './store.ts';
import { turnEndOf, turnSteps } from './turns.ts';

/** About what a database adds to a row's text: its key, and its place in a page. */
const ROW_BYTES = 50;
/** A row such as a place or a seat's result, with its entries in indexes. */
const INDEXED_ROW_BYTES = 300;

function numbered<Item>(items: readonly Item[], from: number, write: (item: Item) => string): Numbered[] {
  return items.slice(from).map((item, index) => ({ number: from + index, text: write(item) }));
}

function matchWrite(
  { settings, clock }: Services,
  before: TableState | undefined,
  after: TableState,
): MatchWrite | undefined {
  const { live } = after;
  const expiresAt = clock.date() + settings.MATCH_DAYS * DAY;
  if (!live) {
    const id = before?.record.currentMatch?.match;
    return id !== undefined && after.record.setAside ? { id, status: 'set-aside', expiresAt } : undefined;
  }
  if (live === before?.live) return undefined;
  const stored = before?.live?.id === live.id ? before.live : undefined;
  return {
    id: live.id,
    status: live.result ? 'over' : 'playing',
    // An unfinished match is of no use without its table.
    expiresAt: live.result ? expiresAt : 0,
    dealtAt: stored ? undefined : clock.date(),
    head: stored?.names === live.names ? undefined : JSON.stringify({ ...live.match.head, names: live.names }),
    log: numbered(live.log, stored?.log.length ?? 0, (entry) => entry),
    claims: numbered(live.claims, stored?.claims.length ?? 0, ({ truth: _truth, ...claim }) => JSON.stringify(claim)),
  };
}

function chatWrite(before: TableState['chat'], after: TableState['chat']): Write['chat'] {
  const lastStored = before.at(-1)?.id ?? 0;
  const lines = after
    .filter(({ id }) => id > lastStored)
    .map((line) => ({ number: line.id, text: JSON.stringify(line) }));
  if (lines.length === 0) return undefined;
  const dropBefore = after[0]?.id ?? 0;
  const drop = before.flatMap((line) => (line.id > dropBefore && !after.includes(line) ? line.id : []));
  return { lines, dropBefore, drop };
}

/** A newcomer has a place and a ticket. A deal has a row for each seat, the match and its result; and two more a seat if rated. */
function indexedRowsOf(before: TableState | undefined, { record, live }: TableState): number {
  const newcomers = record.nextId - (before?.record.nextId ?? 1);
  const perSeat = record.currentMatch?.ratedAs === undefined ? 1 : 3;
  return 2 * newcomers + (live && live.id !== before?.live?.id ? perSeat * live.names.length + 2 : 0);
}

/** What the store must take to get from one state of a table to the next. */
export function writeOf(
  services: Services,
  revision: number,
  before: TableState | undefined,
  after: TableState,
  also: readonly Step[] = [],
): Write {
  const { settings, clock, db } = services;
  const { record } = after;
  const slow = isSlow(record);
  const dueAt = wakeDateOf(after, clock.date());
  const expiresAt =
    (dueAt ?? clock.date()) + (record.everDealt || slow ? settings.TABLE_DAYS : settings.LOBBY_DAYS) * DAY;
  return {
    code: record.code,
    revision,
    body: makeTableBody(record, { revision: revision + 1, length: after.live?.log.length ?? 0 }),
    game: record.choices.game,
    bots: takenSeats(record).filter(({ bot }) => bot !== null).length,
    expiresAt,
    listing: listingColumnsOf(services, after, expiresAt),
    dueAt,
    turn: slow ? { endsAt: turnEndOf(after) } : undefined,
    currentMatch: record.currentMatch?.match ?? null,
    match: matchWrite(services, before, after),
    chat: chatWrite(before?.chat ?? [], after.chat),
    indexedRows: indexedRowsOf(before, after),
    also: [
      ...placeSteps(db, before?.record, after),
      ...(slow ? turnSteps(db, after) : []),
      ...also,
      ...resultSteps(services, before, after),
      ...ratedSteps(services, before, after),
    ],
  };
}

/** The same in its cheap form, if all that has changed is that a match has gone on. */
export function appendOf(revision: number, before: TableState, { record, live, chat }: TableState): Append | undefined {
  const isOnlyMoves = record === before.record && chat === before.chat && live?.claims === before.live?.claims;
  if (!isOnlyMoves || !live || !before.live || live.log.length === before.live.log.length) return undefined;
  return {
    code: record.code,
    revision,
    match: live.id,
    log: numbered(live.log, before.live.log.length, (entry) => entry),
  };
}

export function bytesOfRows(rows: readonly Numbered[] = []): number {
  return rows.reduce((sum, { text }) => sum + ROW_BYTES + Buffer.byteLength(text), 0);
}

/** About how much a write adds to the store, in place of a record of this many bytes. */
export function bytesAddedBy({ body, match, chat, indexedRows = 0 }: Write, oldBodyBytes: number): number {
  const texts = bytesOfRows(match?.log) + bytesOfRows(match?.claims) + bytesOfRows(chat?.lines);
  const rows = texts + indexedRows * INDEXED_ROW_BYTES;
  return Math.max(0, Buffer.byteLength(body) - oldBodyBytes) + Buffer.byteLength(match?.head ?? '') + rows;
}
