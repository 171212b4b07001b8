import { setTimeout as sleep } from 'node:timers/promises';
import { ours, type OurSitting, shown } from '../contenders/ours.ts';
import { progress } from '../figures.ts';
import { hosting } from '../host.ts';
import { Crowd, playWhole } from '../play.ts';
import type { Recording } from '../recordings.ts';
import { emptied } from './resume.ts';

/** A reading just after the last table has closed is megabytes too high, so it is taken again after this long. */
const SETTLE_MS = 10_000;
const BATCH = 200;
const WHOLE_GAMES = 20;
const MOVES_BEFORE_STOP = 10;

async function voteToStop({ tabs }: OurSitting): Promise<void> {
  await Promise.all(tabs.map((tab) => tab.send({ type: 'vote-stop', stop: true })));
  await Promise.all(tabs.map((tab) => shown(tab, ({ table }) => table.phase === 'over')));
}

/** The server's live memory with no table open, as finished games add up. Nine in ten are ended early by a vote. */
export function leak(recordings: readonly Recording[], isQuick: boolean): Promise<object> {
  return hosting(ours, async (host) => {
    const liveKbAfterGames: Record<number, number> = {};
    let games = 0;
    for (const mark of isQuick ? [200, 600] : [1000, 5000, 11_000]) {
      progress(`Up to ${mark} games`);
      for (; games < mark; games += BATCH) {
        const sittings = await ours.seat(host.url, BATCH, recordings);
        await playWhole(host, sittings.splice(0, WHOLE_GAMES));
        const crowd = new Crowd(host, sittings);
        await crowd.play({ upTo: () => MOVES_BEFORE_STOP });
        await Promise.all(sittings.map(voteToStop));
        crowd.leave();
      }
      await emptied(host);
      await host.liveBytes();
      await sleep(SETTLE_MS);
      liveKbAfterGames[games] = (await host.liveBytes()) / 1000;
    }
    return { liveKbAfterGames };
  });
}
