import { type DarkCave, type Options as Chosen, PRESETS } from '@foolsgold/rules/dark-cave';
import type { VNode } from 'preact';
import { Choice } from '../../../shell/Choice.tsx';
import type { OptionsProps } from '../../../shell/game-page.ts';
import { t } from './page-words.ts';
import './options.css';

const PRESET_NAMES = ['guide', 'rulebook'] as const;
const OPTION_NAMES = ['lindworm', 'vein', 'freshAxe'] as const;

function valueLabel(name: keyof Chosen, value: Chosen[keyof Chosen]): string {
  const key = `${name}.${value}`;
  return t.has(key) ? t(key) : String(value);
}

export function Options({ options, onChange }: OptionsProps<DarkCave>): VNode {
  const preset = PRESET_NAMES.find((name) => OPTION_NAMES.every((option) => PRESETS[name][option] === options[option]));
  return (
    <div class="dc-options">
      <Choice<keyof typeof PRESETS | undefined>
        label={t('preset')}
        value={preset}
        options={PRESET_NAMES.map((value) => ({ value, label: t(`preset.${value}`) }))}
        onChange={onChange && ((name) => name && onChange(PRESETS[name]))}
      />
      <details>
        <summary>{t('details', { custom: String(preset === undefined) })}</summary>
        <div class="stack">
          {OPTION_NAMES.map((name) => (
            <Choice
              key={name}
              label={t(name)}
              value={options[name]}
              options={PRESET_NAMES.map((from) => ({
                value: PRESETS[from][name],
                label: valueLabel(name, PRESETS[from][name]),
              }))}
              onChange={onChange && ((value) => onChange({ ...options, [name]: value }))}
            />
          ))}
        </div>
      </details>
    </div>
  );
}
