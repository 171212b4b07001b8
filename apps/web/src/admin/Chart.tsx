import type { Tally } from '@foolsgold/protocol/admin';
import type { VNode } from 'preact';
import { t } from './words.ts';

const HEIGHT = 100;
/** A bar of nothing still shows where it stands. */
const STUB = 1.5;

interface ChartProps {
  readonly tallies: readonly Tally[];
  readonly nameOf: (iso: string) => string;
}

/** Bars over time, from the oldest. A screen reader is told the highest and the latest. */
export function Chart({ tallies, nameOf }: ChartProps): VNode | null {
  const [first] = tallies;
  const last = tallies.at(-1);
  if (!first || !last) return null;
  const peak = tallies.reduce((most, tally) => (tally.count >= most.count ? tally : most));
  const summary = t('chart.peak', { count: peak.count, when: nameOf(peak.at) });
  return (
    <figure class="admin-chart">
      <svg
        viewBox={`0 0 ${tallies.length} ${HEIGHT}`}
        preserveAspectRatio="none"
        role="img"
        aria-label={t('chart.latest', { count: last.count })}
      >
        {tallies.map(({ at, count }, index) => {
          const height = Math.max(STUB, (HEIGHT * count) / Math.max(1, peak.count));
          return (
            <rect key={at} x={index + 0.12} y={HEIGHT - height} width={0.76} height={height} data-empty={count === 0}>
              <title>{`${nameOf(at)}: ${count}`}</title>
            </rect>
          );
        })}
      </svg>
      <div aria-hidden="true">
        <span>{nameOf(first.at)}</span>
        <span>{nameOf(last.at)}</span>
      </div>
      <figcaption>{peak.count > 0 ? summary : t('chart.none')}</figcaption>
    </figure>
  );
}
