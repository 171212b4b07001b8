import type { Passkey } from '@foolsgold/protocol';
import type { VNode } from 'preact';
import { Icon } from '../../Icon.tsx';
import { formatDay } from '../../moment.ts';
import { Problem } from '../../Problem.tsx';
import { showToast } from '../../toasts.ts';
import type { AccountProps } from '../account.ts';
import { askServer } from '../ask.ts';
import { addPasskey, describePasskeyError, whyNoPasskeys } from '../passkeys.ts';
import { useAttempt } from '../use-attempt.ts';
import { t } from '../words.ts';
import { Key } from './Key.tsx';
import { Section } from './Section.tsx';

function detailOf({ createdAt, usedAt }: Passkey): string {
  const added = formatDay(createdAt);
  return usedAt ? t('added-used', { added, used: formatDay(usedAt) }) : t('added', { added });
}

export function Passkeys({ me, refresh }: AccountProps): VNode {
  const { running, problem, run } = useAttempt(describePasskeyError);
  const whyNot = whyNoPasskeys();
  async function add(): Promise<void> {
    await addPasskey().finally(refresh);
    showToast(t('passkey-added'), 'news');
  }
  return (
    <Section icon="key" title={t('passkeys')} about={t('passkeys-about')}>
      {me.passkeys.length > 0 && (
        <ul class="plain">
          {me.passkeys.map((passkey) => (
            <Key
              key={passkey.id}
              icon="key"
              name={passkey.label || t('passkey-unnamed')}
              detail={detailOf(passkey)}
              ending={{ action: t('remove'), title: t('passkey-remove'), text: t('passkey-remove-why') }}
              onEnd={() => askServer<void>('DELETE', `me/passkeys/${encodeURIComponent(passkey.id)}`).finally(refresh)}
            />
          ))}
        </ul>
      )}
      <Problem text={problem} />
      {whyNot ? (
        <p class="player-aside">
          <Icon name="info" />
          {whyNot} {t('passkeys-instead')}
        </p>
      ) : (
        <button type="button" class="button" aria-disabled={running} onClick={() => run(add)}>
          <Icon name="plus" />
          {t('add-passkey')}
        </button>
      )}
    </Section>
  );
}
