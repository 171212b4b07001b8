import type { Device, PlayerLink } from '@foolsgold/protocol';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { makeRoute } from '../../address.ts';
import { Icon } from '../../Icon.tsx';
import { formatDay } from '../../moment.ts';
import { TaskButton } from '../../TaskButton.tsx';
import { type AccountProps, canReturn, startAfresh } from '../account.ts';
import { askServer } from '../ask.ts';
import { t } from '../words.ts';
import { DeviceLink } from './DeviceLink.tsx';
import { Key } from './Key.tsx';
import { Section } from './Section.tsx';

const HANDHELD = /Android|iOS|iPhone|iPad/;

function DeviceRow({ device, me, refresh }: AccountProps & { readonly device: Device }): VNode {
  const { id, label, current, createdAt, seenAt } = device;
  const name = label || t('device-unnamed');
  const added = formatDay(createdAt);
  const ending = current
    ? { title: t('sign-out-here'), text: t(canReturn(me) ? 'sign-out-here-why' : 'sign-out-last') }
    : { title: t('sign-out-other', { device: name }), text: t('sign-out-other-why') };

  async function signOut(): Promise<void> {
    if (!current) return askServer<void>('DELETE', `me/devices/${id}`).finally(refresh);
    await askServer('DELETE', `me/devices/${id}`);
    startAfresh();
  }

  return (
    <Key
      icon={HANDHELD.test(label) ? 'phone' : 'screen'}
      name={name}
      mark={current && t('this-device')}
      detail={current ? t('added', { added }) : t('added-used', { added, used: formatDay(seenAt) })}
      ending={{ ...ending, action: t('sign-out') }}
      onEnd={signOut}
    />
  );
}

export function Devices(account: AccountProps): VNode {
  const [link, setLink] = useState<PlayerLink>();
  const devices = account.me.devices.toSorted((one, other) => Number(other.current) - Number(one.current));
  async function makeLink(): Promise<void> {
    // So that no device that came earlier is taken for the one that this link brings.
    await account.refresh();
    setLink(await askServer<PlayerLink>('POST', 'me/links', {}));
  }
  return (
    <Section icon="phone" title={t('devices')} about={t('devices-about')}>
      <ul class="plain">
        {devices.map((device) => (
          <DeviceRow key={device.id} device={device} {...account} />
        ))}
      </ul>
      <TaskButton class="button primary" task={makeLink}>
        <Icon name="plus" />
        {t('add-device')}
      </TaskButton>
      <a class="button quiet player-other" href={makeRoute({ at: 'sign-in' })}>
        {t('other-player')}
      </a>
      {link && (
        <DeviceLink key={link.secret} link={link} {...account} onRenew={makeLink} onClose={() => setLink(undefined)} />
      )}
    </Section>
  );
}
