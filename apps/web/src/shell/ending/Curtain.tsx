import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import type { Showing } from '../frame/sentences.ts';
import { t } from './words.ts';
import './ending.css';

interface CurtainProps extends Showing {
  /** Comes before the reveal, which it casts doubt on. */
  readonly warning?: ComponentChildren;
  /** The player has watched this reveal before, and is spared the suspense. */
  readonly seen?: boolean;
  readonly actions: ComponentChildren;
  readonly children?: ComponentChildren;
}

/** Covers the board with the game's reveal. A tap or a scroll skips to its end. It is no dialog, as the table goes on talking around it. */
export function Curtain({ page, scene, warning, seen, actions, children }: CurtainProps): VNode {
  const body = useRef<HTMLDivElement>(null);
  function skip(): void {
    for (const animation of body.current?.getAnimations({ subtree: true }) ?? []) animation.finish();
  }
  useLayoutEffect(() => {
    if (seen) skip();
  }, []);
  useEffect(() => {
    // Whoever is in the middle of a chat line keeps the focus.
    if (!(document.activeElement instanceof HTMLInputElement)) body.current?.focus();
  }, []);
  return (
    <section class="scroller ending rock" aria-label={t('result')}>
      <div ref={body} class="scroller-body" tabIndex={0} onClick={skip} onScroll={skip}>
        <div class="ending-parts">
          {warning}
          <div class="ending-reveal">
            <page.Reveal scene={scene} />
          </div>
          {children && <div class="ending-rest">{children}</div>}
        </div>
      </div>
      <div class="scroller-actions">{actions}</div>
    </section>
  );
}
