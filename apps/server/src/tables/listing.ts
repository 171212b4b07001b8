// What a table tells the public when its host lists it. The `lobby` folder reads it from the table's row.
import type { TableInfo } from '@foolsgold/protocol';
import { playersOf } from '@foolsgold/rules';
import { findGame } from '@foolsgold/rules/games';
import type { ServerEvent } from '../jobs/events.ts';
import { HOUR } from '../settings/clock.ts';
import { refuse } from '../settings/failures.ts';
import { isRated } from './rated.ts';
import type { TableRecord } from './record.ts';
import type { Services } from './services.ts';
import { isSlow, personOf, phaseOf, type TableState, takenSeats, withRecord } from './state.ts';

/** A table that is listed again within this time is no news, and keeps its place in the list. */
const NEWS_MS = HOUR;
/** A live table that has not changed for this long is a forgotten tab. One in play is written every hour. */
const FORGOTTEN_MS = 3 * HOUR;

export interface Seating {
  /** How many seats the next deal can have, or else the match on show has. */
  readonly seats: number;
  /** How many of them a newcomer could take now. */
  readonly free: number;
}

/** Stored as JSON in `tables.listing`. */
export interface Listing extends Seating {
  readonly format: 1;
  readonly phase: TableInfo['phase'];
  readonly bots: number;
  readonly turnHours?: number;
  readonly mods?: readonly string[];
  readonly rated?: true;
  /** The host's `id`. Names are kept with the places alone. */
  readonly host: number;
  readonly listedAt: number;
  readonly changedAt: number;
}

/** While the operator has the list switched off, every table is private. */
export function isListed({ settings }: Pick<Services, 'settings'>, { choices }: TableRecord): boolean {
  return settings.TABLE_LIST && choices.listed === true;
}

/** `undefined` leaves the table as it is. */
export function chooseListed({ settings, clock }: Services, state: TableState, listed?: boolean): TableState {
  const { choices, listedAt = -Infinity } = state.record;
  if (listed && !settings.TABLE_LIST) refuse('list-off');
  if (listed === undefined || listed === (choices.listed === true)) return state;
  const isNews = listed && clock.date() - listedAt >= NEWS_MS;
  return withRecord(state, {
    choices: { ...choices, listed: listed || undefined },
    ...(isNews && { listedAt: clock.date() }),
  });
}

function isListedSlow({ choices, slowAgain }: TableRecord): boolean {
  return choices.listed === true && (choices.turnHours ?? slowAgain) !== undefined;
}

/** A slow table stays in the list with nobody at it, so one address could fill the list with them. */
export function chargeSlowListing(
  { limits }: Pick<Services, 'limits'>,
  address: string,
  before: TableRecord | undefined,
  after: TableRecord,
): void {
  if (isListedSlow(after) && !(before && isListedSlow(before))) limits.slowListings.take(address);
}

export function seatingOf({ games }: Pick<Services, 'games'>, record: TableRecord, phase: TableInfo['phase']): Seating {
  const { choices } = record;
  const taken = takenSeats(record).length;
  const game = phase === 'lobby' && findGame(choices.game, undefined, games);
  if (!game) return { seats: taken, free: 0 };
  const { min, max } = playersOf(game, choices.options);
  const wanted = isSlow(record) ? Math.max(min, Math.min(max, choices.dealAt ?? max)) : max;
  const seats = Math.max(taken, wanted);
  return { seats, free: choices.locked ? 0 : seats - taken };
}

/** The columns for the list. A locked table has none, as nobody could get in, and nor has one that all have left. */
export function listingColumnsOf(
  services: Services,
  state: TableState,
  expiresAt: number,
): { readonly text: string; readonly until: number } | undefined {
  const { record } = state;
  const { listed, locked, turnHours, mods } = record.choices;
  if (!listed || locked || personOf(record, record.host) === undefined) return undefined;
  const [phase, changedAt] = [phaseOf(state), services.clock.date()];
  const listing: Listing = {
    format: 1,
    phase,
    ...seatingOf(services, record, phase),
    bots: takenSeats(record).filter(({ bot }) => bot !== null).length,
    turnHours,
    mods: mods?.length ? mods : undefined,
    rated: isRated(services, record) || undefined,
    host: record.host,
    listedAt: record.listedAt ?? changedAt,
    changedAt,
  };
  return { text: JSON.stringify(listing), until: isSlow(record) ? expiresAt : changedAt + FORGOTTEN_MS };
}

/** `before` is missing for a new table. */
export function listingEventsOf(services: Services, before: TableState | undefined, after: TableState): ServerEvent[] {
  const { record, live } = after;
  const at = services.clock.date();
  const events: ServerEvent[] = [];
  if (record.listedAt !== before?.record.listedAt)
    events.push({ type: 'table-listed', code: record.code, game: record.choices.game, at });
  const hasEnded = live?.result && !(before?.live?.id === live.id && before.live.result);
  if (hasEnded && record.currentMatch?.listed && services.settings.TABLE_LIST)
    events.push({ type: 'listed-match-ended', match: live.id, game: live.match.head.game, at });
  return events;
}
