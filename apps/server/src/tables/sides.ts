import type { MadeClaim, TableInfo } from '@foolsgold/protocol';
import type { PrivateSide, PublicSide, TableSummary } from '@foolsgold/protocol/server';
import { commitmentOf } from '@foolsgold/rules';
import { findGame } from '@foolsgold/rules/games';
import { bareClaim, type LiveMatch } from '../matches/live-match.ts';
import { openContent } from '../mods/at-table.ts';
import { botKindsOf } from '../mods/bots.ts';
import type { Deadline } from './clocks/countdown.ts';
import type { Situation } from './commands/requests.ts';
import { seatAsksOf } from './commands/hand-over.ts';
import { hasFreeSeat } from './commands/seating.ts';
import { votesOf } from './commands/votes.ts';
import { isListed } from './listing.ts';
import { isLiveOnly } from './live-only.ts';
import { awaitsRatedDeal, isRated, obstaclesOf } from './rated.ts';
import { hasStandIn, hostOf } from './roles.ts';
import type { Services } from './services.ts';
import { standInMovesOf } from './stand-ins.ts';
import { questionsOf } from './standing.ts';
import { isScreen, isSlow, pausedByOf, personOf, phaseOf, seatOf, type TableState, takenSeats } from './state.ts';

// Everything that leaves a table is built here, field by field. Nothing is a record with parts taken out.

const NOTHING_READ = { chat: 0, claims: 0, events: 0 };

export function tableInfo({ services, state, attendance }: Situation): TableInfo {
  const { code, choices, seats, watchers, pace, seed, setAside, lastMatch } = state.record;
  const { PUBLIC_URL } = services.settings;
  const game = findGame(choices.game, undefined, services.games);
  const votes = votesOf(state, attendance);
  const seatAsks = seatAsksOf(state);
  return {
    code,
    link: PUBLIC_URL === undefined ? null : `${PUBLIC_URL}#/t/${code}`,
    phase: phaseOf(state),
    game: choices.game,
    mods: choices.mods,
    content: openContent(services, game, choices.mods),
    options: choices.options,
    clock: choices.clock,
    turnHours: choices.turnHours,
    dealAt: choices.dealAt,
    locked: choices.locked,
    listed: isListed(services, state.record) || undefined,
    rated: isRated(services, state.record) || undefined,
    ratingObstacles: awaitsRatedDeal(services, state) ? obstaclesOf(services, state.record) : undefined,
    ratedMatch: state.record.currentMatch?.ratedAs === undefined ? undefined : true,
    hearSpectators: choices.hearSpectators,
    voice: services.settings.VOICE_LINKS ? choices.voice : undefined,
    keptOut: state.record.keptOut?.map(({ id, name }) => ({ id, name })),
    handovers: state.record.currentMatch?.handovers?.map(({ seat, id }) => ({ seat, id })),
    seatAsks: seatAsks.length > 0 ? seatAsks : undefined,
    host: hostOf(state.record, attendance),
    seats: seats.map(({ id, name, bot, program, wins, heir, vacatedBy }, seat) => {
      const present = bot !== null || attendance.isPresent(id);
      const vacant = vacatedBy === undefined ? undefined : true;
      const left = heir && phaseOf(state) === 'playing' ? true : undefined;
      return { id, name, bot, program, present, standIn: hasStandIn(state, attendance, seat), wins, vacant, left };
    }),
    watchers: watchers.flatMap(({ id, name, program }) =>
      name !== '' && attendance.isPresent(id) ? [{ id, name, program }] : [],
    ),
    screens: watchers.filter(isScreen).map(({ id, owner = 0 }) => ({
      id,
      owner: personOf(state.record, owner)?.id ?? null,
      present: attendance.isPresent(id),
    })),
    botKinds: game ? botKindsOf(services.mods.shelf, game, choices.mods) : [],
    pace,
    pausedBy: pausedByOf(state.record),
    stopVotes: votes.stop,
    stopVotesNeeded: votes.needed,
    playOnVotes: votes.playOn,
    lastMatch,
    commitment: commitmentOf(seed),
    notice: setAside ? 'match-set-aside' : undefined,
    liveOnly: game && isLiveOnly(game) ? true : undefined,
    slowAgain: state.record.slowAgain,
    questions: game && isSlow(state.record) ? questionsOf(game) : undefined,
  };
}

export type Shown = Pick<PublicSide, 'table' | 'match'>;

export function publicSide(table: TableInfo, { live, record }: TableState, deadline: Deadline | null): Shown {
  if (!live || !record.currentMatch) return { table, match: null };
  const { id, names, shared, waiting, timing, result } = live;
  const { game, version, mods } = live.match.head;
  const { commitment } = record.currentMatch;
  return {
    table,
    match: { id, game, version, mods, names, commitment, shared, waiting, stretch: timing.stretch, deadline, result },
  };
}

/** `known` is what this gave for an earlier state with the very same record and `blocked`. It is the answer if nothing has changed. */
export function privateSide(
  state: TableState,
  id: number,
  known?: PrivateSide,
  blocked: readonly number[] = [],
): PrivateSide {
  const { record, live } = state;
  const seat = known ? known.you.seat : seatOf(record, id);
  const mine = <Item>(bySeat: readonly Item[] | undefined): Item | undefined =>
    seat === null ? undefined : bySeat?.[seat];
  const own = mine(live?.owns) ?? null;
  const played = mine(live?.played) ?? null;
  if (known) return Object.is(own, known.own) && played === known.played ? known : { ...known, own, played };
  const { entropy = '', extraEntropy = [], read = NOTHING_READ, muted } = personOf(record, id) ?? {};
  const head = played === null ? undefined : live?.match.head;
  const extraDealt = head?.entropy.slice(head.seats) ?? [];
  const marks = mine(record.currentMatch?.marks) ?? record.seats.map(() => null);
  return {
    you: {
      id,
      seat,
      marks,
      standInMoves: standInMovesOf(state, seat),
      muted,
      blocked: blocked.length > 0 ? blocked : undefined,
      ...(isSlow(record) && { standing: mine(record.currentMatch?.standing) ?? {}, read }),
    },
    own,
    played,
    entropy: { next: entropy, dealt: mine(head?.entropy) ?? '' },
    extraEntropy: extraEntropy.length + extraDealt.length > 0 ? { next: extraEntropy, dealt: extraDealt } : undefined,
  };
}

/** The claims from index `from` on. Their truth is told only once the match is over. */
export function shownClaims({ claims, result }: LiveMatch, from: number): MadeClaim[] {
  return claims.slice(from).map((claim) => ({
    by: claim.by,
    ...bareClaim(claim),
    ...(claim.reason && { reason: claim.reason }),
    truth: result ? claim.truth : null,
  }));
}

export function summaryOf(services: Services, state: TableState): TableSummary {
  const { code, choices } = state.record;
  const seats = takenSeats(state.record);
  const phase = phaseOf(state);
  const seatFree = phase === 'lobby' && !choices.locked && hasFreeSeat(services, state);
  const { game, locked, turnHours } = choices;
  return { code, game, phase, locked, turnHours, names: seats.map(({ name }) => name), seatFree };
}
