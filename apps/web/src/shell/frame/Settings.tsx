import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { Switch } from '../Choice.tsx';
import { LanguageChoice } from '../LanguageChoice.tsx';
import { deviceReducesMotion, lessMotion, media, muted, preference, reducedMotion } from '../preferences.ts';
import { t } from './words.ts';

export const vibrating: Signal<boolean> = preference('vibrate', true);
const handheld = media('(pointer: coarse)');

/** What this browser remembers for every table. */
export function Settings(): VNode {
  const forced = deviceReducesMotion.value;
  return (
    <div>
      <Switch label={t('sound')} on={!muted.value} onChange={(on) => (muted.value = !on)} />
      {handheld.value && 'vibrate' in navigator && (
        <Switch label={t('vibration')} on={vibrating.value} onChange={(on) => (vibrating.value = on)} />
      )}
      <Switch
        label={t('less-motion')}
        hint={forced ? t('less-motion-device') : ''}
        on={reducedMotion.value}
        onChange={forced ? null : (on) => (lessMotion.value = on)}
      />
      <LanguageChoice />
    </div>
  );
}
