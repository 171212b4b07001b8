import type { ReadonlySignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Tip } from './explaining.ts';
import { centreOf, clamp } from './geometry.ts';
import './tip-bubble.css';

const GAP = 8;

/** Shows a tip beside what it is about, inside its positioned parent. */
export function TipBubble({ tip: { value: tip } }: { readonly tip: ReadonlySignal<Tip | undefined> }): VNode | null {
  const bubble = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const element = bubble.current;
    const room = element?.offsetParent?.getBoundingClientRect();
    if (!element || !room || !tip) return;
    const { offsetWidth: width, offsetHeight: height } = element;
    const above = tip.anchor.y - room.y - height - GAP;
    const top = above >= GAP ? above : tip.anchor.y - room.y + tip.anchor.height + GAP;
    const left = centreOf(tip.anchor).x - room.x - width / 2;
    element.style.left = `${clamp(left, GAP, room.width - width - GAP)}px`;
    element.style.top = `${clamp(top, GAP, room.height - height - GAP)}px`;
  }, [tip]);

  if (!tip) return null;
  return (
    <div class="tip-bubble" role="tooltip" ref={bubble}>
      <strong>{tip.title}</strong>
      {tip.lines.map((line) => (
        <p key={line}>{line}</p>
      ))}
    </div>
  );
}
