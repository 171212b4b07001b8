import type { Game, GameTypes } from '../game.ts';
import {
  checkConformance,
  checkLastMove,
  checkOneGame,
  type ConformanceReport,
  type ConformanceSettings,
  type Fault,
  playersFor,
} from './check.ts';
import type { Law } from './law.ts';

/** Other deals that are tried at each player count: more of them as the game to beat gets shorter. */
const dealsFor = ({ record }: Fault): number => Math.max(4, 120 / record.log.length);
/** Bounds the search, in games replayed. */
const MOST_TRIES = 600;
/** These are about a whole game or a whole run, and no one move shows them. */
const WHOLE: readonly Law[] = ['ends', 'replay'];

/** Leaves out ever smaller runs of moves, for as long as the same law still breaks. */
function shrunk<T extends GameTypes>(game: Game<T>, first: Fault): Fault {
  let best = first;
  let tries = 0;
  for (let size = best.record.log.length - 1; size > 0; size = size > 4 ? Math.ceil(size / 2) : size - 1) {
    for (let start = 0; start + size < best.record.log.length && tries < MOST_TRIES; tries++) {
      const fault = checkLastMove(game, {
        ...best,
        record: { ...best.record, log: best.record.log.toSpliced(start, size) },
      });
      if (fault?.law === best.law) best = fault;
      else start += size > 4 ? size : 1;
    }
  }
  return best;
}

/** As `checkConformance`, but on a fault it goes on to look for the shortest game that breaks the same law. */
export function findShortestFault<T extends GameTypes>(
  game: Game<T>,
  settings: ConformanceSettings<T> = {},
): ConformanceReport {
  const report = checkConformance(game, settings);
  if (!report.fault || WHOLE.includes(report.fault.law)) return report;
  let best = shrunk(game, report.fault);
  const { min, max } = playersFor(game, settings);
  for (let seats = min; seats <= max; seats++) {
    for (let deal = 0; deal < dealsFor(best) && best.record.log.length > 1; deal++) {
      const fault = checkOneGame(game, settings, seats, `short/${seats}/${deal}`, best.record.log.length - 1);
      if (fault?.law === best.law) best = fault;
    }
  }
  return { ...report, fault: shrunk(game, best) };
}
