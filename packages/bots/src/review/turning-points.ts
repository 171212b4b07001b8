import { best } from '../best.ts';
import type { TurningPoint } from './findings.ts';

const [FEWEST, MOST] = [3, 5];
/** Beyond the fewest, a moment must weigh this much. */
const WORTH_TELLING = 0.2;
/** What is left of a moment's weight for each one of its kind that is told already. */
const REPEATED = 0.4;

/** Three to five moments, of several kinds and at different moves, in the order in which they happened. */
export function turningPointsAmong(moments: readonly TurningPoint[]): TurningPoint[] {
  const told: TurningPoint[] = [];
  while (told.length < MOST) {
    const next = best(
      moments.filter(({ position }) => told.every((point) => point.position !== position)),
      ({ kind, weight }) => weight * REPEATED ** told.filter((point) => point.kind === kind).length,
      told.length < FEWEST ? 0 : WORTH_TELLING,
    );
    if (!next) break;
    told.push(next);
  }
  return told.sort((a, b) => a.position - b.position);
}
