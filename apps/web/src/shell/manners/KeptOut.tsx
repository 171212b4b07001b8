import type { VNode } from 'preact';
import { isolate } from '../bidi.ts';
import { Icon } from '../Icon.tsx';
import { isHost, type SessionProps, tell } from '../table/session.ts';
import { t } from './words.ts';

/** For the host: who has been removed, and the way to undo it. */
export function KeptOut({ session }: SessionProps): VNode | null {
  const { keptOut = [] } = session.table;
  if (keptOut.length === 0 || !isHost(session)) return null;
  return (
    <div>
      <h3>{t('kept-out')}</h3>
      <ul class="plain seat-list kept-out" aria-label={t('kept-out')}>
        {keptOut.map(({ id, name }) => (
          <li key={id}>
            <Icon name="lock" />
            <span class="seat-name">
              <bdi>{name}</bdi>
            </span>
            <button
              type="button"
              class="button quiet"
              aria-label={t('let-in-name', { name: isolate(name) })}
              onClick={() => tell(session, { type: 'let-in', id })}
            >
              {t('let-in')}
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}
