import { missionOf, type Options as Chosen, PRESETS, type Reactor, SIDES } from '@foolsgold/rules/reactor';
import type { VNode } from 'preact';
import type { OptionsProps } from '../../../shell/game-page.ts';
import { type Field, isSetTo, OptionForm, valuesOf } from '../../../shell/OptionForm.tsx';
import { t as things } from '../words/thing-words.ts';
import { t } from './page-words.ts';

const VARIANTS = ['duel', 'solo', 'reversed', 'time-bomb', 'two-saboteurs'] as const;
const PRESET_NAMES = ['printed', 'deep-cover'] as const;

export function Options({ options, seats, onChange }: OptionsProps<Reactor>): VNode {
  const preset = PRESET_NAMES.find((name) => isSetTo<Chosen>(options, PRESETS[name]));
  const fields: Field<Chosen>[] = [
    {
      type: 'choice',
      key: 'variant',
      label: t('variant'),
      hint: t(`variant.${options.variant}.is`),
      values: [{ value: 'auto', label: t('variant.auto') }, ...valuesOf(VARIANTS, (each) => things(each))],
    },
    options.variant !== 'solo' && {
      type: 'choice',
      key: 'firstSeat',
      label: t('firstSeat'),
      values: [
        ...valuesOf(['choice', 'random'] as const, (each) => t(`firstSeat.${each}`)),
        ...valuesOf(SIDES, (each) => things(each)),
      ],
    },
    missionOf(options, seats) === 'solo' && {
      type: 'choice',
      key: 'soloGoal',
      label: t('soloGoal'),
      hint: t(`soloGoal.${options.soloGoal}.is`),
      values: valuesOf(['survive', 'uncaught'] as const, (each) => t(`soloGoal.${each}`)),
    },
    {
      type: 'choice',
      key: 'sensors',
      label: t('sensors'),
      hint: t(`sensors.${options.sensors}.is`),
      values: valuesOf(['motion', 'sweep'] as const, (each) => t(`sensors.${each}`)),
    },
    {
      type: 'preset',
      label: t('preset'),
      hint: t(`preset.${preset ?? 'own'}.is`),
      values: PRESET_NAMES.map((name) => ({ value: PRESETS[name], label: t(`preset.${name}`) })),
    },
    { type: 'choice', key: 'rounds', label: t('rounds'), values: valuesOf([8, 10, 12] as const) },
    { type: 'choice', key: 'scanRadius', label: t('scanRadius'), values: valuesOf([2, 5, 6] as const) },
    { type: 'choice', key: 'reactors', label: t('reactors'), values: valuesOf([3, 4] as const) },
    { type: 'choice', key: 'scanCost', label: t('scanCost'), values: valuesOf([3, 4] as const) },
    { type: 'choice', key: 'plantCost', label: t('plantCost'), values: valuesOf([2, 3] as const) },
  ];
  return <OptionForm fields={fields} options={options} onChange={onChange} />;
}
