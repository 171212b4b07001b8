import { type Balance, type Options as Chosen, PRESETS, type Reactor, SIDES } from '@foolsgold/rules/reactor';
import type { VNode } from 'preact';
import { Choice } from '../../../shell/Choice.tsx';
import type { OptionsProps } from '../../../shell/game-page.ts';
import { t as things } from '../words/thing-words.ts';
import { t } from './page-words.ts';

const VARIANTS = ['duel', 'solo', 'reversed', 'time-bomb', 'two-saboteurs'] as const;
const PRESET_NAMES = ['printed', 'deep-cover'] as const;
const FIGURES: { readonly [Key in keyof Balance]: readonly Balance[Key][] } = {
  rounds: [8, 10, 12],
  scanRadius: [2, 5, 6],
  reactors: [3, 4],
  scanCost: [3, 4],
  plantCost: [2, 3],
};
const FIGURE_NAMES = Object.keys(FIGURES) as (keyof Balance)[];

export function Options({ options, onChange }: OptionsProps<Reactor>): VNode {
  const setter = <Key extends keyof Chosen>(key: Key): ((value: Chosen[Key]) => void) | null =>
    onChange && ((value) => onChange({ ...options, [key]: value }));
  const preset = PRESET_NAMES.find((name) => FIGURE_NAMES.every((key) => PRESETS[name][key] === options[key]));
  return (
    <div class="stack">
      <Choice<Chosen['variant']>
        label={t('variant')}
        value={options.variant}
        options={[
          { value: 'auto', label: t('variant.auto') },
          ...VARIANTS.map((value) => ({ value, label: things(value) })),
        ]}
        onChange={setter('variant')}
      />
      <p class="hint">{t(`variant.${options.variant}.is`)}</p>
      {options.variant !== 'solo' && (
        <Choice<Chosen['firstSeat']>
          label={t('firstSeat')}
          value={options.firstSeat}
          options={[
            ...(['choice', 'random'] as const).map((value) => ({ value, label: t(`firstSeat.${value}`) })),
            ...SIDES.map((value) => ({ value, label: things(value) })),
          ]}
          onChange={setter('firstSeat')}
        />
      )}
      <Choice<typeof preset>
        label={t('preset')}
        value={preset}
        options={PRESET_NAMES.map((value) => ({ value, label: t(`preset.${value}`) }))}
        onChange={onChange && ((name) => onChange({ ...options, ...(name && PRESETS[name]) }))}
      />
      <p class="hint">{t(`preset.${preset ?? 'own'}.is`)}</p>
      {FIGURE_NAMES.map((key) => (
        <Choice
          key={key}
          label={t(key)}
          value={options[key]}
          options={FIGURES[key].map((value) => ({ value, label: String(value) }))}
          onChange={setter(key)}
        />
      ))}
    </div>
  );
}
