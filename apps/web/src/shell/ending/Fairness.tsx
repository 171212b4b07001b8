import type { VNode } from 'preact';
import { Icon } from '../Icon.tsx';
import { saveFile } from '../save-file.ts';
import type { Fault } from './audit.ts';
import type { Verdict } from './verdict.ts';
import { t } from './words.ts';
import './fairness.css';

function download(name: string, data: unknown): void {
  saveFile(name, 'application/json', JSON.stringify(data, null, 2));
}

export function isFault(finding: Verdict['finding']): finding is Fault {
  return !['checking', 'verified', 'end-unseen', 'unwitnessed', 'unavailable'].includes(finding);
}

function Downloads({ id, record, receipt }: Verdict): VNode {
  const button = (kind: 'match' | 'receipt', data: unknown): VNode => (
    <button type="button" class="button" onClick={() => download(`foolsgold-${id.slice(0, 8)}-${kind}.json`, data)}>
      <Icon name="download" />
      {t(`download-${kind}`)}
    </button>
  );
  return (
    <div class="downloads">
      {record && button('match', record)}
      {receipt && button('receipt', receipt)}
    </div>
  );
}

/** One line when all is well, with the reasons behind it. A fault is spelled out at once. */
export function Fairness({ verdict, open }: { readonly verdict: Verdict; readonly open?: boolean }): VNode {
  const { finding } = verdict;
  if (isFault(finding)) {
    return (
      <div class="fairness failed stack">
        <div role="alert">
          <p class="fairness-title">
            <Icon name="warning" />
            {t('failed')}
          </p>
          <p>
            {t(finding)} {t('failed-why')}
          </p>
        </div>
        <Downloads {...verdict} />
      </div>
    );
  }
  return (
    <details class={`fairness ${finding}`} open={open}>
      <summary class="fairness-title">
        <Icon name={finding === 'verified' ? 'verified' : finding === 'unavailable' ? 'warning' : 'shield'} />
        <span>{t(finding)}</span>
        <Icon name="down" />
      </summary>
      {finding !== 'checking' && <p class="hint">{t(`${finding}-why`)}</p>}
      <Downloads {...verdict} />
    </details>
  );
}
