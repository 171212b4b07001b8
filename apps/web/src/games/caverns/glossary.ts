import { ADVENTURES } from '@foolsgold/rules/caverns';
import type { Glossary } from '../../shell/glossary.ts';
import { t } from './pages/page-words.ts';
import { textOf } from './words/naming.ts';

export const glossary: Glossary = {
  option(key, value) {
    const adventure = key === 'adventure' ? ADVENTURES.find(({ id }) => id === value) : undefined;
    if (adventure) return { label: t('dungeon'), value: textOf(adventure.title) };
    return t.has(key) ? { label: t(key) } : undefined;
  },
};
