import type { GameMod } from '@foolsgold/rules/mod';
import cover from './cover.svg';
import { bot } from './bot.ts';
import { game, type MothWatch } from './rules.ts';
import { table } from './table.ts';
import { help } from './words.ts';

const title = { en: 'Moth Watch', de: 'Mottenwacht' };
const about = {
  en: 'Everyone votes in secret. Then one of you chooses whose votes count.',
  de: 'Alle stimmen geheim ab. Dann wählt einer, wessen Stimmen zählen.',
};

export default { title, about, cover, minutes: 15, help, game, table, bot } satisfies GameMod<MothWatch>;
