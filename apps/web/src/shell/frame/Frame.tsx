import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { roomy } from './layout.ts';
import './frame.css';

interface FrameProps {
  /** What a screen reader calls this screen. */
  readonly title: string;
  readonly kind?: string;
  /** Slim: along the top, or down the left of a phone on its side. */
  readonly bar: ComponentChildren;
  /** Rows above and below the content, which take their room from it. */
  readonly above?: ComponentChildren;
  readonly below?: ComponentChildren;
  /** Shown only where there is room. */
  readonly side?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** The layout of every screen that fills the window: lobby, match, replay and tutorial. */
export function Frame({ title, kind = '', bar, above, below, side, children }: FrameProps): VNode {
  const heading = useRef<HTMLHeadingElement>(null);
  // The control that led here has gone with its screen, and a screen reader would be left nowhere.
  useEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus();
  }, []);
  return (
    <div class={`frame ${kind}`}>
      <header class="frame-bar">
        <h1 ref={heading} class="visually-hidden" tabIndex={-1}>
          {title}
        </h1>
        {bar}
      </header>
      <main class="frame-main">
        <div class="frame-above">{above}</div>
        <div class="frame-content">{children}</div>
        <div class="frame-below">{below}</div>
      </main>
      {roomy.value && side && <aside class="frame-side">{side}</aside>}
    </div>
  );
}
