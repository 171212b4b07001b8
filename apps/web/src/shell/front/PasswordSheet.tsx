import type { VNode } from 'preact';
import { useId, useRef, useState } from 'preact/hooks';
import { describeError } from '../failure.ts';
import { Problem } from '../Problem.tsx';
import { Sheet } from '../Sheet.tsx';
import { passwordWanted } from './opening.ts';
import { t } from './later-words.ts';

/** Asks for the password of a server that wants one from hosts. The browser may remember it; the page does not. */
export function PasswordSheet({ open }: { readonly open: (password: string) => Promise<void> }): VNode {
  const [problem, setProblem] = useState('');
  const sending = useRef(false);
  const field = useRef<HTMLInputElement>(null);
  const problemId = useId();

  function submit(event: Event): void {
    event.preventDefault();
    if (sending.current) return;
    sending.current = true;
    open(field.current?.value ?? '')
      .catch((error: unknown) => {
        setProblem(describeError(error));
        field.current?.select();
      })
      .finally(() => (sending.current = false));
  }

  return (
    <Sheet title={t('password-title')} onClose={() => (passwordWanted.value = undefined)}>
      <form class="stack" onSubmit={submit}>
        <p class="hint">{t('password-why')}</p>
        <label class="labelled">
          {t('password')}
          <input
            ref={field}
            class="field"
            type="password"
            autofocus
            autocomplete="current-password"
            enterkeyhint="go"
            aria-invalid={problem !== ''}
            aria-describedby={problemId}
            onInput={() => setProblem('')}
          />
        </label>
        <Problem id={problemId} text={problem} />
        <button class="button primary">{t('password-go')}</button>
      </form>
    </Sheet>
  );
}
