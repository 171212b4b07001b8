import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { roomy } from '../../frame/layout.ts';
import { IconButton } from '../../Icon.tsx';
import { showMove } from './clips.ts';
import type { ReviewProps } from './context.ts';
import type { Clip } from './remote.ts';
import { comparisonOf } from './sentences.ts';
import { t } from './words.ts';

export function Strip({ clip: { topic }, ...props }: ReviewProps & { readonly clip: Clip }): VNode {
  const { review, remote } = props;
  const root = useRef<HTMLDivElement>(null);
  // The button that led here is hidden with the panel.
  useEffect(() => {
    if (!roomy.peek()) root.current?.focus();
  }, []);
  const comparison = topic.type === 'moment' ? undefined : { ...comparisonOf(review, topic.move) };
  const text = topic.type === 'moment' ? topic.text : t(`${topic.type}.is`, comparison);
  // The other sentence takes up its room unseen, so that the switch and the board stay where they are.
  const other = comparison && t(topic.type === 'made' ? 'better.is' : 'made.is', comparison);
  return (
    <div ref={root} class="strip review-strip" tabIndex={-1}>
      <div class="review-strip-text" data-other={other}>
        <p aria-live="polite">{text}</p>
      </div>
      {topic.type !== 'moment' && (
        <div class="review-switch">
          {(['made', 'better'] as const).map((type) => (
            <button
              key={type}
              type="button"
              aria-pressed={type === topic.type}
              onClick={() => showMove(props, topic.move, type)}
            >
              {t(type)}
            </button>
          ))}
        </div>
      )}
      {!roomy.value && <IconButton icon="undo" label={t('back')} onClick={() => remote.showPanel(true)} />}
    </div>
  );
}
