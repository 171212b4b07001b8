// Keeps this browser's push subscription and the server's copy of it alike.
import type { NotificationKind, NotificationState } from '@foolsgold/protocol';
import { signal, type Signal } from '@preact/signals';
import type { Shown } from '../../../service-worker/messages.ts';
import { askServer } from '../player/ask.ts';
import { recall, remember } from '../storage.ts';
import { language } from '../words.ts';
import { isPermitted } from './obstacle.ts';

export const KINDS: readonly NotificationKind[] = ['turn', 'reminder', 'deal', 'ending'];

const ROUTE = 'me/notifications';
/** What the player last asked for. It outlasts a subscription that the server has dropped as dead. */
const WISH = 'notifications';

/** As the server last said. */
export const notifications: Signal<NotificationState | undefined> = signal();

let queue: Promise<unknown> = Promise.resolve();

/** One change at a time, each starting from what the server has now. */
function change(work: (state: NotificationState) => Promise<NotificationState>): Promise<void> {
  const done = queue.then(async () => {
    const state = await askServer<NotificationState>('GET', ROUTE);
    try {
      notifications.value = await work(state);
    } catch (error) {
      notifications.value = state;
      throw error;
    }
  });
  queue = done.catch(() => undefined);
  return done;
}

/** Ours, and not that of something else which is served from above our path. */
async function ownWorker(): Promise<ServiceWorkerRegistration | undefined> {
  const found = isPermitted() ? await navigator.serviceWorker.getRegistration() : undefined;
  return found?.scope === new URL('./', location.href).href ? found : undefined;
}

function keyOf({ options }: PushSubscription): string {
  const bytes = new Uint8Array(options.applicationServerKey ?? new ArrayBuffer(0));
  return btoa(String.fromCharCode(...bytes))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');
}

async function subscribe(state: NotificationState, kinds: readonly NotificationKind[]): Promise<NotificationState> {
  const { key, device, subscription: known } = state;
  if (key === null) return state;
  await navigator.serviceWorker.register('./service-worker.js');
  const { pushManager } = await navigator.serviceWorker.ready;
  const held = await pushManager.getSubscription();
  // One that the server does not have may be dead, and one for another key would be refused.
  const kept = held && known && keyOf(held) === key ? held : undefined;
  if (!kept) await held?.unsubscribe();
  const own = kept ?? (await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key }));
  const { tag } = language.peek();
  const isKnown = known?.endpoint === own.endpoint && known.language === tag && String(known.kinds) === String(kinds);
  if (isKnown) return state;
  const saved = await askServer<NotificationState>('PUT', ROUTE, { ...own.toJSON(), language: tag, kinds });
  remember(WISH, { device, kinds });
  return saved;
}

function wishedKinds({ device, subscription }: NotificationState): readonly NotificationKind[] | undefined {
  if (subscription) return subscription.kinds;
  const { device: wisher, kinds } = Object(recall(WISH)) as Record<string, unknown>;
  return wisher === device && Array.isArray(kinds) ? KINDS.filter((kind) => kinds.includes(kind)) : undefined;
}

export function readNotifications(): Promise<void> {
  return change((state) => Promise.resolve(state));
}

/** Follows the page's language, and replaces a subscription that the browser or the server has lost. */
export function mendNotifications(): Promise<void> {
  return change(async (state) => {
    const kinds = wishedKinds(state);
    return kinds ? subscribe(state, kinds) : state;
  });
}

/** Call it straight from a tap, or Safari will not ask. Says whether the player allowed it. */
export async function switchOn(): Promise<boolean> {
  if ((await Notification.requestPermission()) !== 'granted') return false;
  await change((state) => subscribe(state, wishedKinds(state) ?? KINDS));
  return true;
}

export function switchOff(): Promise<void> {
  return change(async () => {
    const state = await askServer<NotificationState>('DELETE', ROUTE);
    remember(WISH, null);
    // The server has forgotten it, so nothing comes even if the browser cannot reach its push service.
    void ownWorker()
      .then(async (worker) => (await worker?.pushManager.getSubscription())?.unsubscribe())
      .catch(() => undefined);
    return state;
  });
}

export function wantKind(kind: NotificationKind, isWanted: boolean): Promise<void> {
  return change((state) => {
    const before = wishedKinds(state) ?? KINDS;
    const kinds = KINDS.filter((other) => (other === kind ? isWanted : before.includes(other)));
    return subscribe(state, kinds);
  });
}

export async function clearNotificationsOf(code: string): Promise<void> {
  for (const shown of (await (await ownWorker())?.getNotifications()) ?? [])
    if ((shown.data as Shown).code === code) shown.close();
}
