import { ADVENTURES, type Caverns, type Options as Chosen, type Text } from '@foolsgold/rules/caverns';
import type { VNode } from 'preact';
import type { OptionsProps } from '../../../shell/game-page.ts';
import { type Field, OptionForm, valuesOf } from '../../../shell/OptionForm.tsx';
import { textOf } from '../words/naming.ts';
import { t } from './page-words.ts';

const WINDOWS = ['short', 'normal', 'long'] as const;

export function Options({ options, content, onChange }: OptionsProps<Caverns>): VNode {
  const toggle = (key: 'events' | 'deadly' | 'quest'): Field<Chosen> => ({
    type: 'switch',
    key,
    label: t(key),
    hint: t(`${key}.does`),
  });
  const adventure = ADVENTURES.find(({ id }) => id === options.adventure);
  // A mod's adventure takes the place of whatever was chosen. Its title comes as it was written.
  const { own = null } = (content ?? {}) as { readonly own?: Text | string | null };
  const fields: Field<Chosen>[] = [
    { type: 'note', hint: t('house') },
    own
      ? { type: 'note', label: t('dungeon.own', { title: typeof own === 'string' ? own : textOf(own) }) }
      : {
          type: 'choice',
          key: 'adventure',
          label: t('dungeon'),
          hint: adventure ? textOf(adventure.blurb) : t('dungeon.random.does'),
          values: [
            { value: null, label: t('dungeon.random') },
            ...ADVENTURES.map(({ id, title }) => ({ value: id, label: textOf(title) })),
          ],
        },
    toggle('events'),
    options.events && toggle('deadly'),
    !adventure && !own && toggle('quest'),
    { type: 'choice', key: 'windows', label: t('windows'), values: valuesOf(WINDOWS, (each) => t(`windows.${each}`)) },
  ];
  return <OptionForm fields={fields} options={options} onChange={onChange} />;
}
