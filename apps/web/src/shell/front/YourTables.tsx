import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { makeRoute } from '../address.ts';
import { isolate } from '../bidi.ts';
import { IconButton } from '../Icon.tsx';
import { keepPlace, type Place, places } from '../places.ts';
import { listOf } from '../words.ts';
import { t } from './words.ts';

const MOST_SHOWN = 3;
const LISTED_FOR_MS = 7 * 24 * 60 * 60 * 1000;

function recentPlaces(): Place[] {
  return places()
    .filter(({ listed, seenAt }) => listed && Date.now() - seenAt < LISTED_FOR_MS)
    .slice(0, MOST_SHOWN);
}

export function YourTables(): VNode | null {
  const [shown, setShown] = useState(recentPlaces);
  if (shown.length === 0) return null;

  // The ticket is kept: the table's link still leads to the seat.
  function unlist(place: Place): void {
    keepPlace({ ...place, listed: false });
    setShown(recentPlaces());
  }

  return (
    <section class="your-tables">
      <h2>{t('your-tables')}</h2>
      <ul class="plain">
        {shown.map((place) => (
          <li key={place.code}>
            <a href={makeRoute({ at: 'table', code: place.code })}>
              <span class="table-code" translate={false}>
                {place.code}
              </span>
              <span class="hint">
                {place.company.length > 0 ? t('company', { names: listOf(place.company.map(isolate)) }) : t('alone')}
              </span>
            </a>
            <IconButton icon="close" label={t('unlist', { code: place.code })} onClick={() => unlist(place)} />
          </li>
        ))}
      </ul>
    </section>
  );
}
