import type { PlayerLink } from '@foolsgold/protocol';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { describeError } from '../../failure.ts';
import { ShareLink } from '../../frame/ShareLink.tsx';
import { Icon } from '../../Icon.tsx';
import { formatDay } from '../../moment.ts';
import { linkTo } from '../../route.ts';
import { saveFile } from '../../save-file.ts';
import { Sheet } from '../../Sheet.tsx';
import { Confirm } from '../../table/Confirm.tsx';
import { TaskButton } from '../../TaskButton.tsx';
import { showToast } from '../../toasts.ts';
import type { AccountProps } from '../account.ts';
import { askServer } from '../ask.ts';
import { t } from '../words.ts';
import { Key } from './Key.tsx';
import { Section } from './Section.tsx';

interface ShownProps {
  readonly address: string;
  readonly name: string;
  readonly onClose: () => void;
}

function Shown({ address, name, onClose }: ShownProps): VNode {
  const save = (): void =>
    saveFile('foolsgold-recovery.txt', 'text/plain', `${t('recovery-file', { name })}\n\n${address}\n`);
  return (
    <Sheet title={t('recovery-yours')} onClose={onClose}>
      <div class="stack">
        <p>{t('recovery-how')}</p>
        <ShareLink link={address} />
        <button type="button" class="button primary" onClick={save}>
          <Icon name="download" />
          {t('recovery-save')}
        </button>
        <p class="row hint problem">
          <Icon name="warning" />
          {t('link-warning')}
        </p>
      </div>
    </Sheet>
  );
}

export function Recovery({ me, refresh }: AccountProps): VNode {
  const [address, setAddress] = useState<string>();
  const [replacing, setReplacing] = useState(false);
  async function make(): Promise<void> {
    const { secret, base } = await askServer<PlayerLink>('POST', 'me/recovery', {}).finally(refresh);
    setAddress(linkTo({ at: 'recover', secret }, base));
  }
  const ending = { action: t('remove'), title: t('recovery-remove'), text: t('recovery-remove-why') };
  return (
    <Section icon="shield" title={t('recovery')} about={t('recovery-about')}>
      {me.recovery && (
        <ul class="plain">
          <Key
            icon="verified"
            name={t('recovery-yours')}
            detail={t('recovery-made', { day: formatDay(me.recovery.createdAt) })}
            ending={ending}
            onEnd={() => askServer<void>('DELETE', 'me/recovery').finally(refresh)}
          />
        </ul>
      )}
      <TaskButton class="button" task={me.recovery ? async () => setReplacing(true) : make}>
        {t(me.recovery ? 'recovery-replace' : 'recovery-make')}
      </TaskButton>
      {replacing && (
        <Confirm
          title={t('recovery-replace')}
          text={t('recovery-replace-why')}
          action={t('replace')}
          onConfirm={() => void make().catch((error: unknown) => showToast(describeError(error)))}
          onClose={() => setReplacing(false)}
        />
      )}
      {address && <Shown address={address} name={me.name} onClose={() => setAddress(undefined)} />}
    </Section>
  );
}
