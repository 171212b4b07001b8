import type { SimulationResult } from '@foolsgold/bots';
import { Tally } from '@foolsgold/bots/host';
import type { Export } from './export.ts';
import type { BotFault } from './fault.ts';
import type { Plan } from './plan.ts';
import { Processes } from './processes.ts';
import { Referee } from './referee.ts';

export interface Run {
  /** Of the games before a fault. Absent if there were none. */
  readonly result?: SimulationResult | undefined;
  readonly fault?: BotFault;
}

/** Plays the games in order, up to a bot's first fault. When it returns, no bot's process is left. */
export async function runSimulation(plan: Plan, exported: Export | undefined): Promise<Run> {
  const tally = new Tally(plan.side);
  const processes = new Processes(plan);
  try {
    for (let number = 0; number < plan.games; number++) {
      const referee = new Referee(plan, number, processes, exported);
      const fault = await referee.play();
      if (fault) return { result: number > 0 ? tally.result : undefined, fault };
      tally.add(referee.simulated.played);
      plan.onProgress?.(number + 1);
    }
    return { result: tally.result };
  } finally {
    await processes.dismiss();
  }
}
