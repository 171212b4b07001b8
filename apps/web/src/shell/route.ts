import { signal, type Signal } from '@preact/signals';
import { makeRoute, parseRoute, type Route } from './address.ts';

export const route: Signal<Route> = signal({ at: 'front' });

/** The front page's address, which is also the server's. */
export function serverUrl(): string {
  return location.origin + location.pathname;
}

/** A link for another device. `publicLink` is any link that the server gave, whose address is then preferred. */
export function linkTo(target: Route, publicLink: string | null = null): string {
  return (publicLink?.replace(/#.*/, '') ?? serverUrl()) + makeRoute(target);
}

/** A seat's token or a link's secret never stays in the address bar or the tab's history. */
function shownAddress(target: Route): string {
  if ('secret' in target) return makeRoute({ at: 'sign-in' });
  return makeRoute(target.at === 'seat' ? { at: 'table', code: target.code } : target);
}

function readAddress(): void {
  const read = parseRoute(location.hash);
  // Whatever was pasted along with a link leaves the address bar, from where the link may be copied again.
  if (read.at === 'nowhere' || location.hash === '') route.value = read;
  else redirect(read);
}

export function followAddress(): void {
  // A shared link has its code in the query, where a server can see it and make a preview.
  const shared = /[?&]t=([^&]+)/.exec(location.search);
  if (shared) history.replaceState(null, '', serverUrl() + (location.hash || `#/t/${shared[1]}`));
  readAddress();
  addEventListener('hashchange', readAddress);
}

export function go(target: Route): void {
  if (location.hash !== shownAddress(target)) history.pushState(null, '', shownAddress(target));
  route.value = target;
  scrollTo(0, 0);
}

/** Like `go`, but Back does not return to where the page was. */
export function redirect(target: Route): void {
  history.replaceState(history.state, '', shownAddress(target));
  route.value = target;
}

/** A note that outlasts a reload of this tab even where storage is blocked. */
export function tabNote(key: string): unknown {
  return (history.state as Record<string, unknown> | null)?.[key];
}

export function setTabNote(key: string, value: unknown): void {
  // Safari allows a page only so many of these.
  if (tabNote(key) === value) return;
  history.replaceState({ ...(history.state as object | null), [key]: value }, '');
}
