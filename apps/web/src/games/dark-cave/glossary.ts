import type { Glossary } from '../../shell/glossary.ts';
import { roleArt } from './art/roles.ts';
import { t } from './pages/page-words.ts';

export const glossary: Glossary = {
  role(role) {
    if (role !== 'loyal' && role !== 'saboteur') return undefined;
    return { name: t(role), picture: () => roleArt(role === 'loyal' ? 'yellow' : 'blue-saboteur') };
  },
  option(key, value) {
    const chosen = `${key}.${String(value)}`;
    return t.has(key) && t.has(chosen) ? { label: t(key), value: t(chosen) } : undefined;
  },
};
