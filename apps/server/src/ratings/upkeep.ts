// Brings the stored ratings up to date with the stored results. Any number of processes may do so at once.
import { createHash } from 'node:crypto';
import { distinct } from '@foolsgold/rules';
import { sql } from 'kysely';
import { type Database, inParts, mustChange, type Step } from '../db/database.ts';
import type { Schema } from '../db/schema.ts';
import { calledOffSteps } from '../matches/rated.ts';
import { isConflict } from '../settings/store-error.ts';
import { ALL_TIME } from './facets.ts';
import { matchesAfter, type NumberedMatch } from './results.ts';

/** How many matches are rated in one transaction, so that moves are never queued behind a long one. */
const SLICE = 20;

const WORKED_OUT = ['ratings', 'rating_changes', 'role_edges'] as const;

function overwriting(...columns: string[]): object {
  return Object.fromEntries(columns.map((column) => [column, sql.ref(`excluded.${column}`)]));
}

async function ratingSteps(db: Database, game: string, matches: readonly NumberedMatch[]): Promise<Step[]> {
  const counted = matches.filter(({ seats }) => seats.length > 0);
  if (counted.length === 0) return [];
  // openskill takes half a second and 25 MB to load, which a server with no rated match is spared.
  const { Ladder } = await import('./ladder.ts');
  const entrants = distinct(counted.flatMap(({ seats }) => seats.map(({ entrant }) => entrant)));
  const seasons = distinct([ALL_TIME, ...counted.flatMap(({ season }) => season ?? [])]);
  const entries = db.selectFrom('ratings').selectAll().where('entrant', 'in', entrants).where('season', 'in', seasons);
  const known = await db.selectFrom('role_edges').selectAll().where('game', '=', game).execute();
  const ladder = new Ladder(
    await entries.execute(),
    known.map(({ name, mu, sigma }) => [name, { mu, sigma }]),
  );
  const changes = counted.flatMap((match) =>
    ladder.add(match).map(({ entrant, before, after: { mu, sigma } }) => {
      return { game, entrant, number: match.number, mu, sigma, mu_before: before.mu };
    }),
  );
  return [
    ...inParts(changes).map((part) => db.insertInto('rating_changes').values(part)),
    ...inParts(ladder.changed).map((part) =>
      db
        .insertInto('ratings')
        .values(part.map((entry) => ({ ...entry, game })))
        .onConflict((old) =>
          old.columns(['game', 'season', 'facet', 'entrant']).doUpdateSet(overwriting('mu', 'sigma', 'played', 'won')),
        ),
    ),
    ...inParts([...ladder.edges]).map((part) =>
      db
        .insertInto('role_edges')
        .values(part.map(([name, edge]) => ({ game, name, ...edge })))
        .onConflict((old) => old.columns(['game', 'name']).doUpdateSet(overwriting('mu', 'sigma'))),
    ),
  ];
}

/** The next transaction for a game's ratings, if they are behind. It fails if anything that it has read is out of date. */
async function nextSteps(db: Database, { game, revision, rated, is_stale }: Schema['ladders']): Promise<Step[]> {
  const advance = (to: number): Step =>
    mustChange(
      db
        .updateTable('ladders')
        .set({ revision: revision + 1, rated: to, is_stale: 0 })
        .where('game', '=', game)
        .where('revision', '=', revision),
    );
  if (is_stale === 1) return [advance(0), ...WORKED_OUT.map((table) => db.deleteFrom(table).where('game', '=', game))];
  const matches = await matchesAfter(db, game, rated, SLICE);
  const last = matches.at(-1);
  if (!last) return [];
  const numbering = matches.flatMap(({ id, number, isNew }) =>
    isNew ? [mustChange(db.updateTable('rated_matches').set({ number }).where('match_id', '=', id))] : [],
  );
  return [advance(last.number), ...numbering, ...(await ratingSteps(db, game, matches))];
}

