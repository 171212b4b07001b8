import type { StandInMoves } from '@foolsgold/protocol';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { isNamed } from '../player/me.ts';
import { roleHidden } from '../preferences.ts';
import { Sheet } from '../Sheet.tsx';
import { language } from '../words.ts';
import { claimSentence, type Sentence, sentencesOf, type Showing } from './sentences.ts';
import { Told } from './Told.tsx';
import { t } from './words.ts';
import './feed.css';

export interface LogProps extends Showing {
  /** The first event that came while the player was not looking. */
  readonly missedFrom?: number | undefined;
  /** For each claim, how many events came before it, where that is known. */
  readonly claimPlaces?: readonly (number | undefined)[];
  readonly standInMoves?: readonly StandInMoves[] | undefined;
}

interface Line extends Sentence {
  readonly key: string;
  readonly isClaim: boolean;
}

function linesOf(showing: Showing, claimPlaces: LogProps['claimPlaces'] = []): Line[] {
  const told = sentencesOf(showing).map((sentence) => ({ ...sentence, key: `e${sentence.index}`, isClaim: false }));
  const claimed = showing.scene.claims.flatMap((claim, number) => {
    const index = claimPlaces[number];
    return index === undefined ? [] : { index, text: claimSentence(showing, claim), key: `c${number}`, isClaim: true };
  });
  return [...claimed, ...told].sort((a, b) => a.index - b.index);
}

function Log({ missedFrom = Infinity, claimPlaces, standInMoves = [], ...showing }: LogProps): VNode {
  const { scene } = showing;
  // A game words the viewer's own role differently while it is hidden.
  const lines = useMemo(() => linesOf(showing, claimPlaces), [scene, claimPlaces, language.value, roleHidden.value]);
  const own = scene.players[scene.seat ?? -1];
  // Someone who never gave a name would not know the one in the sentences, so it is explained once, above them.
  const isGuest = own !== undefined && !isNamed(own);
  const firstMissed = lines.find(({ index }) => index >= missedFrom);
  const spanOf = (line: Line | undefined): StandInMoves | undefined =>
    line?.isClaim === false
      ? standInMoves.find(({ events }) => events.from <= line.index && line.index < events.to)
      : undefined;
  return (
    <>
      {isGuest && <p class="hint">{t('log-guest', { name: own.name })}</p>}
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
        {lines.length === 0 && <p class="hint">{t('log-empty')}</p>}
        <ol class="plain">
          {lines.map((line, place) => (
            <li key={line.key} class={line.isClaim ? 'hearsay' : spanOf(line) && 'stood-in'}>
              {line === firstMissed && <span class="log-missed">{t('log-missed')}</span>}
              {spanOf(line) && spanOf(line) !== spanOf(lines[place - 1]) && (
                <span class="log-stood-in">{t('log-stood-in')}</span>
              )}
              <Told text={line.text} players={scene.players} own={isGuest ? undefined : own?.name} />
            </li>
          ))}
        </ol>
      </div>
    </>
  );
}

export function LogSheet({ onClose, ...log }: LogProps & { readonly onClose: () => void }): VNode {
  return (
    <Sheet title={t('log')} onClose={onClose}>
      <div class="feed-sheet">
        <Log {...log} />
      </div>
    </Sheet>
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
