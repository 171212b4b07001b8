import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { makeRoute } from '../address.ts';
import { QrCode, ShareLink } from '../frame/ShareLink.tsx';
import { Icon } from '../Icon.tsx';
import { player } from '../player/me.ts';
import { linkTo } from '../route.ts';
import type { SessionProps } from './session.ts';
import { t } from './words.ts';

/** The link stays covered until asked for, as this screen may be shared or overlooked. */
export function MoveSeat({ session: { place, table } }: SessionProps): VNode {
  const [shown, setShown] = useState(false);
  const link = linkTo({ at: 'seat', code: place.code, token: place.token }, table.link);
  return (
    <div class="stack">
      <p class="row problem">
        <Icon name="warning" />
        {t('move-seat-warning')}
      </p>
      {shown ? (
        <>
          <div class="poster">
            <QrCode link={link} />
            <p>{t('move-seat-how')}</p>
          </div>
          <ShareLink link={link} />
        </>
      ) : (
        <button type="button" class="button primary" onClick={() => setShown(true)}>
          {t('move-seat-show')}
        </button>
      )}
      {!shown && player.value && place.owner !== null && (
        <>
          <p class="hint">{t('move-seat-own')}</p>
          <a class="button" href={makeRoute({ at: 'me', view: 'settings' })} target="_blank">
            {t('move-seat-add')}
          </a>
        </>
      )}
    </div>
  );
}
