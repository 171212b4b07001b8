// Fills a database with players, tables and finished matches, in SQL that both databases take.
import { createHash } from 'node:crypto';
import type { openDatabase } from '@foolsgold/server';

type Database = Awaited<ReturnType<typeof openDatabase>>;

export const MATCHES_A_PLAYER = 20;
export const TABLES_A_PLAYER = 2;
/** Of a match's four seats. The others are bots'. */
const PEOPLE = 2;
/** A prime. Multiplying by it scatters each player's rows over the whole file, as years of play would. */
const SCATTER = 7919;
const NEVER = Date.UTC(2200, 0, 1);
const FIRST_END = Date.UTC(2020, 0, 1);

export interface Stocked {
  readonly id: string;
  /** It begins as the server's own do. Any other is taken for a proxy's, and ignored. */
  readonly token: string;
}

/** Of 32 digits, as ids are. */
function idOf(number: string): string {
  return `cast(1000000000 + ${number} as text) || '${'0'.repeat(22)}'`;
}

function playerAt(seat: string, players: number): string {
  return idOf(`(n * ${SCATTER} + ${seat} * 31) % ${players}`);
}

/** For each table, the columns of row `n`, or of its seat `s`. */
function rowsFor(players: number): { into: string; count: number; seats?: number; columns: Record<string, unknown> }[] {
  const matches = (players * MATCHES_A_PLAYER) / PEOPLE;
  const tables = (players * TABLES_A_PLAYER) / PEOPLE;
  const [id, now, code] = [idOf('n'), Date.now(), 'cast(100000 + n as text)'];
  const inPlay = idOf(`${matches} + n`);
  const ended_at = `${FIRST_END} + (n * ${SCATTER} % ${matches}) * 1000`;
  const ofPerson = (value: string, ofBot = 'null'): string => `case when s < ${PEOPLE} then ${value} else ${ofBot} end`;
  const name = "'Player ' || cast(s as text)";
  const said = { claims: 3, lies: 1, believed: 1, doubted: 0 };
  return [
    { into: 'players', count: players, columns: { id, name: "'Player'", created_at: now, expires_at: NEVER } },
    {
      into: 'devices',
      count: players,
      columns: { id, player_id: id, key: id, label: "''", created_at: now, seen_at: now },
    },
    { into: 'matches', count: matches, columns: { id, status: "'over'", expires_at: NEVER, head: "'{}'" } },
    {
      into: 'results',
      count: matches,
      columns: {
        match_id: id,
        game: "'dark-cave'",
        version: 1,
        options: `'{"lindworm":"turn","vein":"choice","freshAxe":true}'`,
        variant: "'{}'",
        mods: "'[]'",
        seats: 4,
        scores: `'{"yellow":6,"blue":4}'`,
        ended: "'played'",
        ended_at,
      },
    },
    {
      into: 'match_seats',
      count: matches,
      seats: 4,
      columns: {
        match_id: id,
        seat: 's',
        name,
        taken_by: ofPerson("'person'", "'bot'"),
        player_id: ofPerson(playerAt('s', players)),
        ended_at,
        role: "'loyal'",
        score: 6,
        won: '(n + s) % 2',
        moves: 40,
        stand_in_moves: 0,
        ...said,
      },
    },
    { into: 'matches', count: tables, columns: { id: inPlay, status: "'playing'", expires_at: 0, head: "'{}'" } },
    {
      into: 'tables',
      count: tables,
      columns: {
        code,
        revision: 1,
        turn_revision: 1,
        expires_at: NEVER,
        match_id: inPlay,
        record: "'{}'",
        game: "'dark-cave'",
      },
    },
    {
      into: 'places',
      count: tables,
      seats: PEOPLE,
      columns: { code, person: 's + 1', name, seat: 's', player_id: playerAt('s', players), joined_at: ended_at },
    },
  ];
}

function series(table: string, column: string, from: number, to: number): string {
  const rest = `select ${column} + 1 from ${table} where ${column} + 1 < ${to}`;
  return `${table}(${column}) as (select cast(${from} as bigint) union all ${rest})`;
}

/** Returns `wanted` of the players, evenly spread, with tokens that work. */
export async function stock(db: Database, players: number, wanted: number): Promise<Stocked[]> {
  // PostgreSQL's statements have a time limit, while SQLite is quicker for having few commits and a large cache.
  const [slice, prepare] = db.dialect === 'sqlite' ? [250_000, 'pragma cache_size = -400000'] : [2500, 'select 1'];
  for (const { into, count, seats = 1, columns } of rowsFor(players)) {
    for (let from = 0; from < count; from += slice) {
      const sql = `insert into ${into} (${Object.keys(columns).join()})
        with recursive ${series('numbers', 'n', from, Math.min(count, from + slice))}, ${series('seats', 's', 0, seats)}
        select ${Object.values(columns).join()} from numbers cross join seats`;
      await db.batch([{ sql: prepare }, { sql }]);
    }
    // As its autovacuum would have done by now.
    if (db.dialect === 'postgres') await db.batch([{ sql: `analyze ${into}` }]);
  }
  const chosen = Array.from({ length: wanted }, (_, index) => ({
    id: String(1_000_000_000 + Math.floor((index * players) / wanted)).padEnd(32, '0'),
    token: `fgd_${index}`,
  }));
  const keyOf = (token: string): string => createHash('sha256').update(token).digest('base64url');
  await db.batch(
    chosen.map(({ id, token }) =>
      db
        .updateTable('devices')
        .set({ key: keyOf(token) })
        .where('id', '=', id),
    ),
  );
  return chosen;
}
