import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Showing } from '../frame/sentences.ts';
import { fitEnding } from './fitting.ts';
import { t } from './words.ts';
import './ending.css';

interface CurtainProps extends Showing {
  /** Comes before the reveal, which it casts doubt on. */
  readonly warning?: ComponentChildren;
  /** The player has watched this reveal before, and is spared the suspense. */
  readonly seen?: boolean;
  readonly big?: boolean;
  readonly actions: ComponentChildren;
  /** Shown once the reveal has played, as it would give the result away. */
  readonly children?: ComponentChildren;
}

/** Covers the board with the game's reveal, which a tap or a scroll skips. It is no dialog: the table talks on. */
export function Curtain({ page, scene, warning, seen, big, actions, children }: CurtainProps): VNode {
  const body = useRef<HTMLDivElement>(null);
  const [played, setPlayed] = useState(false);
  const animations = (): Animation[] => body.current?.getAnimations({ subtree: true }) ?? [];
  function skip(): void {
    if (!played) for (const animation of animations()) animation.finish();
  }

  useLayoutEffect(() => {
    if (seen) skip();
    void Promise.allSettled(animations().map(({ finished }) => finished)).then(() => setPlayed(true));
  }, []);
  useEffect(() => {
    // Whoever is in the middle of a chat line keeps the focus.
    if (!(document.activeElement instanceof HTMLInputElement)) body.current?.focus();
  }, []);
  useLayoutEffect(() => {
    const element = body.current;
    if (!big || !element) return undefined;
    const refit = (): void => fitEnding(element);
    const watcher = new ResizeObserver(refit);
    // Watching begins with a report, so the ending is also fitted after each change to what it says.
    watcher.observe(element, { box: 'border-box' });
    document.fonts.addEventListener('loadingdone', refit);
    return () => {
      watcher.disconnect();
      document.fonts.removeEventListener('loadingdone', refit);
    };
  });

  return (
    <section class="scroller ending rock" aria-label={t('result')}>
      <div ref={body} class="scroller-body" tabIndex={0} onClick={skip} onScroll={skip}>
        <div class="ending-parts">
          {warning}
          <div class="ending-reveal">
            <page.Reveal scene={scene} />
          </div>
          {children && <div class={played ? 'ending-rest' : 'ending-rest held'}>{children}</div>}
        </div>
      </div>
      <div class="scroller-actions">{actions}</div>
    </section>
  );
}
