import { setTimeout as sleep } from 'node:timers/promises';
import { connect } from '@foolsgold/protocol/client';
import { at } from '@foolsgold/rules';
import { ours, shown } from '../contenders/ours.ts';
import { percentile } from '../figures.ts';
import { type Host, hosting } from '../host.ts';
import { Crowd } from '../play.ts';
import type { Recording } from '../recordings.ts';

/** Waits until every table has left the server's memory, which takes half a minute. */
export async function emptied({ url }: Host): Promise<void> {
  while (!(await (await fetch(`${url}metrics`)).text()).includes('foolsgold_tables_open 0\n')) await sleep(500);
}

/** From asking for a table that is only on disk, one move before its end, until the client shows it. */
export function resume(recordings: readonly Recording[], isQuick: boolean): Promise<object> {
  return hosting(ours, async (host) => {
    const sittings = await ours.seat(host.url, isQuick ? 40 : 200, recordings);
    const crowd = new Crowd(host, sittings);
    await crowd.play({ upTo: (length) => length - 1 });
    crowd.leave();
    await emptied(host);
    const times = [];
    for (const { tickets } of sittings) {
      const began = performance.now();
      const tab = connect({ url: host.url, ticket: at(tickets, 0) });
      await shown(tab, ({ table }) => table.phase === 'playing');
      times.push(performance.now() - began);
      tab.close();
    }
    return { tables: times.length, p50Ms: percentile(times, 50), p99Ms: percentile(times, 99) };
  });
}
