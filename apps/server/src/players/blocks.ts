// Whom a player does not want to hear or be matched with. Nothing here may reach the one who is blocked.
import type { Block } from '@foolsgold/protocol';
import type { Database, Queries, Step } from '../db/database.ts';
import { refuse } from '../settings/failures.ts';
import { drawId } from './secrets.ts';
import { isoOf } from './services.ts';

export const MOST_BLOCKS = 200;

/** The codes of the tables at which someone has a place whom this player has blocked, or who has blocked them. */
export async function tablesAvoidedBy(db: Queries, player: string): Promise<Set<string>> {
  const placesOf = (own: 'player_id' | 'blocked_id', other: 'player_id' | 'blocked_id') =>
    db
      .selectFrom('blocks')
      .innerJoin('places', 'places.player_id', `blocks.${other}`)
      .select('places.code')
      .where(`blocks.${own}`, '=', player);
  const rows = await placesOf('player_id', 'blocked_id').union(placesOf('blocked_id', 'player_id')).execute();
  return new Set(rows.map(({ code }) => code));
}

/** Newest first. Only two players who have become one can have more than `MOST_BLOCKS`. */
export async function blocksOf(db: Queries, player: string, limit?: number): Promise<Block[]> {
  const all = db
    .selectFrom('blocks')
    .select(['id', 'name', 'created_at'])
    .where('player_id', '=', player)
    .orderBy('created_at', 'desc')
    .orderBy('id');
  const rows = await (limit === undefined ? all : all.limit(limit)).execute();
  return rows.map(({ id, name, created_at }) => ({ id, name, createdAt: isoOf(created_at) }));
}

interface NewBlock {
  readonly player: string;
  readonly blocked: string;
  /** What the blocked player was called where the two met. The list never follows them to another name. */
  readonly name: string;
  readonly date: number;
}

/** Blocking someone again changes nothing. */
export async function block(db: Queries, { player, blocked, name, date }: NewBlock): Promise<void> {
  const others = await db
    .selectFrom('blocks')
    .select((it) => it.fn.countAll<number>().as('count'))
    .where('player_id', '=', player)
    .where('blocked_id', '<>', blocked)
    .executeTakeFirstOrThrow();
  if (others.count >= MOST_BLOCKS) refuse('too-many-blocks', { limit: MOST_BLOCKS });
  await db
    .insertInto('blocks')
    .values({ player_id: player, blocked_id: blocked, id: drawId(), name, created_at: date })
    .onConflict((row) => row.doNothing())
    .execute();
}

/** By the block's own id, or by the blocked player's. A block that is not there is no failure. */
export async function unblock(db: Queries, player: string, by: 'id' | 'blocked_id', id: string): Promise<void> {
  await db.deleteFrom('blocks').where('player_id', '=', player).where(by, '=', id).execute();
}

/** For two players who become one: nobody gets out of a block that way. What is not moved goes with the old player. */
export function moveBlocksSteps(db: Database, from: string, to: string): Step[] {
  const move = (own: 'player_id' | 'blocked_id', other: 'player_id' | 'blocked_id'): Step =>
    db
      .updateTable('blocks')
      .set({ [own]: to })
      .where(own, '=', from)
      .where(other, '<>', to)
      .where(other, 'not in', db.selectFrom('blocks').select(other).where(own, '=', to));
  return [move('player_id', 'blocked_id'), move('blocked_id', 'player_id')];
}
