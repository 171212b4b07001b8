import { playersOf } from '@foolsgold/rules';
import type { VNode } from 'preact';
import { isolate } from '../bidi.ts';
import { ask, isHost, type SessionProps, tell } from '../table/session.ts';
import { TaskButton } from '../TaskButton.tsx';
import { t } from './words.ts';

/** The one thing that each person can do about the next deal: start it, sit down for it, or wait. */
export function NextDeal({ session, action }: SessionProps & { readonly action: string }): VNode {
  const { table, page, you, place } = session;
  const { min, max } = playersOf(page.rules, page.rules.options.parse(table.options));
  const count = table.seats.length;

  if (you.seat === null && !place.screen && count < max && !isHost(session)) {
    return (
      <button type="button" class="button primary" onClick={() => tell(session, { type: 'sit' })}>
        {t('sit')}
      </button>
    );
  }
  if (!isHost(session)) {
    const host = [...table.seats, ...table.watchers].find(({ id }) => id === table.host);
    return <p class="next-deal">{t('waiting', { name: isolate(host?.name ?? '') })}</p>;
  }
  if (count < min) return <p class="next-deal">{t('too-few', { count: min - count })}</p>;
  if (count > max) return <p class="next-deal">{t('too-many', { most: max })}</p>;
  return (
    <TaskButton class="button primary" task={() => ask(session, { type: 'start' })}>
      {action}
    </TaskButton>
  );
}
