import { featuresOf } from './features.ts';
import type { Position } from './position.ts';
import type { Appraisal } from './turns.ts';

/** The units of the one hidden layer. The first passes its sum on as it is, and the others only if it is above 0. */
export const UNITS = 20;

/** For each feature its weight in each unit, and then each unit's weight in the log-odds that the Saboteur wins. */
export type Weights = Float64Array;

/** The kinds of turn, each with its own network. A hidden Saboteur's is judged by the search that follows it. */
export type Phase = 'flight' | 'chase' | 'search';

export function phaseOf({ side, isHidden }: Position): Phase {
  return side === 'saboteur' ? 'flight' : isHidden ? 'search' : 'chase';
}

/** The turns of one search differ in few features, so each sum is put right for those and not begun anew. */
function networkOf(weights: Weights): (features: readonly number[]) => number {
  const outputs = weights.length - UNITS;
  const [latest, sums] = [new Float64Array(outputs / UNITS), new Float64Array(UNITS)];
  return (features) => {
    for (let index = 0; index < features.length; index++) {
      const change = (features[index] ?? 0) - (latest[index] ?? 0);
      if (change === 0) continue;
      latest[index] = features[index] ?? 0;
      for (let unit = 0; unit < UNITS; unit++) {
        sums[unit] = (sums[unit] ?? 0) + change * (weights[index * UNITS + unit] ?? 0);
      }
    }
    let logOdds = 0;
    for (let unit = 0; unit < UNITS; unit++) {
      const sum = sums[unit] ?? 0;
      if (sum > 0 || unit === 0) logOdds += sum * (weights[outputs + unit] ?? 0);
    }
    return 1 / (1 + Math.exp(-logOdds));
  };
}

/** Its rounding depends on what it was asked before, so each decision takes a new one. */
export function appraisalBy(weights: Readonly<Record<Phase, Weights>>): Appraisal {
  const [flight, chase, search] = [networkOf(weights.flight), networkOf(weights.chase), networkOf(weights.search)];
  return (position) => {
    const phase = phaseOf(position);
    if (phase !== 'flight' && position.round >= position.lastRound) return 0;
    return (phase === 'flight' ? flight : phase === 'chase' ? chase : search)(featuresOf(position));
  };
}
