import type { Glossary } from '../../shell/glossary.ts';
import { roleEmblem } from './art/roles/emblems.ts';
import { t } from './pages/page-words.ts';
import { t as things } from './words/thing-words.ts';

export const glossary: Glossary = {
  role: (role) => (things.has(role) ? { name: things(role), picture: () => roleEmblem(role) } : undefined),
  option(key, value) {
    const chosen = `${key}.${String(value)}`;
    if (key === 'brokenToolsForfeit') return { label: t('forfeit') };
    return t.has(key) ? { label: t(key), value: t.has(chosen) ? t(chosen) : String(value) } : undefined;
  },
};
