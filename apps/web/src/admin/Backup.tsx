import type { Failure } from '@foolsgold/protocol';
import { ApiError } from '@foolsgold/protocol/api';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { formatMoment } from '../shell/moment.ts';
import { useAttempt } from '../shell/player/use-attempt.ts';
import { Problem } from '../shell/Problem.tsx';
import { saveFile } from '../shell/save-file.ts';
import { Confirm } from '../shell/table/Confirm.tsx';
import { acts } from './ask.ts';
import { Panel } from './Panel.tsx';
import { t } from './words.ts';

/** By a POST, which no link on another site can cause. The file is saved only once it is whole. */
async function download(): Promise<void> {
  const response = await fetch('./api/admin/backup', { method: 'POST' });
  if (!response.ok) throw new ApiError((await response.json()) as Failure);
  const name = /"(.+)"/.exec(response.headers.get('content-disposition') ?? '')?.[1] ?? 'foolsgold.sqlite';
  saveFile(name, 'application/vnd.sqlite3', await response.blob());
  acts.value += 1;
}

export function Backup({ last }: { readonly last: string | null }): VNode {
  const [asking, setAsking] = useState(false);
  const { running, problem, run } = useAttempt();
  return (
    <Panel title={t('backup.title')} about={t('backup.about')}>
      <p role="status">
        {running ? t('backup.running') : last ? t('backup.last', { when: formatMoment(last) }) : t('backup.never')}
      </p>
      <Problem text={problem} />
      <button type="button" class="button" aria-disabled={running} onClick={() => setAsking(!running)}>
        {t('backup.download')}
      </button>
      {asking && (
        <Confirm
          title={t('backup.download')}
          text={t('backup.warning')}
          onConfirm={() => run(download)}
          onClose={() => setAsking(false)}
        />
      )}
    </Panel>
  );
}
