// A seat that its person has abandoned goes to a spectator, for the rest of the match.
import type { Seat } from '@foolsgold/rules';
import type { Queries } from '../../db/database.ts';
import { refuse } from '../../settings/failures.ts';
import type { Attendance } from '../clocks/attendance.ts';
import { Identities } from '../identity.ts';
import { isRatedInPlay } from '../rated.ts';
import type { CurrentMatch, Person } from '../record.ts';
import { hasStandIn } from '../roles.ts';
import { inPlay, isScreen, isSlow, personOf, type TableState, withCurrentMatch, withRecord } from '../state.ts';

const MOST_HANDOVERS = 50;

/**
 * Refuses someone who has seen another seat's secrets: under this id, under another of their player's, or as the owner
 * of the big screen that they were.
 */
export async function needNoOtherSeat(db: Queries, state: TableState, person: Person, seat: Seat): Promise<void> {
  const { match, handovers = [] } = inPlay(state).currentMatch;
  const identities = await Identities.read(db, state.record.code);
  const own = person.owner === undefined ? [person.id] : [person.id, person.owner];
  const aliases = own.flatMap((id) => identities.aliasesOf(id));
  const players = own.flatMap((id) => identities.playerOf(id) ?? []);
  const dealt = await db
    .selectFrom('match_seats')
    .select(['seat', 'person as id', 'player_id as player'])
    .where('match_id', '=', match)
    .execute();
  const held = [
    ...dealt.filter(({ player }) => player !== null && players.includes(player)),
    ...[...dealt, ...handovers].filter(({ id }) => id !== null && aliases.includes(id)),
  ];
  if (held.some((other) => other.seat !== seat)) refuse('held-another-seat', { name: person.name });
}

export function spectatorWith({ record }: TableState, id: number): Person {
  const person = personOf(record, id) ?? refuse('no-such-person');
  return record.watchers.includes(person) && !isScreen(person) ? person : refuse('spectators-only');
}

/** The requests of those who are still watching. */
export function seatAsksOf({ record, live }: TableState): { id: number; name: string; seat: Seat }[] {
  const asks = live?.result ? [] : (record.currentMatch?.seatAsks ?? []);
  return asks.flatMap(({ id, seat }) => {
    const asker = record.watchers.find((watcher) => watcher.id === id);
    return asker ? [{ id, name: asker.name, seat }] : [];
  });
}

function asksWithout(
  state: TableState,
  isOver: (ask: { id: number; seat: Seat }) => boolean,
): CurrentMatch['seatAsks'] {
  return seatAsksOf(state).flatMap(({ id, seat }) => (isOver({ id, seat }) ? [] : { id, seat }));
}

/** Whoever has the seat, unless they are plainly playing it. A bot keeps a seat that it was dealt, and so does a rated player. */
function absentHolder(state: TableState, attendance: Attendance, seat: Seat): Person {
  if (isRatedInPlay(state)) refuse('rated-match');
  const holder = state.record.seats[seat] ?? refuse('no-such-person');
  const isMissing = holder.bot === null && (!attendance.isPresent(holder.id) || hasStandIn(state, attendance, seat));
  return holder.heir || isMissing ? holder : refuse('seat-not-abandoned');
}

/** A spectator asks the host for a seat, or with `null` for none. The players cannot hear them say it. */
export function askSeat(state: TableState, attendance: Attendance, { id }: Person, seat: Seat | null): TableState {
  inPlay(state);
  if (seat !== null) absentHolder(state, attendance, seat);
  const others = asksWithout(state, (ask) => ask.id === id) ?? [];
  return withCurrentMatch(state, { seatAsks: seat === null ? others : [...others, { id, seat }] });
}

/** Nothing that the last holder noted, answered or voted passes to the next, and the turns that they missed are forgiven. */
function withSeatCleared(state: TableState, seat: Seat): TableState {
  const { marks, timeouts, standing, stopVotes, playOnVotes } = inPlay(state).currentMatch;
  return withCurrentMatch(state, {
    marks: marks.map((row, by) => (by === seat ? row.map(() => null) : row)),
    timeouts: timeouts.with(seat, 0),
    standing: standing?.with(seat, {}),
    stopVotes: stopVotes.filter((voter) => voter !== seat),
    playOnVotes: playOnVotes.filter((voter) => voter !== seat),
  });
}

/** Someone who came as "Ann 2" only because Ann's seat had the name gets it back, with her wins. */
function seated(taker: Person, holder: Person): Person {
  const isOwner = taker.name.replace(/ \d+$/, '') === holder.name;
  const read = taker.read && { ...taker.read, events: 0 };
  return { ...taker, read, ...(isOwner && { name: holder.name, wins: Math.max(taker.wins, holder.wins) }) };
}

export interface Handover {
  readonly seat: Seat;
  readonly taker: Person;
  /** Who acts as host, and so becomes it if it is the host's seat that goes. */
  readonly by: number;
}

/** The last holder's place ends, and with it their tickets and socket. */
export function handOver(before: TableState, attendance: Attendance, { seat, taker, by }: Handover): TableState {
  const { record } = before;
  const { handovers = [] } = inPlay(before).currentMatch;
  const holder = absentHolder(before, attendance, seat);
  const hasAsked = seatAsksOf(before).some((ask) => ask.id === taker.id && ask.seat === seat);
  // At a slow table being away is normal, so there it takes someone who says that the seat should be theirs.
  const isGone = isSlow(record) ? hasAsked : attendance.isLongGone(holder.id);
  if (!holder.heir && !hasStandIn(before, attendance, seat) && !isGone) refuse('seat-not-abandoned');
  if (!hasAsked && !attendance.isPresent(taker.id)) refuse('spectators-only');
  if (handovers.length >= MOST_HANDOVERS) refuse('too-many-handovers', { limit: MOST_HANDOVERS });

  const state = withCurrentMatch(withSeatCleared(before, seat), {
    handovers: [...handovers, { seat, id: taker.id }],
    seatAsks: asksWithout(before, (ask) => ask.id === taker.id || ask.seat === seat),
  });
  return withRecord(state, {
    seats: record.seats.with(seat, seated(taker, holder)),
    watchers: record.watchers.filter(({ id }) => id !== taker.id),
    host: record.host !== holder.id ? record.host : by === holder.id ? taker.id : by,
  });
}
