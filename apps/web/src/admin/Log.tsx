import type { LogEntry } from '@foolsgold/protocol/admin';
import type { VNode } from 'preact';
import { isolate } from '../shell/bidi.ts';
import { formatMoment } from '../shell/moment.ts';
import { List } from './List.tsx';
import { t } from './words.ts';

function LogRow({ entry: { at, type, role, actor, subject, detail } }: { readonly entry: LogEntry }): VNode {
  const key = `log.${type}`;
  const name = subject ? isolate(subject.name) : t('someone-deleted');
  return (
    <li>
      <time class="hint" dateTime={at}>
        {formatMoment(at)}
      </time>
      <div>
        <p>
          <strong>{t.has(key) ? t(key, { name }) : type}</strong>
          {detail && ': '}
          <bdi>{detail}</bdi>
        </p>
        <p class="hint">
          {role !== 'command' && `${actor ? isolate(actor.name) : t('someone-deleted')} · `}
          {t(`role.${role}`)}
        </p>
      </div>
    </li>
  );
}

export function Log(): VNode {
  return (
    <List<LogEntry> path="log" none={t('log-empty')}>
      {(entry) => <LogRow key={entry.id} entry={entry} />}
    </List>
  );
}
