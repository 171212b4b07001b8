import type { Options as Chosen, Saboteur } from '@foolsgold/rules/saboteur';
import type { VNode } from 'preact';
import { Choice, Switch } from '../../../shell/Choice.tsx';
import type { OptionsProps } from '../../../shell/game-page.ts';
import { t } from './page-words.ts';

const ROUNDS = [1, 2, 3];
const BOUNDS = ['confined', 'open'] as const;
const PAYOUTS = ['players', 'diggers'] as const;

/** Saboteur 2 has no nugget cards, and so neither of the options about them. */
export function Options({ options, onChange }: OptionsProps<Saboteur>): VNode {
  const { rounds, bounds, payout, brokenToolsForfeit } = options;
  const setter = <Key extends keyof Chosen>(key: Key): ((value: Chosen[Key]) => void) | null =>
    onChange && ((value) => onChange({ ...options, [key]: value }));
  return (
    <div class="stack">
      <Choice
        label={t('rounds')}
        value={rounds}
        options={ROUNDS.map((value) => ({ value, label: String(value) }))}
        onChange={setter('rounds')}
      />
      <Choice
        label={t('bounds')}
        value={bounds}
        options={BOUNDS.map((value) => ({ value, label: t(`bounds.${value}`) }))}
        onChange={setter('bounds')}
      />
      {payout && (
        <Choice
          label={t('payout')}
          value={payout}
          options={PAYOUTS.map((value) => ({ value, label: t(`payout.${value}`) }))}
          onChange={setter('payout')}
        />
      )}
      {brokenToolsForfeit !== undefined && (
        <Switch
          label={t('forfeit')}
          hint={t('forfeit.does')}
          on={brokenToolsForfeit}
          onChange={setter('brokenToolsForfeit')}
        />
      )}
    </div>
  );
}
