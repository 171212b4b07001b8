import type { Options as Chosen, Saboteur } from '@foolsgold/rules/saboteur';
import type { VNode } from 'preact';
import type { OptionsProps } from '../../../shell/game-page.ts';
import { type Field, OptionForm, valuesOf } from '../../../shell/OptionForm.tsx';
import { t } from './page-words.ts';

const ROUNDS = [1, 2, 3];
const BOUNDS = ['confined', 'open'] as const;
const PAYOUTS = ['players', 'diggers'] as const;

/** Saboteur 2 has no nugget cards, and so neither of the options about them. */
export function Options({ options, onChange }: OptionsProps<Saboteur>): VNode {
  const fields: Field<Chosen>[] = [
    { type: 'choice', key: 'rounds', label: t('rounds'), values: valuesOf(ROUNDS) },
    { type: 'choice', key: 'bounds', label: t('bounds'), values: valuesOf(BOUNDS, (each) => t(`bounds.${each}`)) },
    options.payout !== undefined && {
      type: 'choice',
      key: 'payout',
      label: t('payout'),
      values: valuesOf(PAYOUTS, (each) => t(`payout.${each}`)),
    },
    options.brokenToolsForfeit !== undefined && {
      type: 'switch',
      key: 'brokenToolsForfeit',
      label: t('forfeit'),
      hint: t('forfeit.does'),
    },
  ];
  return <OptionForm fields={fields} options={options} onChange={onChange} />;
}
