import type { VNode } from 'preact';
import { chooseLanguage, LANGUAGES, nameOfLanguage } from './language.ts';
import { t } from './page-words.ts';
import { FirstIcon } from './FirstIcon.tsx';
import { language } from './words.ts';

export function LanguageChoice(): VNode {
  const { tag } = language.value;
  return (
    <div class="language">
      <label class="row">
        <FirstIcon name="globe" />
        <select aria-label={t('language')} value={tag} onChange={(event) => chooseLanguage(event.currentTarget.value)}>
          {LANGUAGES.map((other) => (
            <option key={other} value={other} lang={other}>
              {nameOfLanguage(other)}
            </option>
          ))}
        </select>
      </label>
      {tag !== 'en' && <span class="hint">{t('translated')}</span>}
    </div>
  );
}
