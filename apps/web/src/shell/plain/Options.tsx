import type { Game } from '@foolsgold/rules';
import { formOf } from '@foolsgold/rules/mod-host';
import type { VNode } from 'preact';
import { Choice, Switch } from '../Choice.tsx';
import type { OptionsProps } from '../game-page.ts';
import { labelOf } from './telling.ts';

/** A wider range of numbers is typed. */
const MOST_CHOICES = 8;

/** A form made from the game's schema: a switch, a choice or a number for each option that is one. */
export function Options({ rules, options, onChange }: OptionsProps & { readonly rules: Game }): VNode {
  const whole = formOf(rules.options);
  const chosen = options as Record<string, unknown>;
  const fields = Object.entries(whole.type === 'object' ? whole.shape : {}).map(([key, schema]) => {
    const form = formOf(schema);
    const label = (schema as { description?: string }).description ?? labelOf(key);
    const set = onChange && ((value: unknown) => onChange({ ...chosen, [key]: value }));
    const choice = (values: readonly unknown[]): VNode => (
      <Choice
        key={key}
        label={label}
        value={chosen[key]}
        options={values.map((value) => ({ value, label: labelOf(String(value)) }))}
        onChange={set}
      />
    );
    if (form.type === 'boolean') return <Switch key={key} label={label} on={chosen[key] === true} onChange={set} />;
    if (form.type === 'choice') return choice(form.values);
    if (form.type !== 'number') return null;
    const { least = -Infinity, most = Infinity, isWhole } = form;
    if (isWhole && most - least < MOST_CHOICES)
      return choice(Array.from({ length: most - least + 1 }, (_, step) => least + step));
    return (
      <label key={key} class="stack">
        {label}
        <input
          class="field"
          type="number"
          min={form.least}
          max={form.most}
          value={chosen[key] as number}
          disabled={!set}
          onChange={(event) => set?.(event.currentTarget.valueAsNumber)}
        />
      </label>
    );
  });
  return <>{fields}</>;
}
