import { type DarkCave, type Options as Chosen, PRESETS } from '@foolsgold/rules/dark-cave';
import type { VNode } from 'preact';
import type { OptionsProps } from '../../../shell/game-page.ts';
import { type Field, isSetTo, OptionForm, valuesOf } from '../../../shell/OptionForm.tsx';
import { t } from './page-words.ts';

const PRESET_NAMES = ['guide', 'rulebook'] as const;

export function Options({ options, onChange }: OptionsProps<DarkCave>): VNode {
  const isCustom = !PRESET_NAMES.some((name) => isSetTo(options, PRESETS[name]));
  const differences: Field<Chosen>[] = [
    {
      type: 'choice',
      key: 'lindworm',
      label: t('lindworm'),
      values: valuesOf(['turn', 'move'] as const, (each) => t(`lindworm.${each}`)),
    },
    {
      type: 'choice',
      key: 'vein',
      label: t('vein'),
      values: valuesOf(['choice', 'stop'] as const, (each) => t(`vein.${each}`)),
    },
    {
      type: 'choice',
      key: 'freshAxe',
      label: t('freshAxe'),
      values: valuesOf([true, false], (each) => t(`freshAxe.${each}`)),
    },
  ];
  const fields: Field<Chosen>[] = [
    {
      type: 'preset',
      label: t('preset'),
      values: PRESET_NAMES.map((name) => ({ value: PRESETS[name], label: t(`preset.${name}`) })),
    },
    { type: 'more', label: t('details', { custom: String(isCustom) }), fields: differences },
  ];
  return <OptionForm fields={fields} options={options} onChange={onChange} />;
}
