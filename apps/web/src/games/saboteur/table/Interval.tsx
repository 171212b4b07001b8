import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { IconButton } from '../../../shell/Icon.tsx';
import { t } from '../pages/page-words.ts';
import { RoundSummary } from '../pages/RoundSummary.tsx';
import type { BoardPartProps } from './context.ts';
import type { Summary } from './use-summary.ts';

/** Covers the board with a round's summary. It is not a modal dialog, so the chat stays usable. */
export function Interval({
  context: { scene, shown, picker },
  round,
  summary,
}: BoardPartProps & { readonly round: number; readonly summary: Summary }): VNode {
  const body = useRef<HTMLDivElement>(null);
  const rounds = shown.results.length;
  useLayoutEffect(() => {
    // Whoever is in the middle of a chat line keeps the focus.
    if (!(document.activeElement instanceof HTMLInputElement)) body.current?.focus();
  }, []);
  const onKeyDown = (event: KeyboardEvent): void => {
    event.stopPropagation();
    if (event.key !== 'Escape' && !(event.key === 'Enter' && event.target === body.current && !event.repeat)) return;
    event.preventDefault();
    summary.close();
  };
  return (
    <section class="sb-interval rock" aria-label={t('summary', { round })} onKeyDown={onKeyDown}>
      <div class="sb-interval-body" ref={body} tabIndex={0}>
        <RoundSummary key={round} scene={scene} round={round} />
      </div>
      <div class="sb-interval-actions">
        {rounds > 1 && (
          <IconButton
            icon={round > 1 ? 'left' : 'right'}
            label={t('summary', { round: round > 1 ? round - 1 : rounds })}
            onClick={() => summary.open(round > 1 ? round - 1 : rounds)}
          />
        )}
        <button type="button" class="button primary" onClick={summary.close}>
          {t(picker.offer ? 'summary.your-turn' : 'summary.close', { round: shown.round })}
        </button>
      </div>
    </section>
  );
}
