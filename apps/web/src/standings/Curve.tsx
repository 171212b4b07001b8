import type { CurvePoint } from '@foolsgold/protocol';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { makeRoute } from '../shell/address.ts';
import { formatDay } from '../shell/moment.ts';
import { ChangeFigure, describeChange, RatingFigure } from '../shell/rated/Figures.tsx';
import { t } from './words.ts';

const GRID_STEPS = [50, 100, 200, 500, 1000];
const MOST_GRID_LINES = 5;

interface CurveProps {
  /** Oldest first, and at least one. */
  readonly points: readonly [CurvePoint, ...CurvePoint[]];
  readonly label: string;
}

/**
 * A rating match by match, in a band of one deviation. An unseen slider lies over it, so a finger, a mouse, the arrow
 * keys and a screen reader all pick a match in the same way.
 */
export function Curve({ points, label }: CurveProps): VNode {
  const [picked, setPicked] = useState(points.length);
  const [first] = points;
  const drawn = [{ ...first, rating: first.rating - first.change }, ...points];
  const low = Math.min(...drawn.map(({ rating, deviation }) => rating - deviation));
  const high = Math.max(...drawn.map(({ rating, deviation }) => rating + deviation));
  // Both are in percent of the chart.
  const xOf = (index: number): number => (100 * index) / points.length;
  const yOf = (rating: number): number => (100 * (high - rating)) / (high - low);
  const lineOf = (deviations: number): string[] =>
    drawn.map(({ rating, deviation }, index) => `${xOf(index)},${yOf(rating + deviations * deviation)}`);
  const step = GRID_STEPS.find((size) => (high - low) / size <= MOST_GRID_LINES) ?? high - low;
  const grid = Array.from({ length: MOST_GRID_LINES + 1 }, (_, line) => (Math.ceil(low / step) + line) * step);
  const point = points[picked - 1] ?? first;
  const day = formatDay(point.endedAt);

  return (
    <figure class="curve">
      <div class="curve-chart">
        {grid
          .filter((rating) => rating <= high)
          .map((rating) => (
            <span key={rating} class="curve-grid" style={{ top: `${yOf(rating)}%` }} aria-hidden="true">
              <span>{rating}</span>
            </span>
          ))}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <polygon points={[...lineOf(1), ...lineOf(-1).reverse()].join(' ')} />
          <polyline points={lineOf(0).join(' ')} />
        </svg>
        <span class="curve-dot" style={{ left: `${xOf(picked)}%`, top: `${yOf(point.rating)}%` }} />
        <input
          type="range"
          min={1}
          max={points.length}
          value={picked}
          style={{ width: `${100 - xOf(1)}%` }}
          aria-label={label}
          aria-valuetext={t('own.point', { day, rating: point.rating, change: describeChange(point.change) })}
          onInput={(event) => setPicked(event.currentTarget.valueAsNumber)}
        />
      </div>
      <figcaption>
        <span class="hint">{day}</span>
        <RatingFigure {...point} />
        <ChangeFigure change={point.change} />
        <a class="button quiet" href={makeRoute({ at: 'replay', id: point.match })}>
          {t('own.replay')}
        </a>
      </figcaption>
    </figure>
  );
}
