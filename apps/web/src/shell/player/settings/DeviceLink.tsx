import type { PlayerLink } from '@foolsgold/protocol';
import type { VNode } from 'preact';
import { useCallback, useState } from 'preact/hooks';
import { QrCode, ShareLink } from '../../frame/ShareLink.tsx';
import { Icon } from '../../Icon.tsx';
import { linkTo } from '../../route.ts';
import { Sheet } from '../../Sheet.tsx';
import { TaskButton } from '../../TaskButton.tsx';
import type { AccountProps } from '../account.ts';
import { useWhenSeen } from '../when-seen.ts';
import { t } from '../words.ts';

const LOOK_EVERY_MS = 2000;
const MINUTE_MS = 60_000;

interface DeviceLinkProps extends AccountProps {
  readonly link: PlayerLink;
  readonly onRenew: () => Promise<void>;
  readonly onClose: () => void;
}

/** Shows the link until a device has come by it, or it has run out. */
export function DeviceLink({ link, me, refresh, onRenew, onClose }: DeviceLinkProps): VNode {
  const [before] = useState({ devices: me.devices, at: Date.now() });
  const [expired, setExpired] = useState(false);
  const minutes = link.minutes ?? Infinity;
  const look = useCallback(() => {
    setExpired(Date.now() - before.at >= minutes * MINUTE_MS);
    return refresh();
  }, [before, minutes, refresh]);
  const added = me.devices.find(({ id }) => !before.devices.some((device) => device.id === id));
  useWhenSeen(look, added || expired ? undefined : LOOK_EVERY_MS);
  const address = linkTo({ at: 'link', secret: link.secret }, link.base);

  return (
    <Sheet title={t('add-device')} onClose={onClose}>
      <div class="stack player-link">
        <p role="status" class={added ? 'player-arrived' : ''}>
          {added && <Icon name="verified" />}
          {added
            ? t('device-added', { device: added.label || t('device-unnamed') })
            : t(expired ? 'link-expired' : 'link-how', { minutes })}
        </p>
        {added ? (
          <button type="button" class="button primary" onClick={onClose}>
            {t('done')}
          </button>
        ) : expired ? (
          <TaskButton class="button primary" task={onRenew}>
            {t('link-renew')}
          </TaskButton>
        ) : (
          <>
            <QrCode link={address} />
            <ShareLink link={address} />
            <p class="row hint problem">
              <Icon name="warning" />
              {t('link-warning')}
            </p>
          </>
        )}
      </div>
    </Sheet>
  );
}
