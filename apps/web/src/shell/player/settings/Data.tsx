import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isolate } from '../../bidi.ts';
import { Switch } from '../../Choice.tsx';
import { Icon } from '../../Icon.tsx';
import { t as pageWords } from '../../page-words.ts';
import { Problem } from '../../Problem.tsx';
import { Sheet } from '../../Sheet.tsx';
import { showToast } from '../../toasts.ts';
import { type AccountProps, startAfresh } from '../account.ts';
import { askServer } from '../ask.ts';
import { signedOutOf } from '../me.ts';
import { useAttempt } from '../use-attempt.ts';
import { t } from '../words.ts';
import { Section } from './Section.tsx';

async function deletePlayer(): Promise<void> {
  await askServer('DELETE', 'me');
  startAfresh();
  signedOutOf.value = undefined;
  showToast(t('deleted'), 'news');
}

/** The switch keeps a double tap from reaching the button, which comes up where the first one was. */
function Deletion({ name, onClose }: { readonly name: string; readonly onClose: () => void }): VNode {
  const [understood, setUnderstood] = useState(false);
  const { running, problem, run } = useAttempt();
  return (
    <Sheet title={t('delete-title', { name: isolate(name) })} onClose={onClose}>
      <div class="stack">
        <ul class="player-points">
          <li>{t('delete-history')}</li>
          <li>{t('delete-tables')}</li>
          <li>{t('delete-replays')}</li>
        </ul>
        <Switch label={t('delete-understood')} on={understood} onChange={setUnderstood} />
        <Problem text={problem} />
        <div class="pair">
          <button type="button" class="button" onClick={onClose}>
            {pageWords('cancel')}
          </button>
          <button
            type="button"
            class="button danger"
            disabled={!understood}
            aria-disabled={!understood || running}
            onClick={() => run(deletePlayer)}
          >
            {t('delete-for-good')}
          </button>
        </div>
      </div>
    </Sheet>
  );
}

export function Data({ me }: AccountProps): VNode {
  const [deleting, setDeleting] = useState(false);
  return (
    <Section icon="log" title={t('data')} about={t('data-about')}>
      <div class="pair">
        <a class="button" href="./api/me/export" download>
          <Icon name="download" />
          {t('download')}
        </a>
        <button type="button" class="button danger" onClick={() => setDeleting(true)}>
          <Icon name="discard" />
          {t('delete')}
        </button>
      </div>
      {deleting && <Deletion name={me.name} onClose={() => setDeleting(false)} />}
    </Section>
  );
}
