import type { OwnPlayer, SignedIn } from '@foolsgold/protocol';
import { ApiError } from '@foolsgold/protocol/api';
import type { AuthenticationResponseJSON } from '@simplewebauthn/browser';
import { isolate } from '../../bidi.ts';
import { refreshClub } from '../../club/status.ts';
import { refreshMods } from '../../mods/catalogue.ts';
import { revisePlaces } from '../../places.ts';
import { playerName } from '../../preferences.ts';
import { showToast } from '../../toasts.ts';
import { askServer } from '../ask.ts';
import { isNamed, refreshPlayer } from '../me.ts';
import { leaveSignIn } from './return.ts';
import { t } from './words.ts';

export type Proof = { readonly secret: string } | { readonly passkey: AuthenticationResponseJSON };
/** What becomes of the player that this browser is now. */
export type OwnFate = 'merge' | 'leave';

/** Whether signing in as another would leave something behind. */
export function hasGames(own: OwnPlayer | null): own is OwnPlayer {
  return own !== null && own.tables + own.matches > 0;
}

/** The player that this browser is now, from the facts of the failure `has-player`. */
export function ownPlayerIn({ facts }: ApiError): OwnPlayer {
  return {
    name: String(facts['name']),
    tables: Number(facts['tables']),
    matches: Number(facts['matches']),
    otherDevices: Number(facts['otherDevices']),
    canReturn: Boolean(facts['canReturn']),
  };
}

function cookiesOff(): ApiError {
  return new ApiError({ code: 'cookies-off', facts: {}, message: t('cookies-off') });
}

/** Makes this browser a device of the player whom the proof is for, and goes on to their tables. */
export async function signIn(proof: Proof, own?: OwnFate, news: 'welcome' | 'recovered' = 'welcome'): Promise<void> {
  // Before the link is used up for nothing.
  if (!navigator.cookieEnabled) throw cookiesOff();
  const signedIn = await askServer<SignedIn>('POST', 'devices', { ...proof, own });
  playerName.value = isNamed(signedIn) ? signedIn.name : '';
  // On a server for members, this browser may have been a stranger until now.
  await Promise.allSettled([refreshClub(), refreshMods()]);
  const now = await refreshPlayer().catch(() => undefined);
  if (now?.player === null) throw cookiesOff();
  // A seat that came by a link gives way to the player's own ticket, which ends when this device is signed out.
  const isTheirs = (code: string): boolean => now?.tables.some((table) => table.code === code) === true;
  revisePlaces((place) => (place.owner === null && isTheirs(place.code) ? undefined : place));
  showToast(t(news, { name: isolate(signedIn.name) }), 'news');
  leaveSignIn();
}
