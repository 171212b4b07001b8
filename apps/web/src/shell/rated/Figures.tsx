import type { Rating } from '@foolsgold/protocol';
import type { VNode } from 'preact';
import { t } from './words.ts';
import './rated.css';

/** A rating, with a question mark while it is provisional. */
export function RatingFigure({ rating, provisional }: Pick<Rating, 'rating' | 'provisional'>): VNode {
  return (
    <span class="rating-figure">
      {rating}
      {provisional && (
        <>
          <span aria-hidden="true">?</span>
          <span class="visually-hidden"> {t('provisional')}</span>
        </>
      )}
    </span>
  );
}

export function describeChange(change: number): string {
  return t('change', { way: change > 0 ? 'up' : change < 0 ? 'down' : 'none', points: Math.abs(change) });
}

export function ChangeFigure({ change }: { readonly change: number }): VNode {
  const sign = change > 0 ? '+' : change < 0 ? '−' : '±';
  return (
    <span class="rating-change" data-sign={Math.sign(change)}>
      <span aria-hidden="true">{`${sign}${Math.abs(change)}`}</span>
      <span class="visually-hidden">{describeChange(change)}</span>
    </span>
  );
}
