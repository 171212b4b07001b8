// The one-time link that makes a device the operator's.
import type { ActResult } from '@foolsgold/protocol/admin';
import { mustChange, type Queries, type Step } from '../db/database.ts';
import type { Caller } from '../players/callers.ts';
import { drawSecret, keyOf } from '../players/secrets.ts';
import { isoOf } from '../players/services.ts';
import { DAY, MINUTE } from '../settings/clock.ts';
import { refuse } from '../settings/failures.ts';
import { type Actor, logSteps } from './log.ts';
import { type Office, store } from './office.ts';

const LINK_MS = 10 * MINUTE;
const SESSION_MS = 7 * DAY;

/** It replaces any link that has not been used. */
export async function makeOperatorLink(office: Office, actor: Actor): Promise<ActResult> {
  const { db, clock, settings } = office;
  if (!settings.ADMIN_PAGE) refuse('admin-off');
  const [secret, expiresAt] = [drawSecret(), clock.date() + LINK_MS];
  await store(office, actor, { type: 'admin-link' }, [
    db.deleteFrom('admin_links'),
    db.insertInto('admin_links').values({ key: keyOf(secret), expires_at: expiresAt }),
  ]);
  return { link: { secret, base: settings.PUBLIC_URL ?? null, expiresAt: isoOf(expiresAt) } };
}

export async function checkOperatorLink(db: Queries, secret: string, now: number): Promise<void> {
  const links = db.selectFrom('admin_links').select('key').where('key', '=', keyOf(secret));
  if (!(await links.where('expires_at', '>', now).executeTakeFirst())) refuse('bad-link');
}

/** A conflict if the link has been used meanwhile. */
export function becomeOperatorSteps(db: Queries, secret: string, { player, device }: Caller, now: number): Step[] {
  return [
    mustChange(db.deleteFrom('admin_links').where('key', '=', keyOf(secret))),
    db
      .insertInto('staff')
      .values({ player_id: player.id, role: 'operator', created_at: now })
      .onConflict((row) => row.column('player_id').doUpdateSet({ role: 'operator' })),
    db.deleteFrom('operator_sessions').where('device_id', '=', device.id),
    db
      .insertInto('operator_sessions')
      .values({ device_id: device.id, player_id: player.id, expires_at: now + SESSION_MS }),
    ...logSteps(db, now, { role: 'operator', id: player.id }, { type: 'sign-in' }),
  ];
}
