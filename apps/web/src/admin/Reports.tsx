import type { AdminReport } from '@foolsgold/protocol/admin';
import type { VNode } from 'preact';
import { isolate } from '../shell/bidi.ts';
import { formatMoment } from '../shell/moment.ts';
import { ActButton } from './Form.tsx';
import { List } from './List.tsx';
import { Mark } from './Panel.tsx';
import { PlayerButton } from './PlayerSheet.tsx';
import { t } from './words.ts';

function ReportCard({ report }: { readonly report: AdminReport }): VNode {
  const { id, kind, createdAt, name, player, reporter, lines } = report;
  const by = reporter ? isolate(reporter.name) : t('someone-deleted');
  return (
    <li class="admin-card">
      <div class="admin-line">
        <strong>
          <bdi>{name}</bdi>
        </strong>
        <Mark tone="bad">{t(`report.${kind}`)}</Mark>
      </div>
      <p class="hint">{t('report.by', { name: by, when: formatMoment(createdAt) })}</p>
      {lines.length > 0 && (
        <ol class="plain admin-quote admin-chat">
          {lines.map((line, index) => (
            <li key={index} aria-current={line.isReported || undefined}>
              <bdi class="hint">{line.name}</bdi>{' '}
              {line.text === null ? <i>{t('report.withheld')}</i> : <bdi>{line.text}</bdi>}
            </li>
          ))}
        </ol>
      )}
      <div class="pair admin-foot">
        {player ? (
          <PlayerButton player={player} look="button">
            {t('report.player')}
          </PlayerButton>
        ) : (
          <p class="hint">{t('report.no-player')}</p>
        )}
        <ActButton act={{ type: 'close-report', report: id }} label={t('act.close-report')} about={name} />
      </div>
    </li>
  );
}

export function Reports({ count }: { readonly count: number }): VNode {
  return (
    <List<AdminReport> key={count} path="reports" none={t('reports.none')} look="cards">
      {(report) => <ReportCard key={report.id} report={report} />}
    </List>
  );
}
