import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { seededChance } from '@foolsgold/rules';
import type { Sitting } from './contender.ts';
import { percentile } from './figures.ts';
import type { Host } from './host.ts';
import { SEATS } from './recordings.ts';

/** No stretch of play takes this long unless a server has stopped answering. */
const PATIENCE_MS = 600_000;

export interface Measured {
  readonly moves: number;
  readonly movesPerSecond: number;
  readonly cpuMicrosPerMove: number;
  readonly bytesPerMovePerClient: number;
  /** From sending a move until every client of its table has it. */
  readonly p50Ms: number;
  readonly p99Ms: number;
  /** How much of its core the clients' process used. Near 100, the delays are its own. */
  readonly loadPercent: number;
}

export interface Stretch {
  /** How many of a game's moves are to have been played at the end. */
  readonly upTo: (length: number, played: number) => number;
  /** The time between a table's moves. Without it, each move follows as soon as all have the last. */
  readonly paceMs?: number;
}

/** Plays tables through their recordings, a stretch at a time. */
export class Crowd {
  readonly #host: Pick<Host, 'usage'>;
  readonly #tables: { readonly sitting: Sitting; played: number }[];

  constructor(host: Pick<Host, 'usage'>, sittings: readonly Sitting[]) {
    this.#host = host;
    this.#tables = sittings.map((sitting) => ({ sitting, played: 0 }));
  }

  async play({ upTo, paceMs = 0 }: Stretch): Promise<Measured> {
    const chance = seededChance('arrivals');
    const delays: number[] = [];
    const watchdog = setTimeout(() => {
      throw new Error('The tables stood still.');
    }, PATIENCE_MS);
    const before = await this.#host.usage();
    const began = performance.now();
    const loadBefore = process.cpuUsage();
    await Promise.all(
      this.#tables.map(async (table) => {
        const { moves } = table.sitting.recording;
        for (const [index, { seat, text }] of moves.slice(table.played, upTo(moves.length, table.played)).entries()) {
          // At a random moment of each period, by the clock, so that a slow server is not sent fewer moves.
          if (paceMs > 0) await sleep(Math.max(0, began + index * paceMs + chance.below(paceMs) - performance.now()));
          const sent = performance.now();
          await table.sitting.play(seat, text);
          delays.push(performance.now() - sent);
          table.played += 1;
        }
      }),
    );
    const seconds = (performance.now() - began) / 1000;
    const { user, system } = process.cpuUsage(loadBefore);
    const after = await this.#host.usage();
    clearTimeout(watchdog);
    return {
      moves: delays.length,
      movesPerSecond: delays.length / seconds,
      cpuMicrosPerMove: (after.cpuMicros - before.cpuMicros) / delays.length,
      bytesPerMovePerClient: (after.bytes - before.bytes) / delays.length / SEATS,
      p50Ms: percentile(delays, 50),
      p99Ms: percentile(delays, 99),
      loadPercent: (user + system) / seconds / 10_000,
    };
  }

  /** Sends the clients away. Throws if a game that was played out did not end as its recording does. */
  leave(): void {
    for (const { sitting, played } of this.#tables) {
      const { moves, outcome } = sitting.recording;
      if (played === moves.length && !isDeepStrictEqual(sitting.outcome(), outcome))
        throw new Error('A game ended differently.');
      sitting.close();
    }
  }
}

export function share(fraction: number): Stretch {
  return { upTo: (length) => Math.round(length * fraction) };
}

export function paced(moves: number, paceMs: number): Stretch {
  return { upTo: (_, played) => played + moves, paceMs };
}

export async function playWhole(host: Host, sittings: readonly Sitting[]): Promise<Measured> {
  const crowd = new Crowd(host, sittings);
  const measured = await crowd.play(share(1));
  crowd.leave();
  return measured;
}
