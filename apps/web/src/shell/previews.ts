// The build runs this, for the server's previews of links.
import { MAX_SEATS } from '@foolsgold/rules';
import { titlesIn } from './notify/titles.ts';
import { t } from './preview-words.ts';
import { language, type Translation } from './words.ts';

/** Every sentence is written out, so that the server needs no rules for plurals. */
export function previewWordsIn(tag: string, translation: Translation): object {
  language.value = { tag, translation };
  return {
    titles: titlesIn(tag, translation),
    free: Array.from({ length: MAX_SEATS + 1 }, (_, count) => t('free', { count })),
    playing: t('playing'),
    over: t('over'),
    locked: t('locked'),
    slow: t('slow'),
  };
}
