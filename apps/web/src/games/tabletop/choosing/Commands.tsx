import type { ComponentChildren, VNode } from 'preact';
import { Icon } from '../../../shell/Icon.tsx';
import { t } from '../words.ts';
import type { CommonInput } from './choice.ts';
import { keyOf } from './keys.ts';
import './commands.css';

export interface Command<Input> {
  /** Commands of one name are one button, which keeps the focus. */
  readonly name: string;
  readonly label: string;
  /** Missing while something has yet to be chosen. */
  readonly input: Input | undefined;
  /** Shown in place of the label where there is little room. */
  readonly sign?: ComponentChildren;
  /** Whether it sends a move: the one that is previewed, or one that needs no preview. */
  readonly sends?: 'preview' | 'at-once';
  readonly tone?: 'primary' | 'danger' | undefined;
}

/** The command that sends what is previewed. */
export function confirming(label: string, name = 'confirm'): Command<CommonInput> {
  return { name, label, input: { type: 'confirm' }, sends: 'preview', tone: 'primary' };
}

export interface CommandsProps<Input> {
  readonly class: string;
  readonly picker: {
    readonly sending: boolean;
    readonly fresh: boolean;
    readonly act: (input: Input | CommonInput) => void;
  };
  /** The main one last. */
  readonly commands: readonly Command<Input | CommonInput>[];
  /** Something is picked that can be put back, although there is nothing to confirm yet. */
  readonly hasPicked?: boolean;
}

/** The buttons of a decision. Beside any confirmation it puts Cancel. */
export function Commands<Input extends { readonly type: string }>({
  class: name,
  picker,
  commands,
  hasPicked = false,
}: CommandsProps<Input>): VNode {
  const cancel: Command<CommonInput> = {
    name: 'cancel',
    label: t('cancel'),
    input: { type: 'cancel' },
    sign: <Icon name="close" />,
  };
  const cancels = hasPicked || commands.some(({ sends, input }) => sends === 'preview' && input);
  const button = ({ name: command, label, input, sign, sends, tone }: Command<Input | CommonInput>): VNode => (
    <button
      key={command}
      type="button"
      class={tone ? `button ${tone}` : 'button'}
      data-command={command}
      data-confirms={(sends === 'preview' && input !== undefined) || undefined}
      aria-label={sign ? label : undefined}
      title={sign ? label : undefined}
      aria-keyshortcuts={keyOf(input?.type ?? '')}
      aria-disabled={picker.sending || (sends === 'at-once' && picker.fresh)}
      disabled={!input}
      onClick={() => input && picker.act(input)}
    >
      {sign}
      <span class={sign ? 'tt-spelt-out' : undefined}>{label}</span>
    </button>
  );
  return <div class={`tt-commands ${name}`}>{[...(cancels ? [cancel] : []), ...commands].map(button)}</div>;
}
