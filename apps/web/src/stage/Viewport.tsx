import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useChore } from '../shell/use-chore.ts';
import type { Point } from './geometry.ts';
import type { Stage } from './stage.ts';
import './viewport.css';

interface ViewportProps {
  /** Opened with the component, and closed for good with it. */
  readonly stage: Stage;
  readonly label: string;
  /** A tap on the picture itself, in world units. */
  readonly onTap: (point: Point) => void;
  /** Laid over the picture. They place themselves by `stage.camera.lens`. */
  readonly children: ComponentChildren;
}

export function Viewport({ stage, label, onTap, children }: ViewportProps): VNode {
  const frame = useRef<HTMLElement>(null);
  const paper = useRef<HTMLDivElement>(null);

  // The stage needs its size. To ask for that now would add the whole board's layout to the task that has built it.
  useChore(() => {
    if (frame.current && paper.current) stage.open(frame.current, paper.current);
  });
  useLayoutEffect(() => () => stage.close(), []);
  // The board may take a shot in this very render, which must not be for the size before.
  useLayoutEffect(() => stage.measure());

  return (
    <section class="viewport" ref={frame} aria-label={label}>
      <div
        class="viewport-paper"
        ref={paper}
        aria-hidden="true"
        onClick={({ clientX: x, clientY: y }) => onTap(stage.fromWindow({ x, y }))}
      />
      {stage.isSet.value && children}
    </section>
  );
}
