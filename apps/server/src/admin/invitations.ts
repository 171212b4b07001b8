// Invitations, and the members that they make.
import type { Act, ActResult, Invitation } from '@foolsgold/protocol/admin';
import { type Selectable, sql } from 'kysely';
import { mustChange, type Queries, type Step } from '../db/database.ts';
import { countOf } from '../db/engine.ts';
import type { Schema } from '../db/schema.ts';
import { drawId, drawSecret, keyOf } from '../players/secrets.ts';
import { isoOf } from '../players/services.ts';
import { DAY } from '../settings/clock.ts';
import { refuse } from '../settings/failures.ts';
import { type Actor, logSteps } from './log.ts';
import { type Office, store } from './office.ts';

const MOST_OPEN = 200;
/** Of those that no longer work, the list has this many. */
const CLOSED_SHOWN = 50;
/** How long after its last day an invitation is forgotten. */
const KEPT_MS = 365 * DAY;
/** An id is short enough to type. It is no secret. */
const ID_LENGTH = 8;

export function isOpen(now: number): ReturnType<typeof sql<boolean>> {
  return sql<boolean>`(invitations.revoked_at is null and invitations.used < invitations.uses and invitations.expires_at > ${now})`;
}

function invitationOf(row: Selectable<Schema['invitations']>, now: number): Invitation {
  const { id, label, uses, used } = row;
  const state = row.revoked_at ? 'revoked' : used >= uses ? 'used' : row.expires_at <= now ? 'expired' : 'open';
  return { id, label, uses, used, state, createdAt: isoOf(row.created_at), expiresAt: isoOf(row.expires_at) };
}

/** Those that work, and then the latest of the others. */
export async function listInvitations(db: Queries, now: number): Promise<Invitation[]> {
  const all = db.selectFrom('invitations').selectAll().orderBy('created_at', 'desc').orderBy('id');
  const open = await all.where(isOpen(now)).execute();
  const closed = await all
    .where((it) => it.not(isOpen(now)))
    .limit(CLOSED_SHOWN)
    .execute();
  return [...open, ...closed].map((row) => invitationOf(row, now));
}

export async function invite(
  office: Office,
  actor: Actor,
  { label = '', uses, days }: Extract<Act, { type: 'invite' }>,
): Promise<ActResult> {
  const { db, clock, settings } = office;
  const [now, secret, id] = [clock.date(), drawSecret(), drawId().slice(0, ID_LENGTH)];
  const open = await db.selectFrom('invitations').select('id').where(isOpen(now)).execute();
  if (open.length >= MOST_OPEN) refuse('too-many-invitations', { limit: MOST_OPEN });
  const row = { id, key: keyOf(secret), label, uses, used: 0, created_at: now, expires_at: now + days * DAY };
  await store(office, actor, { type: 'invite', detail: label || id }, [
    db.deleteFrom('invitations').where('expires_at', '<', now - KEPT_MS),
    db.insertInto('invitations').values(row),
  ]);
  return { link: { secret, base: settings.PUBLIC_URL ?? null, expiresAt: isoOf(row.expires_at) } };
}

/** Those who have come by it stay members. */
export async function revoke(office: Office, actor: Actor, id: string): Promise<void> {
  const { db, clock } = office;
  const found = await db.selectFrom('invitations').select('label').where('id', '=', id).executeTakeFirst();
  const { label } = found ?? refuse('no-such-invitation');
  const step = db.updateTable('invitations').set({ revoked_at: clock.date() }).where('id', '=', id);
  await store(office, actor, { type: 'revoke', detail: label || id }, [step]);
}

/** The id of an invitation that works. A wrong one, a used one, an expired one and a revoked one fail alike. */
export async function openInvitation(db: Queries, secret: string, now: number): Promise<string> {
  const query = db.selectFrom('invitations').select('id').where('key', '=', keyOf(secret)).where(isOpen(now));
  return (await query.executeTakeFirst())?.id ?? refuse('bad-link');
}

/** A conflict if the invitation has stopped working, or the player is a member already. */
export function joinSteps(db: Queries, invitation: string, player: string, now: number): Step[] {
  const use = db.updateTable('invitations').set((it) => ({ used: it('used', '+', 1) }));
  return [
    mustChange(use.where('id', '=', invitation).where(isOpen(now))),
    db.insertInto('members').values({ player_id: player, invitation_id: invitation, created_at: now }),
  ];
}

export function admitStep(db: Queries, player: string, now: number): Step {
  return db
    .insertInto('members')
    .values({ player_id: player, created_at: now })
    .onConflict((row) => row.doNothing());
}

/** Makes a member of every player who is not banned. */
export async function admitAll({ db, clock }: Office, actor: Actor): Promise<ActResult> {
  const now = clock.date();
  const players = db
    .selectFrom('players')
    .select(['id', sql.lit(now).as('now')])
    .where('name', '<>', '')
    .where('id', 'not in', db.selectFrom('bans').select('player_id'));
  const [admitted] = await db.batch([
    db
      .insertInto('members')
      .columns(['player_id', 'created_at'])
      .expression(players)
      .onConflict((row) => row.doNothing()),
    ...logSteps(db, now, actor, { type: 'admit-all' }),
  ]);
  return { count: countOf(admitted) };
}
