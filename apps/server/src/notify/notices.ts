// A notice is the latest notification of one kind that a device has been promised from one table.
// It is what keeps an event that is handled twice from being sent twice.
import type { NotificationKind } from '@foolsgold/protocol';
import { type Database, mustChange, type Step } from '../db/database.ts';
import type { TableEvent } from '../jobs/events.ts';

export const KIND_OF: Readonly<Record<TableEvent['type'], NotificationKind>> = {
  'turn-came': 'turn',
  'turn-ending': 'reminder',
  'match-dealt': 'deal',
  'match-ended': 'ending',
};

/**
 * Names the turn or the match that an event is about. Live and slow tables number their turns differently, and a turn
 * that is given more time has a reminder for each of its ends.
 */
export function occasionOf(event: TableEvent): string {
  if (!('turn' in event)) return event.match;
  const turn = `${event.match} ${event.dueAt === null ? 'live' : 'slow'} ${event.turn}`;
  return event.type === 'turn-ending' ? `${turn} ${event.dueAt}` : turn;
}

function keyOf(device: string, { code, type }: TableEvent) {
  return { device_id: device, code, kind: KIND_OF[type] };
}

/** Replaces the last notice. It makes its batch a conflict if the device has been promised this one before. */
export function promiseStep(db: Database, device: string, event: TableEvent): Step {
  const notice = { occasion: occasionOf(event), sent: 0 };
  return mustChange(
    db
      .insertInto('notices')
      .values({ ...keyOf(device, event), ...notice })
      .onConflict((row) =>
        row.columns(['device_id', 'code', 'kind']).doUpdateSet(notice).where('notices.occasion', '!=', notice.occasion),
      ),
  );
}

/** The subscription and its player, unless the notice has been sent, replaced or deleted. */
export function owedTo(
  db: Database,
  device: string,
  event: TableEvent,
): Promise<Record<'endpoint' | 'p256dh' | 'auth' | 'language' | 'kinds' | 'site' | 'player', string> | undefined> {
  return db
    .selectFrom('notices')
    .innerJoin('subscriptions', 'subscriptions.device_id', 'notices.device_id')
    .innerJoin('devices', 'devices.id', 'notices.device_id')
    .select(['endpoint', 'p256dh', 'auth', 'language', 'kinds', 'site', 'devices.player_id as player'])
    .where('notices.device_id', '=', device)
    .where((it) => it.and({ code: event.code, kind: KIND_OF[event.type], occasion: occasionOf(event), sent: 0 }))
    .executeTakeFirst();
}

export async function markSent(db: Database, device: string, event: TableEvent): Promise<void> {
  await db
    .updateTable('notices')
    .set({ sent: 1 })
    .where((it) => it.and({ ...keyOf(device, event), occasion: occasionOf(event) }))
    .execute();
}
