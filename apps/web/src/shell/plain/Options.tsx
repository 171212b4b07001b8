import type { Game } from '@foolsgold/rules';
import type { TableKit } from '@foolsgold/rules/mod';
import { formOf } from '@foolsgold/rules/mod-host';
import type { VNode } from 'preact';
import type { OptionsProps } from '../game-page.ts';
import { type Field, OptionForm, valuesOf } from '../OptionForm.tsx';
import { wordOf } from './labels.ts';
import { labelOf } from './telling.ts';

type Chosen = Record<string, unknown>;

interface Props extends OptionsProps {
  readonly rules: Game;
  readonly table: TableKit | undefined;
}

/** A wider range of numbers is typed. */
const MOST_CHOICES = 8;

/** A form made from the game's schema: a switch, a choice or a number for each option that is one. */
export function Options({ rules, table, options, onChange }: Props): VNode {
  const whole = formOf(rules.options);
  const fields = Object.entries(whole.type === 'object' ? whole.shape : {}).map(([key, schema]): Field<Chosen> => {
    const form = formOf(schema);
    const label = wordOf(table, key) ?? (schema as { description?: string }).description ?? labelOf(key);
    const choice = (values: readonly unknown[]): Field<Chosen> => ({
      type: 'choice',
      key,
      label,
      values: valuesOf(values, (value) => wordOf(table, String(value)) ?? labelOf(String(value))),
    });
    if (form.type === 'boolean') return { type: 'switch', key, label };
    if (form.type === 'choice') return choice(form.values);
    if (form.type !== 'number') return false;
    const { least = -Infinity, most = Infinity, isWhole } = form;
    if (isWhole && most - least < MOST_CHOICES)
      return choice(Array.from({ length: most - least + 1 }, (_, step) => least + step));
    return { type: 'number', key, label, least: form.least, most: form.most };
  });
  return <OptionForm fields={fields} options={options as Chosen} onChange={onChange} />;
}
