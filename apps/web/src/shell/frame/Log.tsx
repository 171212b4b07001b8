import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { language } from '../words.ts';
import { claimSentence, sentencesOf, type Showing } from './sentences.ts';
import { t } from './words.ts';
import './feed.css';

interface LogProps extends Showing {
  /** The first event that came while the player was not looking. */
  readonly missedFrom?: number | undefined;
}

export function Log({ missedFrom = Infinity, ...showing }: LogProps): VNode {
  const { scene } = showing;
  const sentences = useMemo(() => sentencesOf(showing), [scene, language.value]);
  const firstMissed = sentences.find(({ index }) => index >= missedFrom);
  return (
    <>
      {scene.claims.length > 0 && (
        <details class="log-claims">
          <summary>{t('claims', { count: scene.claims.length })}</summary>
          <ul class="plain" tabIndex={0} aria-label={t('claims', { count: scene.claims.length })}>
            {scene.claims.toReversed().map((claim, age) => (
              <li key={scene.claims.length - age}>{claimSentence(showing, claim)}</li>
            ))}
          </ul>
        </details>
      )}
      <div class="feed log" role="group" aria-label={t('log')} tabIndex={0}>
        {sentences.length === 0 && <p class="hint">{t('log-empty')}</p>}
        <ol class="plain">
          {sentences.map((sentence) => (
            <li key={sentence.index}>
              {sentence === firstMissed && <span class="log-missed">{t('log-missed')}</span>}
              {sentence.text}
            </li>
          ))}
        </ol>
      </div>
    </>
  );
}

export function LogSection(props: LogProps): VNode {
  return (
    <section class="side-section">
      <h2>{t('log')}</h2>
      <Log {...props} />
    </section>
  );
}
