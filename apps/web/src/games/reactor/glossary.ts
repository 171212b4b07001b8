import type { Glossary } from '../../shell/glossary.ts';
import { casketArt } from './art/caskets.ts';
import { t } from './pages/page-words.ts';
import { t as things } from './words/thing-words.ts';

export const glossary: Glossary = {
  role(role) {
    if (role !== 'saboteur' && role !== 'defender') return undefined;
    return { name: things(role), picture: () => casketArt(role === 'saboteur' ? 'elves' : 'church', role) };
  },
  option(key, value) {
    const [text, chosen] = [String(value), `${key}.${String(value)}`];
    if (!t.has(key)) return undefined;
    return { label: t(key), value: t.has(chosen) ? t(chosen) : things.has(text) ? things(text) : text };
  },
};
