import type { Act, ActResult } from '@foolsgold/protocol/admin';
import { signal, type Signal } from '@preact/signals';
import { useCallback, useRef, useState } from 'preact/hooks';
import { refreshClub } from '../shell/club/status.ts';
import { askServer } from '../shell/player/ask.ts';
import { useWhenSeen } from '../shell/player/when-seen.ts';
import { showToast } from '../shell/toasts.ts';
import { t } from './words.ts';

/** Rises with each act, after which all that is on show is asked for again. */
export const acts: Signal<number> = signal(0);

export async function act(wanted: Act): Promise<ActResult> {
  try {
    const result = await askServer<ActResult>('POST', 'admin/acts', wanted);
    if (!result.link) showToast(t('done'), 'news');
    return result;
  } finally {
    acts.value += 1;
    refreshClub().catch(() => undefined);
  }
}

export interface Asked<Value> {
  /** The latest answer. It stays while a newer one is on its way, or cannot be had. */
  readonly value?: Value;
  readonly error?: unknown;
}

/** Asks now, when `key` changes, after each act, when the page is seen again, and every `everyMs`. */
export function useAsked<Value>(key: string, ask: () => Promise<Value>, everyMs?: number): Asked<Value> {
  const [asked, setAsked] = useState<Asked<Value>>({});
  const order = useRef({ asked: 0, shown: 0 }).current;
  const refresh = useCallback(async () => {
    const turn = ++order.asked;
    const answer = await ask().then(
      (value) => ({ value, error: undefined }),
      (error: unknown) => ({ error }),
    );
    if (turn < order.shown) return;
    order.shown = turn;
    setAsked((before) => ({ ...before, ...answer }));
  }, [key, acts.value]);
  useWhenSeen(refresh, everyMs);
  return asked;
}
