import { ADVENTURES, type Caverns, type Options as Chosen, type Text } from '@foolsgold/rules/caverns';
import type { VNode } from 'preact';
import { Choice, Switch } from '../../../shell/Choice.tsx';
import type { OptionsProps } from '../../../shell/game-page.ts';
import { textOf } from '../words/naming.ts';
import { t } from './page-words.ts';

const WINDOWS = ['short', 'normal', 'long'] as const;

export function Options({ options, content, onChange }: OptionsProps<Caverns>): VNode {
  const setter = <Key extends keyof Chosen>(key: Key): ((value: Chosen[Key]) => void) | null =>
    onChange && ((value) => onChange({ ...options, [key]: value }));
  const toggle = (key: 'events' | 'deadly' | 'quest'): VNode => (
    <Switch label={t(key)} hint={t(`${key}.does`)} on={options[key]} onChange={setter(key)} />
  );
  const adventure = ADVENTURES.find(({ id }) => id === options.adventure);
  // A mod's adventure takes the place of whatever was chosen. Its title comes as it was written.
  const { own = null } = (content ?? {}) as { readonly own?: Text | string | null };
  return (
    <div class="stack">
      <p class="hint">{t('house')}</p>
      {own ? (
        <p>{t('dungeon.own', { title: typeof own === 'string' ? own : textOf(own) })}</p>
      ) : (
        <>
          <Choice<string | null>
            label={t('dungeon')}
            value={options.adventure}
            options={[
              { value: null, label: t('dungeon.random') },
              ...ADVENTURES.map(({ id, title }) => ({ value: id, label: textOf(title) })),
            ]}
            onChange={setter('adventure')}
          />
          <p class="hint">{adventure ? textOf(adventure.blurb) : t('dungeon.random.does')}</p>
        </>
      )}
      {toggle('events')}
      {options.events && toggle('deadly')}
      {!adventure && !own && toggle('quest')}
      <Choice
        label={t('windows')}
        value={options.windows}
        options={WINDOWS.map((value) => ({ value, label: t(`windows.${value}`) }))}
        onChange={setter('windows')}
      />
    </div>
  );
}
