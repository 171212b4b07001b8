// Where a table offers notifications: in its menu, and once by itself if it is slow.
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { IconButton } from '../Icon.tsx';
import { player } from '../player/me.ts';
import type { Place } from '../places.ts';
import { preference } from '../preferences.ts';
import { Sheet } from '../Sheet.tsx';
import type { SessionProps } from '../table/session.ts';
import { showToast } from '../toasts.ts';
import { describePushError, Notifications, WhyNot } from './Notifications.tsx';
import { findObstacle } from './obstacle.ts';
import { notifications, readNotifications, switchOn } from './subscription.ts';
import { t } from './words.ts';

const isAnswered = preference('notifications-offered', false);

/** A seat that came by a link stays its owner's. */
function isOwn({ owner }: Place): boolean {
  return player.value !== null && owner !== null;
}

export function NotificationSheet({ session, onClose }: SessionProps & { readonly onClose: () => void }): VNode {
  return (
    <Sheet title={t('title')} onClose={onClose}>
      {isOwn(session.place) ? <Notifications /> : <WhyNot reason="no-player" />}
    </Sheet>
  );
}

function accept(): void {
  isAnswered.value = true;
  switchOn().then(
    (isAllowed) => (isAllowed ? showToast(t('now-on'), 'news') : undefined),
    (error: unknown) => showToast(describePushError(error)),
  );
}

/** Made only where the player can do something about it. */
export function NotificationOffer({ session }: SessionProps): VNode | null {
  const { table, you, place } = session;
  const [isExplaining, setExplaining] = useState(false);
  // To read the permission, the page may have to wait for another process.
  const obstacle = table.turnHours ? findObstacle() : undefined;
  const mayWork = obstacle === undefined || obstacle === 'home-screen';
  const matters = Boolean(table.turnHours) && you.seat !== null && isOwn(place) && mayWork && !isAnswered.value;
  useEffect(() => {
    if (matters) readNotifications().catch(() => undefined);
  }, [matters]);

  const state = notifications.value;
  const answer = (): void => void (isAnswered.value = true);
  if (!matters || !state?.key || state.subscription) return null;
  return (
    <div class="strip">
      <p>{t('offer')}</p>
      <button type="button" class="button" onClick={obstacle ? () => setExplaining(true) : accept}>
        {t(obstacle ? 'how' : 'accept')}
      </button>
      <IconButton icon="close" label={t('decline')} onClick={answer} />
      {isExplaining && <NotificationSheet session={session} onClose={answer} />}
    </div>
  );
}
