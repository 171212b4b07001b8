import type { VNode } from 'preact';
import { Choice, Switch } from './Choice.tsx';
import './option-form.css';

interface Labelled {
  readonly label: string;
  readonly hint?: string | undefined;
}

/** The control for one option. */
type Control<Key, Value> = Labelled & { readonly key: Key } & (
    | { readonly type: 'choice'; readonly values: readonly { readonly value: Value; readonly label: string }[] }
    | { readonly type: 'switch' }
    | { readonly type: 'number'; readonly least?: number | undefined; readonly most?: number | undefined }
  );

type Line<Options> =
  | { [Key in keyof Options]-?: Control<Key, Options[Key]> }[keyof Options]
  /** Sets several options at once. */
  | (Labelled & {
      readonly type: 'preset';
      readonly values: readonly { readonly value: Partial<Options>; readonly label: string }[];
    })
  /** Folded away under its label. */
  | (Labelled & { readonly type: 'more'; readonly fields: readonly Field<Options>[] })
  | { readonly type: 'note'; readonly label?: string; readonly hint?: string };

/** One line of a form. `false` is a line that does not apply to the options as they stand. */
export type Field<Options> = Line<Options> | false;

export function valuesOf<Value>(
  values: readonly Value[],
  labelOf: (value: Value) => string = String,
): { value: Value; label: string }[] {
  return values.map((value) => ({ value, label: labelOf(value) }));
}

/** Whether the options are as a preset would set them. */
export function isSetTo<Options>(options: Options, preset: Partial<Options>): boolean {
  return (Object.keys(preset) as (keyof Options)[]).every((key) => preset[key] === options[key]);
}

interface FormProps<Options> {
  readonly fields: readonly Field<Options>[];
  readonly options: Options;
  /** `null` shows the form to someone who may not change it. */
  readonly onChange: ((options: Options) => void) | null;
}

function FormLine<Options>({
  field,
  options,
  onChange,
}: Omit<FormProps<Options>, 'fields'> & { readonly field: Line<Options> }): VNode | null {
  const change = onChange && ((part: object | undefined) => onChange({ ...options, ...part }));
  if (field.type === 'note') return field.label === undefined ? null : <p>{field.label}</p>;
  if (field.type === 'more') {
    return (
      <details>
        <summary>{field.label}</summary>
        <OptionForm fields={field.fields} options={options} onChange={onChange} />
      </details>
    );
  }
  if (field.type === 'preset') {
    const chosen = field.values.find(({ value }) => isSetTo(options, value));
    return <Choice label={field.label} value={chosen?.value} options={field.values} onChange={change} />;
  }
  const { key, label, hint } = field;
  const value: unknown = options[key];
  const set = change && ((next: unknown) => change({ [key]: next }));
  if (field.type === 'choice') return <Choice label={label} value={value} options={field.values} onChange={set} />;
  if (field.type === 'switch')
    return <Switch label={label} {...(hint && { hint })} on={value === true} onChange={set} />;
  return (
    <label class="stack">
      {label}
      <input
        class="field"
        type="number"
        min={field.least}
        max={field.most}
        value={Number(value)}
        disabled={!set}
        onChange={(event) => set?.(event.currentTarget.valueAsNumber)}
      />
    </label>
  );
}

/** The options of any game, from a list of its fields. */
export function OptionForm<Options>({ fields, ...form }: FormProps<Options>): VNode {
  return (
    <div class="option-form stack">
      {fields.map(
        (field) =>
          field && (
            <>
              <FormLine field={field} {...form} />
              {field.type !== 'switch' && field.hint && <p class="hint">{field.hint}</p>}
            </>
          ),
      )}
    </div>
  );
}
