import type { VNode } from 'preact';
import { Icon } from '../../../shell/Icon.tsx';
import { t } from '../words/table-words.ts';
import type { TableInput } from './input.ts';
import './prompt-bar.css';

/** What to do now, and a little more. */
export type Prompt = readonly [line: string, detail?: string | undefined];

export interface PromptButton<Input> {
  /** Buttons of one name are one element, which keeps the focus. */
  readonly name: string;
  readonly label: string;
  readonly input: Input;
  /** Shown in place of the label where there is little room. */
  readonly sign?: VNode | undefined;
  readonly confirms?: boolean;
}

const ICONS = { cancel: 'close', turn: 'rotate', discard: 'discard' } as const;

export function commonButton(name: keyof typeof ICONS, small = true): PromptButton<TableInput> {
  return {
    name,
    label: t(`button.${name}`),
    input: { type: name },
    sign: small ? <Icon name={ICONS[name]} /> : undefined,
  };
}

interface PromptBarProps<Input> {
  /** What is asked of the viewer, if anything is. */
  readonly step: string | undefined;
  readonly prompt: Prompt;
  /** Why the last tap did nothing. */
  readonly reason: string | undefined;
  /** Of whoever is waited for instead. */
  readonly portrait: VNode | false;
  readonly buttons: readonly PromptButton<Input>[];
  readonly sending: boolean;
  readonly act: (input: Input) => void;
}

/** What to do now, in one line, and the buttons that do it. */
export function PromptBar<Input>(props: PromptBarProps<Input>): VNode {
  const { step, prompt, reason, portrait, buttons, sending, act } = props;
  const [line, detail] = prompt;
  const text = (
    <>
      <strong>{line}</strong>
      {reason ? <span class="problem">{reason}</span> : <span>{detail}</span>}
    </>
  );
  return (
    <div class="tn-prompt" data-step={step}>
      {!step && portrait}
      {/* The shell's live region tells of what others do. */}
      <p class="tn-prompt-text">
        <span role="status">{step && text}</span>
        {!step && text}
      </p>
      <div class="tn-buttons">
        {buttons.map(({ name, label, sign, input, confirms }) => (
          <button
            key={name}
            type="button"
            class={confirms ? 'button primary' : 'button'}
            data-button={name}
            data-confirms={confirms || undefined}
            aria-label={sign && label}
            title={sign && label}
            aria-disabled={sending}
            onClick={() => act(input)}
          >
            {sign}
            <span class={sign && 'tn-roomy'}>{label}</span>
          </button>
        ))}
      </div>
    </div>
  );
}
