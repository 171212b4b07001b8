import type { Act } from '@foolsgold/protocol/admin';
import type { ComponentChildren, VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { describeError } from '../shell/failure.ts';
import { useAttempt } from '../shell/player/use-attempt.ts';
import { Problem } from '../shell/Problem.tsx';
import { Confirm } from '../shell/table/Confirm.tsx';
import { showToast } from '../shell/toasts.ts';
import { act } from './ask.ts';

interface FormProps {
  readonly action: string;
  readonly look?: 'primary' | 'danger' | '';
  /** It is handed what is in each field. What it throws is shown, and the fields keep their text. */
  readonly onSubmit: (field: (name: string) => string) => Promise<unknown>;
  readonly children: ComponentChildren;
}

export function Form({ action, look = 'primary', onSubmit, children }: FormProps): VNode {
  const { running, problem, run } = useAttempt();
  function submit(event: SubmitEvent & { readonly currentTarget: HTMLFormElement }): void {
    event.preventDefault();
    const form = event.currentTarget;
    const data = new FormData(form);
    run(() => onSubmit((name) => (data.get(name) as string | null) ?? '').then(() => form.reset()));
  }
  return (
    <form class="stack" onSubmit={submit}>
      {children}
      <Problem text={problem} />
      <button class={`button ${look}`} aria-disabled={running}>
        {action}
      </button>
    </form>
  );
}

interface FieldProps {
  readonly name: string;
  readonly label: string;
}

export function TextField({ label, ...input }: FieldProps & { maxLength: number; required?: boolean }): VNode {
  return (
    <label class="labelled">
      {label}
      <input class="field" dir="auto" autocomplete="off" {...input} />
    </label>
  );
}

export function NumberField({ label, ...input }: FieldProps & { defaultValue: number; max: number }): VNode {
  return (
    <label class="labelled">
      {label}
      <input class="field" type="number" inputMode="numeric" min={1} required {...input} />
    </label>
  );
}

interface ActButtonProps {
  readonly act: Act;
  readonly label: string;
  /** What it is done to, for a screen reader's list of buttons. */
  readonly about?: string;
  /** What is said before it is done, if it cannot be undone. */
  readonly warning?: string;
  readonly look?: string;
}

export function ActButton({ act: wanted, label, about, warning, look = 'button' }: ActButtonProps): VNode {
  const [asking, setAsking] = useState(false);
  const { running, run } = useAttempt();
  const button = useRef<HTMLButtonElement>(null);
  function perform(): void {
    // The act may take this button away, and the focus with it.
    const around = button.current?.closest<HTMLElement>('[tabindex="-1"]');
    run(() =>
      act(wanted).then(
        () => around?.focus({ preventScroll: true }),
        (error: unknown) => showToast(describeError(error)),
      ),
    );
  }
  return (
    <>
      <button
        ref={button}
        type="button"
        class={look}
        aria-label={about && `${label}: ${about}`}
        aria-disabled={running}
        onClick={() => (warning ? setAsking(true) : perform())}
      >
        {label}
      </button>
      {asking && warning && (
        <Confirm title={label} text={warning} onConfirm={perform} onClose={() => setAsking(false)} />
      )}
    </>
  );
}
