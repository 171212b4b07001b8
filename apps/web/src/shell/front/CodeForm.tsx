import { LIMITS, lookUpTable, parseCode } from '@foolsgold/protocol/api';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { findRoute, LONGEST_LINK } from '../address.ts';
import { describeError } from '../failure.ts';
import { Problem } from '../Problem.tsx';
import { go, serverUrl } from '../route.ts';
import { t } from './words.ts';

export function CodeForm(): VNode {
  const [text, setText] = useState('');
  const [problem, setProblem] = useState('');

  async function join(): Promise<void> {
    // An installed page has no address bar, so this field is the way in for every link of ours.
    const linked = findRoute(text);
    if (linked.at !== 'table' && linked.at !== 'front' && linked.at !== 'nowhere') return go(linked);
    const code = linked.at === 'table' ? linked.code : parseCode(text);
    if (!code) return setProblem(t('bad-code', { length: LIMITS.code }));
    try {
      // Asked here, so that a mistyped code can be mended where it was typed.
      await lookUpTable(serverUrl(), code);
      go(linked.at === 'table' ? linked : { at: 'table', code });
    } catch (error) {
      setProblem(describeError(error));
    }
  }

  return (
    <form
      class="code-form"
      onSubmit={(event) => {
        event.preventDefault();
        void join();
      }}
    >
      <input
        class="field"
        value={text}
        placeholder={t('code')}
        aria-label={t('code')}
        aria-invalid={problem !== ''}
        aria-describedby="code-problem"
        maxLength={LONGEST_LINK}
        autocomplete="off"
        autocapitalize="characters"
        enterkeyhint="go"
        spellcheck={false}
        onInput={(event) => {
          setText(event.currentTarget.value);
          setProblem('');
        }}
      />
      <button class="button">{t('join')}</button>
      <Problem id="code-problem" text={problem} />
    </form>
  );
}
