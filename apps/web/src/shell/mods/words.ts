import { catalogue } from '../words.ts';

export const t = catalogue('mods', {
  mods: 'Mods',
  changed: 'Mods at this table, which change the rules below',
  instead: 'Does not go with {mods}.',
  gone: 'The server no longer has this mod.',
  held: 'Waiting for a mod',
});
