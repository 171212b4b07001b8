import type { ProcessHealth } from '@foolsgold/protocol/admin';
import { isoOf } from '../players/services.ts';
import { SECOND } from '../settings/clock.ts';
import type { Services } from './services.ts';
import { everyone, isScreen, type TableState } from './state.ts';

const MEGABYTE = 1_000_000;

/** What one process knows of itself and of who is connected to it. Nothing in it changes with a move. */
export interface Census {
  readonly health: ProcessHealth;
  /** By code: the ids of the people who are connected. A table that has none is left out. */
  readonly present: Readonly<Record<string, readonly number[]>>;
  /** As `Crowd` has it. */
  readonly crowd: readonly number[];
}

interface OpenTable {
  readonly state: TableState;
  isPresent(id: number): boolean;
}

export async function takeCensus({ metrics, clock }: Services, tables: readonly OpenTable[]): Promise<Census> {
  const present = tables.flatMap((table) => {
    const people = everyone(table.state.record).filter((person) => !isScreen(person) && table.isPresent(person.id));
    return people.length > 0 ? [[table.state.record.code, people.map(({ id }) => id)] as const] : [];
  });
  return {
    health: {
      startedAt: isoOf(clock.date() - Math.round(process.uptime() * SECOND)),
      megabytes: Math.round(process.memoryUsage.rss() / MEGABYTE),
      tables: tables.length,
      sockets: metrics.crowd.count,
      faults: (await metrics.faults.get()).values.reduce((sum, { value }) => sum + value, 0),
    },
    present: Object.fromEntries(present),
    crowd: metrics.crowd.peaks(clock.date()),
  };
}
