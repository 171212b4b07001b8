import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import './choice.css';

interface ChoiceProps<Value> {
  readonly label: string;
  readonly value: Value;
  readonly options: readonly { readonly value: Value; readonly label: string }[];
  /** `null` shows the choice to someone who may not change it. */
  readonly onChange: ((value: Value) => void) | null;
}

/** A row of radio buttons, for a few short options. */
export function Choice<Value>({ label, value, options, onChange }: ChoiceProps<Value>): VNode {
  const name = useId();
  return (
    <fieldset class="choice" disabled={!onChange}>
      <legend>{label}</legend>
      <div>
        {options.map((option) => (
          <label key={option.label}>
            <input
              type="radio"
              name={name}
              checked={option.value === value}
              onChange={() => onChange?.(option.value)}
            />
            <span>{option.label}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

interface SwitchProps {
  readonly label: string;
  readonly hint?: string;
  readonly on: boolean;
  readonly onChange: ((on: boolean) => void) | null;
}

export function Switch({ label, hint, on, onChange }: SwitchProps): VNode {
  return (
    <button
      type="button"
      class="switch"
      role="switch"
      aria-checked={on}
      disabled={!onChange}
      onClick={() => onChange?.(!on)}
    >
      <span>
        {label}
        {hint && <span class="hint">{hint}</span>}
      </span>
    </button>
  );
}
