import type { SiteInfo } from '@foolsgold/protocol';
import { signal, type Signal } from '@preact/signals';
import { askServer } from './player/ask.ts';
import { recall, remember } from './storage.ts';

const KEY = 'site';

/** Which parts the operator has switched on, as the server last said. It is empty until it has first answered. */
export const site: Signal<Partial<SiteInfo>> = signal(Object(recall(KEY)) as Partial<SiteInfo>);

export async function refreshSite(): Promise<void> {
  site.value = await askServer<SiteInfo>('GET', 'site');
  remember(KEY, site.peek());
}

/** It is on until the server says otherwise, so that its controls do not appear under a finger. */
export function hasTableList(): boolean {
  return site.value.tableList !== false;
}
