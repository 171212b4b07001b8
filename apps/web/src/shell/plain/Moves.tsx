import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Choice } from '../Choice.tsx';
import { labelOf } from './telling.ts';
import { t } from './words.ts';

export interface Offer {
  /** In the notation. */
  readonly text: string;
  readonly label: string;
}

/** More buttons than this are sorted by their first word, and more than that again are searched. */
const AT_A_GLANCE = 12;
const MOST_SHOWN = 40;

const verbOf = ({ text }: Offer): string => text.split(' ')[0] ?? '';

interface MovesProps {
  readonly offers: readonly Offer[];
  /** The move that a hint points at. */
  readonly advised: string | undefined;
  readonly onPlay: ((text: string) => void) | null;
}

export function Moves({ offers, advised, onPlay }: MovesProps): VNode {
  const [wanted, setWanted] = useState<string>();
  const [typed, setTyped] = useState('');
  const verbs = [...new Set(offers.map(verbOf))];
  const isSorted = offers.length > AT_A_GLANCE && verbs.length > 1 && verbs.length <= AT_A_GLANCE;
  const verb = verbs.find((each) => each === wanted) ?? verbs[0];
  const ofVerb = isSorted ? offers.filter((offer) => verbOf(offer) === verb) : offers;
  const isSearched = ofVerb.length > MOST_SHOWN;
  const matching = ofVerb.filter(
    ({ text, label }) => !isSearched || `${label} ${text}`.toLowerCase().includes(typed.trim().toLowerCase()),
  );
  const shown = matching.slice(0, MOST_SHOWN);
  const hint = offers.filter((offer) => offer.text === advised && !shown.includes(offer));

  return (
    <>
      {isSorted && (
        <Choice
          label={t('moves')}
          value={verb}
          options={verbs.map((value) => ({ value, label: labelOf(value) }))}
          onChange={setWanted}
        />
      )}
      {isSearched && (
        <input
          class="field"
          type="search"
          aria-label={t('filter')}
          placeholder={t('filter')}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      )}
      <div class="pl-moves" role="group" aria-label={t('moves')}>
        {[...hint, ...shown].map(({ text, label }) => (
          <button
            key={text}
            type="button"
            class={text === advised ? 'button primary' : 'button'}
            aria-disabled={!onPlay}
            onClick={() => onPlay?.(text)}
          >
            {label}
          </button>
        ))}
      </div>
      {matching.length > MOST_SHOWN && <p class="hint">{t('more', { count: matching.length - MOST_SHOWN })}</p>}
    </>
  );
}
