import { setTimeout as sleep } from 'node:timers/promises';
import { BotTable } from '../bot-table.ts';
import { gradually } from '../contender.ts';
import { ours } from '../contenders/ours.ts';
import { cpuMicrosOf, mainThreadMicrosOf } from '../cpu.ts';
import { progress } from '../figures.ts';
import { type Host, hosting } from '../host.ts';
import { metered, percentOfCore } from '../meter.ts';
import { Crowd, paced, playWhole } from '../play.ts';
import type { Recording } from '../recordings.ts';

const PLANS = {
  full: { normal: 100, hard: 12, manyHard: 200, ordinary: 60, leadMoves: 80, seconds: 24 },
  quick: { normal: 10, hard: 4, manyHard: 40, ordinary: 20, leadMoves: 8, seconds: 4 },
};
type Plan = typeof PLANS.full;
const KINDS = { normal: 'sharp', hard: 'deep' };
/** Of the ordinary tables. */
const PACE_MS = 500;

function open(host: Host, level: keyof typeof KINDS, count: number): Promise<BotTable[]> {
  return gradually(count, (index) => BotTable.open(host.url, KINDS[level], index));
}

/** Measures the server while `work` goes on, and then sends the tables' people away. */
async function during<Result>(host: Host, tables: readonly BotTable[], work: () => Promise<Result>) {
  const read = () => ({
    all: cpuMicrosOf(host.pid),
    main: mainThreadMicrosOf(host.pid),
    moves: tables.reduce((sum, { botMoves }) => sum + botMoves, 0),
  });
  const { result, used, seconds } = await metered(read, work);
  for (const table of tables) table.close();
  const serverPercent = percentOfCore(used.all, seconds);
  return { result, used, serverPercent, botMovesPerTableMinute: (used.moves / tables.length / seconds) * 60 };
}

function costOf(level: keyof typeof KINDS, plan: Plan): Promise<object> {
  progress(`${plan[level]} tables with ${level} bots`);
  return hosting(ours, async (host) => {
    const tables = await open(host, level, plan[level]);
    // This warms the server up, and spreads the tables over a game, since an opening is not typical of one.
    await Promise.all(tables.map((table, index) => table.hurry((plan.leadMoves * index) / tables.length)));
    const { used, serverPercent, botMovesPerTableMinute } = await during(host, tables, () =>
      sleep(plan.seconds * 1000),
    );
    return {
      tables: tables.length,
      botMoves: used.moves,
      botMovesPerTableMinute,
      cpuMicrosPerBotMove: used.all / used.moves,
      mainThreadMicros: used.main / used.moves,
      serverPercent,
      tablesPerCore: (tables.length / serverPercent) * 100,
    };
  });
}

/** People's tables, first alone and then beside more Hard tables than the server can think for. */
function delaysOf(plan: Plan, recordings: readonly Recording[]): Promise<object> {
  progress(`${plan.ordinary} people's tables, alone and beside ${plan.manyHard} with hard bots`);
  return hosting(ours, async (host) => {
    await playWhole(host, await ours.seat(host.url, plan.ordinary, recordings));
    const crowd = new Crowd(host, await ours.seat(host.url, plan.ordinary, recordings));
    const stretch = paced((plan.seconds * 1000) / PACE_MS / 2, PACE_MS);
    const alone = await crowd.play(stretch);
    const tables = await open(host, 'hard', plan.manyHard);
    const {
      result: beside,
      serverPercent,
      botMovesPerTableMinute,
    } = await during(host, tables, () => crowd.play(stretch));
    crowd.leave();
    return {
      p50Ratio: beside.p50Ms / alone.p50Ms,
      p99Ratio: beside.p99Ms / alone.p99Ms,
      delays: {
        alone: { p50Ms: alone.p50Ms, p99Ms: alone.p99Ms },
        beside: {
          p50Ms: beside.p50Ms,
          p99Ms: beside.p99Ms,
          hardTables: tables.length,
          serverPercent,
          botMovesPerTableMinute,
        },
      },
    };
  });
}

/** What tables with bots cost at their real pace, and what they do to people's tables. */
export async function bots(recordings: readonly Recording[], isQuick: boolean): Promise<object> {
  const plan = PLANS[isQuick ? 'quick' : 'full'];
  const levels = { Normal: await costOf('normal', plan), Hard: await costOf('hard', plan) };
  return { levels, ...(await delaysOf(plan, recordings)) };
}
