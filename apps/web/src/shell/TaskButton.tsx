import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { describeError } from './failure.ts';
import { showToast } from './toasts.ts';

interface TaskButtonProps {
  readonly class: string;
  readonly task: () => Promise<unknown>;
  readonly children: ComponentChildren;
}

/** Asks something of the server. A second tap does nothing until the first is answered, and a failure is shown. */
export function TaskButton({ class: look, task, children }: TaskButtonProps): VNode {
  const [running, setRunning] = useState(false);
  function run(): void {
    if (running) return;
    setRunning(true);
    task()
      .catch((error: unknown) => showToast(describeError(error)))
      .finally(() => setRunning(false));
  }
  return (
    <button type="button" class={look} aria-disabled={running} onClick={run}>
      {children}
    </button>
  );
}