function laddersBehind(db: Database): Promise<Schema['ladders'][]> {
  return db
    .selectFrom('ladders')
    .selectAll()
    .where((it) => {
      const its = it.selectFrom('rated_matches').select('number').whereRef('rated_matches.game', '=', 'ladders.game');
      return it.or([
        it('is_stale', '=', 1),
        it.exists(its.whereRef('number', '>', 'ladders.rated')),
        it.exists(its.where('number', 'is', null).where('ended', 'is not', null)),
      ]);
    })
    .execute();
}

/** Rates every result that has been stored. A rebuild takes this same path, and so cannot come out differently. */
export async function rateStored(db: Database, signal?: AbortSignal): Promise<void> {
  for (let behind = await laddersBehind(db); behind.length > 0; behind = await laddersBehind(db)) {
    for (const ladder of behind) {
      if (signal?.aborted) return;
      const steps = await nextSteps(db, ladder);
      try {
        if (steps.length > 0) await db.batch(steps);
      } catch (error) {
        // A conflict is another's progress only if the revision has moved on. Otherwise this would go round for ever.
        const same = db.selectFrom('ladders').select('game').where('game', '=', ladder.game);
        if (!isConflict(error) || (await same.where('revision', '=', ladder.revision).executeTakeFirst())) throw error;
      }
    }
  }
}

/** Ends the rated matches that have lost their table without a result: it was closed or expired, or set them aside. */
export async function callOffAbandoned(db: Database, now: number): Promise<void> {
  const abandoned = await db
    .selectFrom('rated_matches')
    .select('match_id')
    .where('ended_at', 'is', null)
    .where((it) =>
      it.not(
        it.exists(it.selectFrom('tables').select('code').whereRef('tables.match_id', '=', 'rated_matches.match_id')),
      ),
    )
    .execute();
  for (const part of inParts(abandoned, SLICE))
    await db.batch(part.flatMap(({ match_id }) => calledOffSteps(db, match_id, now)));
}

/** A hash of all that has been worked out for a game, to the last bit. It reads an entrant at a time. */
async function digestOf(db: Database, game: string): Promise<string> {
  const hash = createHash('sha256');
  const add = (rows: readonly object[]): unknown => hash.update(JSON.stringify(rows));
  add(await db.selectFrom('role_edges').selectAll().where('game', '=', game).orderBy('name').execute());
  for (const { id } of await db.selectFrom('entrants').select('id').where('game', '=', game).orderBy('id').execute()) {
    const ratings = db.selectFrom('ratings').selectAll().where('entrant', '=', id);
    const changes = db.selectFrom('rating_changes').selectAll().where('game', '=', game).where('entrant', '=', id);
    add([
      ...(await ratings.orderBy('season').orderBy('facet').execute()),
      ...(await changes.orderBy('number').execute()),
    ]);
  }
  return hash.digest('hex');
}

export interface Rebuilt {
  readonly game: string;
  readonly matches: number;
  /** What was stored was not what the results give, or a match has ended meanwhile. */
  readonly changed: boolean;
}

/** Throws away all that was worked out, and works it out again from the results. */
export async function rebuildRatings(db: Database): Promise<Rebuilt[]> {
  await rateStored(db);
  const rebuilt: Rebuilt[] = [];
  for (const { game } of await db.selectFrom('ladders').select('game').orderBy('game').execute()) {
    const before = await digestOf(db, game);
    const stale = db.updateTable('ladders').set((it) => ({ is_stale: 1, revision: it('revision', '+', 1) }));
    await stale.where('game', '=', game).execute();
    await rateStored(db);
    const { matches } = await db
      .selectFrom('rated_matches')
      .select((it) => it.fn.count<number>('number').as('matches'))
      .where('game', '=', game)
      .executeTakeFirstOrThrow();
    rebuilt.push({ game, matches, changed: before !== (await digestOf(db, game)) });
  }
  return rebuilt;
}
