// The admin page's first screen. No figure here moves with a move, so it has no count of moves, no latency and no size on disk.
import type { Overview, Tally } from '@foolsgold/protocol/admin';
import { gameIdOf } from '@foolsgold/rules/mod-host';
import { type SelectQueryBuilder, sql } from 'kysely';
import type { Database } from '../db/database.ts';
import type { Schema } from '../db/schema.ts';
import { complaintText } from '../mods/complaint.ts';
import type { Policy } from '../players/policy.ts';
import { isoOf } from '../players/services.ts';
import { listSeasons } from '../ratings/seasons.ts';
import type { LocalTables } from '../realtime/local-tables.ts';
import { DAY, MINUTE } from '../settings/clock.ts';
import { SPAN_MS } from '../settings/crowd.ts';
import type { Census } from '../tables/census.ts';
import type { Services } from '../tables/services.ts';
import { countReports } from './report-list.ts';
import { busyTables, presentIn } from './table-list.ts';

const DAYS = 14;

export interface OverviewParts {
  readonly services: Services;
  readonly policy: Policy;
  readonly local: LocalTables;
}

async function count<Table extends keyof Schema>(rows: SelectQueryBuilder<Schema, Table, object>): Promise<number> {
  const [row] = (await rows.select(sql<number>`count(*)`.as('count')).execute()) as { count: number }[];
  return Number(row?.count);
}

/** `offset` is how many minutes the reader's clock is ahead of UTC, so that days end at their midnight. */
async function recentMatches(db: Database, now: number, offset: number): Promise<Pick<Overview, 'days' | 'games'>> {
  const first = (Math.floor((now + offset * MINUTE) / DAY) - DAYS + 1) * DAY - offset * MINUTE;
  const rows = await db
    .selectFrom('results')
    .select(['game', sql<number>`(ended_at - ${sql.lit(first)}) / ${sql.lit(DAY)}`.as('day')])
    .select(sql<number>`count(*)`.as('count'))
    .where('ended_at', '>=', first)
    .groupBy(['game', 'day'])
    .execute();
  const sum = (isMeant: (row: (typeof rows)[number]) => boolean): number =>
    rows.filter(isMeant).reduce((total, row) => total + row.count, 0);
  return {
    days: Array.from({ length: DAYS }, (_, day) => ({
      at: isoOf(first + day * DAY),
      count: sum((row) => row.day === day),
    })),
    games: [...new Set(rows.map(({ game }) => game))]
      .map((game) => ({ game, count: sum((row) => row.game === game) }))
      .sort((one, other) => other.count - one.count),
  };
}

function crowdOf(censuses: readonly (Census | null)[], now: number): Tally[] {
  const all = censuses.flatMap((census) => (census ? [census.crowd] : []));
  const [spans = []] = all;
  return spans.map((_, span) => ({
    at: isoOf((Math.floor(now / SPAN_MS) - spans.length + 1 + span) * SPAN_MS),
    count: all.reduce((sum, peaks) => sum + (peaks[span] ?? 0), 0),
  }));
}

async function lastBackup(db: Database): Promise<string | null> {
  const backups = db.selectFrom('acts').select('done_at').where('type', '=', 'backup');
  const last = await backups.orderBy('id', 'desc').limit(1).executeTakeFirst();
  return last ? isoOf(last.done_at) : null;
}

export async function overviewFor(
  { services, policy, local }: OverviewParts,
  you: Overview['you'],
  offset: number,
): Promise<Overview> {
  const { db, clock, settings, mods } = services;
  const now = clock.date();
  const [censuses, isReady] = await Promise.all([
    local.gateway.census(),
    local.check().then(
      () => true,
      () => false,
    ),
  ]);
  const present = presentIn(censuses);
  const inPlay = db.selectFrom('matches').select('id').where('status', '=', 'playing');
  const players = db.selectFrom('players').where('name', '<>', '');
  const among = (table: 'members' | 'staff' | 'bans') => db.selectFrom(table).select('player_id');
  const unbanned = players.where('id', 'not in', among('bans'));
  const members = among('members').union(among('staff'));
  return {
    you,
    membersOnly: settings.MEMBERS_ONLY,
    season: settings.RATINGS ? ((await listSeasons(db)).find(({ endedAt }) => endedAt === null) ?? null) : undefined,
    hasReports: settings.REPORTS,
    dealsStopped: policy.areDealsStopped,
    announcement: policy.announcement,
    counts: {
      online: Object.values(present).reduce((sum, people) => sum + people.length, 0),
      tables: await count(db.selectFrom('tables')),
      playing: await count(
        db.selectFrom('tables').where((it) => it.exists(inPlay.where('id', '=', it.ref('match_id')))),
      ),
      players: await count(players),
      members: await count(unbanned.where('id', 'in', members)),
      outside: await count(unbanned.where('id', 'not in', members)),
      reports: await countReports(db, you.role),
    },
    busy: await busyTables(services, you.role, present),
    crowd: crowdOf(censuses, now),
    ...(await recentMatches(db, now, offset)),
    health: {
      isReady,
      database: db.dialect,
      processes: censuses.map((census) => census?.health ?? null),
      backedUpAt: await lastBackup(db),
    },
    mods: [...mods.loaded.values()].map(({ stamp, mod }) => ({ id: stamp.id, title: mod.title, game: gameIdOf(mod) })),
    modProblems: you.role === 'operator' ? mods.complaints.map(complaintText) : [],
  };
}
