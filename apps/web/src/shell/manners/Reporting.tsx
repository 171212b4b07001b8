import type { ChatLine } from '@foolsgold/protocol';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isolate } from '../bidi.ts';
import { Icon, IconButton } from '../Icon.tsx';
import { Confirm } from '../table/Confirm.tsx';
import { ask, type Presence } from '../table/session.ts';
import { showToast } from '../toasts.ts';
import type { Other } from './people.ts';
import { t } from './words.ts';

interface ReportingProps {
  readonly session: Presence;
  readonly who: Other;
  /** The line that was pointed at, which comes first. */
  readonly first: number | undefined;
}

export function Reporting({ session, who, first }: ReportingProps): VNode {
  // As they were when the sheet opened: whoever mutes first can still report.
  const [lines] = useState(() =>
    session.chat
      .filter(({ by }) => by === who.id)
      .toReversed()
      .toSorted((one, other) => Number(other.id === first) - Number(one.id === first)),
  );
  const [asking, setAsking] = useState<ChatLine | 'name'>();

  async function report(line?: number): Promise<void> {
    if ((await ask(session, { type: 'report', id: who.id, line })).ok) showToast(t('reported'), 'news');
  }
  const question =
    asking === 'name'
      ? { title: t('report-name'), text: t('report-name-why', { name: isolate(who.name) }) }
      : asking && { title: t('report-line'), text: t('report-line-why', { text: isolate(asking.text) }) };

  return (
    <div>
      <button type="button" class="menu-item" onClick={() => setAsking('name')}>
        <Icon name="flag" />
        {t('report-name')}
      </button>
      {lines.length > 0 && (
        <>
          <h3>{t('report-lines')}</h3>
          <ul class="plain report-lines">
            {lines.map((line) => (
              <li key={line.id}>
                <bdi translate>{line.text}</bdi>
                <IconButton
                  icon="flag"
                  label={t('report-line-of', { text: isolate(line.text) })}
                  onClick={() => setAsking(line)}
                />
              </li>
            ))}
          </ul>
        </>
      )}
      {question && (
        <Confirm
          {...question}
          action={t('report')}
          onConfirm={() => void report(asking === 'name' ? undefined : asking?.id)}
          onClose={() => setAsking(undefined)}
        />
      )}
    </div>
  );
}
