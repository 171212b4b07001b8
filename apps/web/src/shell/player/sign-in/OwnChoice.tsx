import type { OwnPlayer } from '@foolsgold/protocol';
import type { VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import { isolate } from '../../bidi.ts';
import type { OwnFate } from './signing-in.ts';
import { t } from './words.ts';

interface OwnChoiceProps {
  readonly own: OwnPlayer;
  /** Of the player to sign in as. */
  readonly name: string;
  readonly running: boolean;
  readonly onChoose: (fate: OwnFate) => void;
}

/** For a browser that has played as somebody else. Neither answer can be undone, so none is chosen beforehand. */
export function OwnChoice({ own, name, running, onChoose }: OwnChoiceProps): VNode {
  const [fate, setFate] = useState<OwnFate>();
  const group = useId();
  const values = { own: isolate(own.name), name: isolate(name), tables: own.tables, matches: own.matches };
  const costs = {
    merge: t(own.canReturn ? 'merge-why-keys' : 'merge-why', values),
    leave: t(own.canReturn ? 'leave-why' : 'leave-why-lost', values),
  };
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        if (fate) onChoose(fate);
      }}
    >
      <fieldset class="own-choice">
        <legend>{t('own', values)}</legend>
        {(['merge', 'leave'] as const).map((option) => (
          <label key={option}>
            <input type="radio" name={group} required checked={fate === option} onChange={() => setFate(option)} />
            <span>
              {t(option)} <span class="hint">{costs[option]}</span>
            </span>
          </label>
        ))}
      </fieldset>
      <button class="button primary" aria-disabled={running}>
        {t('sign-in-as', values)}
      </button>
    </form>
  );
}
