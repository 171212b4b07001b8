// Shows notifications, and opens the seat on a tap. It has no `fetch` handler and no cache, so it cannot serve a stale page.
import type { NotificationState, PushMessage } from '@foolsgold/protocol';
import type { Shown, Whereabouts, WorkerMessage } from './messages.ts';

declare const self: ServiceWorkerGlobalScope;
/** By language and then by game. The build fills it in. */
declare const GAME_TITLES: Readonly<Record<string, Readonly<Record<string, string>>>>;

/** A tab that the browser has frozen never answers. */
const ANSWER_MS = 400;
const { registration } = self;
const { scope } = registration;

function ignore(): void {}

/** Other things may be served from the same origin, and even from below our path. */
async function ownTabs(): Promise<WindowClient[]> {
  const all = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  return all.filter(({ url }) => url.replace(/(index\.html)?([?#].*)?$/, '') === scope);
}

function tell(tab: Client, message: WorkerMessage, ports: MessagePort[] = []): void {
  tab.postMessage(message, ports);
}

async function show({ id, kind, code, game, language, title, body, waiting }: PushMessage): Promise<void> {
  const tag = kind === 'deal' ? `${code} deal` : code;
  const [earlier] = await registration.getNotifications({ tag });
  const gameTitle = GAME_TITLES[language]?.[game];
  const options: NotificationOptions & { renotify: boolean } = {
    body,
    tag,
    lang: language,
    icon: `${scope}icon-192.png`,
    data: { id, code } satisfies Shown,
    // A server that was killed before it heard the push service's answer sends the same again.
    renotify: (earlier?.data as Shown | undefined)?.id !== id,
  };
  // Even beside an open tab, which may have been forgotten. Safari also ends a subscription whose pushes show nothing.
  await registration.showNotification(gameTitle ? `${title} · ${gameTitle}` : title, options);
  if ('setAppBadge' in navigator) await navigator.setAppBadge(waiting).catch(ignore);
  for (const tab of await ownTabs()) tell(tab, { type: 'pushed' });
}

function whereIs(tab: Client, code: string): Promise<Whereabouts> {
  const { hash } = new URL(tab.url);
  const byAddress = hash === `#/t/${code}` ? 'there' : hash.endsWith('/screen') ? 'busy' : 'free';
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = ({ data }: MessageEvent<Whereabouts>) => resolve(data);
    setTimeout(() => resolve(byAddress), ANSWER_MS);
    tell(tab, { type: 'where', code }, [port2]);
  });
}

async function openSeat(code: string): Promise<void> {
  const tabs = await ownTabs();
  const found = await Promise.all(tabs.map((tab) => whereIs(tab, code)));
  const tab = tabs[found.indexOf('there')] ?? tabs[found.indexOf('free')];
  if (tab) tell(tab, { type: 'open', code });
  await (tab ? tab.focus() : self.clients.openWindow(`${scope}#/t/${code}`));
}

/** The browser has ended the subscription. If this fails, the page mends it when it is next opened. */
async function subscribeAgain(): Promise<void> {
  const url = `${scope}api/me/notifications`;
  const headers = { 'foolsgold-page': scope, 'content-type': 'application/json' };
  const { key, subscription } = (await (await fetch(url, { headers })).json()) as Partial<NotificationState>;
  if (!key || !subscription) return;
  const fresh = await registration.pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
  await fetch(url, { method: 'PUT', headers, body: JSON.stringify({ ...subscription, ...fresh.toJSON() }) });
}

self.addEventListener('install', () => void self.skipWaiting());
self.addEventListener('push', (event) => event.waitUntil(show(event.data?.json() as PushMessage)));
self.addEventListener('pushsubscriptionchange', (event) => event.waitUntil(subscribeAgain()));
self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(openSeat((event.notification.data as Shown).code));
});
