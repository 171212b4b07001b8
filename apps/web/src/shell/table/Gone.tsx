import type { VNode } from 'preact';
import { makeRoute } from '../address.ts';
import { isolate } from '../bidi.ts';
import { refreshClub } from '../club/status.ts';
import { useFetched } from '../fetched.ts';
import { Notice, Waiting } from '../Notice.tsx';
import { newPlace, type Place } from '../places.ts';
import { signedOutOf } from '../player/me.ts';
import { ownTicket } from '../player/own-ticket.ts';
import { returnHereAfterSignIn } from '../player/sign-in/return.ts';
import { t } from './words.ts';

interface GoneProps {
  readonly place: Place;
  readonly onEnter: (place: Place) => void;
  readonly onRetry: () => void;
}

/**
 * A ticket has ended. If the player still has a place at the table, this device gets a ticket to it. Otherwise it
 * says whether the place went or the device was signed out, and goes nowhere until it is asked to.
 */
export function Gone({ place, onEnter, onRetry }: GoneProps): VNode {
  const mayBeOwn = !place.screen && place.owner !== null;
  const asked = useFetched(place.token, async () => {
    // A ban is one way to lose a place, and has a screen of its own.
    await refreshClub().catch(() => undefined);
    const ticket = mayBeOwn ? await ownTicket(place.code) : undefined;
    if (ticket && ticket.token !== place.token) onEnter(newPlace(ticket, place.game));
  });
  if (asked.state !== 'done') return <Waiting text={t('connecting')} />;

  const former = mayBeOwn && signedOutOf.value;
  if (former) {
    return (
      <Notice title={t('signed-out')} text={t('signed-out-why', { name: isolate(former.name) })}>
        <a class="button primary" href={makeRoute({ at: 'sign-in' })} onClick={returnHereAfterSignIn}>
          {t('sign-in-again')}
        </a>
        <button type="button" class="button" onClick={onRetry}>
          {t('join-as-new')}
        </button>
      </Notice>
    );
  }
  return (
    <Notice title={t('gone')} text={t('gone-why')}>
      <button type="button" class="button primary" onClick={onRetry}>
        {t('join-again')}
      </button>
    </Notice>
  );
}
