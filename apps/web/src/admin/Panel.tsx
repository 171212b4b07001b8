import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';

interface PanelProps {
  readonly title: string;
  readonly about?: string;
  readonly children: ComponentChildren;
}

export function Panel({ title, about, children }: PanelProps): VNode {
  const titleId = useId();
  return (
    <section class="panel stack" aria-labelledby={titleId} tabIndex={-1}>
      <div>
        <h2 id={titleId}>{title}</h2>
        {about && <p class="hint">{about}</p>}
      </div>
      {children}
    </section>
  );
}

/** A word or two about a player, a table or a process. */
export function Mark({
  tone,
  children,
}: {
  readonly tone?: 'good' | 'bad' | 'gold';
  readonly children: string;
}): VNode {
  return (
    <span class="admin-mark" data-tone={tone}>
      {children}
    </span>
  );
}
