import { type Players, playersOf } from '@foolsgold/rules';
import type { VNode } from 'preact';
import { isolate } from '../bidi.ts';
import { describeObstacles } from '../rated/AtTable.tsx';
import { t as slowWords } from '../slow/words.ts';
import { ask, isHost, nameOf, type Session, type SessionProps, takenSeats, tell } from '../table/session.ts';
import { TaskButton } from '../TaskButton.tsx';
import { t } from './words.ts';

export function playersFor({ table, page }: Session): Players {
  return playersOf(page.rules, page.rules.options.parse(table.options));
}

function maySit(session: Session): boolean {
  const { table, you, place } = session;
  return (
    table.phase !== 'playing' &&
    you.seat === null &&
    !place.screen &&
    takenSeats(table).length < playersFor(session).max
  );
}

function SitButton({ session, primary }: SessionProps & { readonly primary?: true }): VNode {
  return (
    <button type="button" class={primary ? 'button primary' : 'button'} onClick={() => tell(session, { type: 'sit' })}>
      {t('sit')}
    </button>
  );
}

function Start({ session, action }: SessionProps & { readonly action: string }): VNode {
  const { min, max } = playersFor(session);
  const count = takenSeats(session.table).length;
  if (count < min) return <p class="next-deal">{t('too-few', { count: min - count })}</p>;
  if (count > max) return <p class="next-deal">{t('too-many', { most: max })}</p>;
  if (session.table.ratingObstacles?.length) return <p class="next-deal">{describeObstacles(session.table)}</p>;
  return (
    <TaskButton class="button primary" task={() => ask(session, { type: 'start' })}>
      {action}
    </TaskButton>
  );
}

/** What each person can do about the next deal: sit down for it, start it, or wait. */
export function NextDeal({ session, action }: SessionProps & { readonly action: string }): VNode {
  const { table } = session;
  if (isHost(session)) {
    return (
      <>
        {maySit(session) && <SitButton session={session} />}
        <Start session={session} action={action} />
      </>
    );
  }
  if (maySit(session)) return <SitButton session={session} primary />;
  if (table.ratingObstacles?.length) return <p class="next-deal">{describeObstacles(table)}</p>;
  const name = isolate(nameOf(table, table.host) ?? '');
  const { min, max } = playersFor(session);
  const count = Math.max(min, Math.min(max, table.dealAt ?? max));
  const dealsByItself = Boolean(table.turnHours) && table.phase === 'lobby' && table.seats.length < count;
  return <p class="next-deal">{dealsByItself ? slowWords('lobby-waits', { name, count }) : t('waiting', { name })}</p>;
}
