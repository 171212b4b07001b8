import type { Database } from '../../apps/server/src/db/database.ts';
import { inParts } from '../../apps/server/src/db/database.ts';
import { makeEvent } from '../../apps/server/src/jobs/events.ts';
import { seededChance } from '../../packages/rules/src/index.ts';

const HOUR = 3_600_000;

export interface Past {
  readonly game: string;
  /** Players' ids. The earlier ones win more often. */
  readonly players: readonly string[];
  readonly matches: number;
  readonly sizes: readonly number[];
  readonly roles: readonly string[];
  /** Roles are dealt for three rounds, and each seat has its own score. */
  readonly hasRounds?: boolean;
  /** The second half of the matches ended in this season. */
  readonly season?: number;
  readonly until?: number;
}

/** Stores results of rated matches as tables would have, a few with a forfeit. Returns their ids, in the order of their ends. */
export async function giveRatedPast(db: Database, past: Past): Promise<string[]> {
  const { game, players, matches, sizes, roles, hasRounds, season = null, until = Date.UTC(2029, 11, 1) } = past;
  const chance = seededChance(`past ${game} ${until}`);
  const entrants = players.map((player_id) => ({ id: `${game} ${player_id}`, game, player_id }));
  const played = Array.from({ length: matches }, (_, index) => {
    const match_id = Array.from({ length: 32 }, () => chance.below(16).toString(16)).join('');
    const seated = chance.shuffle([...players.keys()]).slice(0, chance.pick(sizes));
    const scores = seated.map((one) => chance.below(2 * players.length) + players.length - one);
    const best = scores.indexOf(Math.max(...scores));
    const seats = seated.map((one, seat) => ({
      match_id,
      seat,
      entrant: entrants[one].id,
      forfeit: Number(chance.below(60) === 0),
      won: Number(hasRounds ? seat === best : seat % 2 === best % 2),
      score: scores[seat],
      role: hasRounds ? null : roles[seat % roles.length],
      rounds: hasRounds
        ? JSON.stringify([1, 2, 3].map(() => ({ role: chance.pick(roles), won: chance.below(2) === 0 })))
        : null,
    }));
    const end = {
      ended: 'played' as const,
      ended_at: until - (matches - index) * 9 * HOUR,
      by_side: Number(!hasRounds),
    };
    return { seats, match: { match_id, game, rules: 'standard', ...end, season: index < matches / 2 ? null : season } };
  });
  await db.batch([
    db
      .insertInto('entrants')
      .values(entrants)
      .onConflict((row) => row.doNothing()),
    db
      .insertInto('ladders')
      .values({ game, revision: 0, rated: 0, is_stale: 0 })
      .onConflict((row) => row.doNothing()),
    ...inParts(chance.shuffle(played)).map((part) => db.insertInto('rated_matches').values(part.map((it) => it.match))),
    ...inParts(played.flatMap(({ seats }) => seats)).map((part) => db.insertInto('rated_seats').values(part)),
  ]);
  return played.map(({ match }) => match.match_id);
}

/** Players who have never been to a table. Returns their ids. */
export async function givePlayers(db: Database, names: readonly string[]): Promise<string[]> {
  const far = Date.UTC(2100, 0);
  const rows = names.map((name, index) => ({
    id: String(index).padStart(32, 'a'),
    name,
    created_at: 0,
    expires_at: far,
  }));
  await db.insertInto('players').values(rows).execute();
  return rows.map(({ id }) => id);
}

/** Puts each match's event into the outbox twice, in a shuffled order. */
export async function announceTwice(db: Database, matches: readonly string[]): Promise<void> {
  const rows = seededChance('events')
    .shuffle([...matches, ...matches])
    .map((match, index) => {
      const event = makeEvent({ type: 'rated-match-ended', match });
      return { id: `${match} ${index}`, consumer: 'ratings', event, due_at: index, attempts: 0 };
    });
  await db.batch(inParts(rows).map((part) => db.insertInto('outbox').values(part)));
}

/** Every row that is worked out from results, in one order. */
export async function workedOutIn(db: Database): Promise<string[]> {
  const rows: object[] = [];
  for (const table of ['ratings', 'rating_changes', 'role_edges'] as const)
    rows.push(...(await db.selectFrom(table).selectAll().execute()));
  return rows.map((row) => JSON.stringify(row)).sort();
}
