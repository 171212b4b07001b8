import type { Me } from '@foolsgold/protocol';
import { useCallback, useRef, useState } from 'preact/hooks';
import { refreshClub } from '../club/status.ts';
import { isUnreachable } from '../failure.ts';
import type { Fetched } from '../fetched.ts';
import { revisePlaces } from '../places.ts';
import { playerName } from '../preferences.ts';
import { redirect } from '../route.ts';
import { askServer } from './ask.ts';
import { becomePlayer, player } from './me.ts';
import { useWhenSeen } from './when-seen.ts';

const RETRY_MS = 2500;
const REFRESH_MS = 60_000;

/** What every part of the player's page is handed. */
export interface AccountProps {
  readonly me: Me;
  /** Asks the server for `me` again. It never fails. */
  readonly refresh: () => Promise<void>;
}

/** The player with their devices and keys, or `null` if this browser has none. An answer stays until a newer comes. */
export function useAccount(): { fetched: Fetched<Me | null>; refresh: AccountProps['refresh'] } {
  const [fetched, setFetched] = useState<Fetched<Me | null>>({ state: 'waiting' });
  const order = useRef({ asked: 0, shown: 0 }).current;
  const refresh = useCallback(async () => {
    const turn = ++order.asked;
    try {
      const me = await askServer<Me | null>('GET', 'me');
      if (turn < order.shown) return;
      order.shown = turn;
      becomePlayer(me);
      setFetched({ state: 'done', value: me });
    } catch (error) {
      if (order.shown === 0) setFetched(isUnreachable(error) ? { state: 'unreachable' } : { state: 'failed', error });
    }
  }, [order]);
  useWhenSeen(refresh, fetched.state === 'unreachable' ? RETRY_MS : REFRESH_MS);
  return { fetched, refresh };
}

/** Whether the player could come back if this browser forgot them. */
export function canReturn({ devices, passkeys, recovery }: Me): boolean {
  return devices.length > 1 || passkeys.length > 0 || recovery !== null;
}

/** After this browser has signed out, or deleted its player. Whoever uses it next is not offered their name. */
export function startAfresh(): void {
  // Their tickets have ended with the device, and must not be tried at a table that is opened right away.
  const id = player.peek()?.id;
  if (id) revisePlaces((place) => (place.owner === id ? undefined : place));
  becomePlayer(null);
  playerName.value = '';
  refreshClub().catch(() => undefined);
  redirect({ at: 'front' });
}
