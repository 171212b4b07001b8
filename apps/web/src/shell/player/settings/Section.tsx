import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';
import { Icon, type IconName } from '../../Icon.tsx';

interface SectionProps {
  readonly icon: IconName;
  readonly title: string;
  /** One or two sentences on what this is for. */
  readonly about: string;
  readonly children: ComponentChildren;
}

/** One panel of the player's settings. */
export function Section({ icon, title, about, children }: SectionProps): VNode {
  const titleId = useId();
  return (
    <section class="panel player-section" aria-labelledby={titleId} tabIndex={-1}>
      <div>
        <h2 id={titleId} class="row">
          <Icon name={icon} />
          {title}
        </h2>
        <p class="hint">{about}</p>
      </div>
      {children}
    </section>
  );
}
