import type { TableListPage } from '@foolsgold/protocol';
import { signal, type Signal } from '@preact/signals';
import { route } from '../route.ts';
import { hasTableList } from '../site.ts';

/** A browser mends a broken stream by itself, but gives up on one that was refused, as by a proxy during a restart. */
const RETRY_MS = 15_000;

/** The first page of the public list, as the server last sent it. */
export const listedTables: Signal<TableListPage | undefined> = signal();

/** Follows the list whenever the front page is in sight, and at no other time. Resolves at the server's first answer. */
export function followListedTables(): Promise<unknown> {
  let stream: EventSource | undefined;
  return new Promise((answered) => {
    function follow(): void {
      if (route.peek().at !== 'front' || document.hidden || !hasTableList()) return answered(stream?.close());
      if (stream && stream.readyState !== EventSource.CLOSED) return;
      stream = new EventSource('api/listing');
      stream.onmessage = ({ data }: MessageEvent<string>) =>
        answered((listedTables.value = JSON.parse(data) as TableListPage));
      stream.onerror = () => answered(stream?.readyState === EventSource.CLOSED && (listedTables.value = undefined));
    }
    route.subscribe(follow);
    addEventListener('visibilitychange', follow);
    setInterval(follow, RETRY_MS);
  });
}
