import type { VNode } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { describeError, describeOwnFailure } from './failure.ts';
import { t } from './page-words.ts';
import { playerName } from './preferences.ts';
import { Problem } from './Problem.tsx';

interface NameFormProps {
  readonly action: string;
  readonly initial?: string;
  /** What it throws is shown under the field. The name is remembered once it has been accepted. */
  readonly onName: (name: string) => Promise<void>;
}

export function NameForm({ action, initial = playerName.peek(), onName }: NameFormProps): VNode {
  const [name, setName] = useState(initial);
  const [problem, setProblem] = useState('');
  const sending = useRef(false);
  const field = useRef<HTMLInputElement>(null);
  const problemId = useId();
  useLayoutEffect(() => {
    if (initial === '') field.current?.focus();
  }, []);

  async function submit(trimmed: string): Promise<void> {
    if (trimmed === '') return setProblem(describeOwnFailure('name-missing', 'Type a name.'));
    if (sending.current) return;
    sending.current = true;
    try {
      await onName(trimmed);
      playerName.value = trimmed;
    } catch (error) {
      setProblem(describeError(error));
    }
    sending.current = false;
  }

  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        void submit(name.trim());
      }}
    >
      <label class="labelled">
        {t('your-name')}
        <input
          ref={field}
          class="field"
          dir="auto"
          value={name}
          autofocus={initial === ''}
          autocomplete="nickname"
          autocapitalize="words"
          enterkeyhint="go"
          spellcheck={false}
          aria-invalid={problem !== ''}
          aria-describedby={problemId}
          onInput={(event) => {
            setName(event.currentTarget.value);
            setProblem('');
          }}
        />
      </label>
      <Problem id={problemId} text={problem} />
      <button class="button primary">{action}</button>
    </form>
  );
}
