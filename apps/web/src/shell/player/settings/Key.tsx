import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { describeError } from '../../failure.ts';
import { Icon, type IconName } from '../../Icon.tsx';
import { Confirm } from '../../table/Confirm.tsx';
import { showToast } from '../../toasts.ts';

interface KeyProps {
  readonly icon: IconName;
  readonly name: string;
  readonly mark?: string | false;
  readonly detail: string;
  /** The button that ends it, and what is asked before that. */
  readonly ending: { readonly action: string; readonly title: string; readonly text: string };
  readonly onEnd: () => Promise<void>;
}

/** A row for one way in to the player: a device, a passkey or the recovery link. */
export function Key({ icon, name, mark, detail, ending, onEnd }: KeyProps): VNode {
  const [asking, setAsking] = useState(false);
  const row = useRef<HTMLLIElement>(null);
  function end(): void {
    // The row takes the focused button with it.
    const section = row.current?.closest('section');
    onEnd().then(
      () => section?.focus({ preventScroll: true }),
      (error: unknown) => showToast(describeError(error)),
    );
  }
  return (
    <li ref={row} class="player-key">
      <Icon name={icon} />
      <div>
        <p>
          {name} {mark && <span class="player-mark">{mark}</span>}
        </p>
        <p class="hint">{detail}</p>
      </div>
      <button
        type="button"
        class="button quiet"
        aria-label={`${ending.action}: ${name}`}
        onClick={() => setAsking(true)}
      >
        {ending.action}
      </button>
      {asking && <Confirm {...ending} onConfirm={end} onClose={() => setAsking(false)} />}
    </li>
  );
}
