import type { VNode } from 'preact';
import { Icon } from '../../../shell/Icon.tsx';
import { type Command, Commands, type CommandsProps } from '../../tabletop/choosing/Commands.tsx';
import { t } from '../words/table-words.ts';
import type { TableInput } from './input.ts';
import './prompt-bar.css';

/** What to do now, and a little more. */
export type Prompt = readonly [line: string, detail?: string | undefined];

const ICONS = { turn: 'rotate', discard: 'discard' } as const;

export function commonButton(name: keyof typeof ICONS, small = true): Command<TableInput> {
  return {
    name,
    label: t(`button.${name}`),
    input: { type: name },
    sign: small ? <Icon name={ICONS[name]} /> : undefined,
  };
}

interface PromptBarProps<Input> extends Omit<CommandsProps<Input>, 'class'> {
  /** What is asked of the viewer, if anything is. */
  readonly step: string | undefined;
  readonly prompt: Prompt;
  /** Why the last tap did nothing. */
  readonly reason: string | undefined;
  /** Of whoever is waited for instead. */
  readonly portrait: VNode | false;
}

/** What to do now, in one line, and the buttons that do it. */
export function PromptBar<Input extends { readonly type: string }>(props: PromptBarProps<Input>): VNode {
  const { step, prompt, reason, portrait, ...buttons } = props;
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
      <Commands class="tn-buttons" {...buttons} />
    </div>
  );
}
