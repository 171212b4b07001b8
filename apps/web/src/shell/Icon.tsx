import type { VNode } from 'preact';
import { Strokes } from './FirstIcon.tsx';
import { ICONS, type IconName } from './icons.ts';

export type { IconName };

export function Icon({ name }: { readonly name: IconName }): VNode {
  return <Strokes path={ICONS[name]} />;
}

interface IconButtonProps {
  readonly icon: IconName;
  readonly label: string;
  readonly onClick: () => void;
  readonly pressed?: boolean;
  readonly disabled?: boolean;
  /** A count in the corner, or a dot if it is empty. The label has to say it too. */
  readonly badge?: string | undefined;
}

export function IconButton({ icon, label, onClick, pressed, disabled, badge }: IconButtonProps): VNode {
  return (
    <button
      type="button"
      class="icon-button"
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      disabled={disabled}
      data-badge={badge}
      onClick={onClick}
    >
      <Icon name={icon} />
    </button>
  );
}
