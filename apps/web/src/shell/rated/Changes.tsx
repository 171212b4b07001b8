import type { MatchRatings, Snapshot } from '@foolsgold/protocol';
import type { VNode } from 'preact';
import { makeRoute } from '../address.ts';
import { useFetched } from '../fetched.ts';
import { Portrait } from '../frame/Portrait.tsx';
import { t as frameWords } from '../frame/words.ts';
import { askServer } from '../player/ask.ts';
import { refreshSite } from '../site.ts';
import type { SessionProps } from '../table/session.ts';
import { ChangeFigure, RatingFigure } from './Figures.tsx';
import { t } from './words.ts';

async function fetchChanges(match: string): Promise<MatchRatings> {
  const ratings = await askServer<MatchRatings>('GET', `matches/${match}/ratings`);
  // This may have been the server's first rated match, after which the front page links to the standings.
  await refreshSite();
  return ratings;
}

/** What the match that has just ended did to its players' ratings, once that is known and if it was rated. */
export function useRatingChanges({ table, match }: Snapshot): MatchRatings | undefined {
  const id = (table.ratedMatch && match?.id) ?? '';
  const fetched = useFetched(id, async () => (id === '' ? undefined : fetchChanges(id)));
  return fetched.state === 'done' ? fetched.value : undefined;
}

export function RatingChanges({ session, ratings }: SessionProps & { readonly ratings: MatchRatings }): VNode | null {
  const { page, you, place, match } = session;
  if (!match) return null;
  const changes = ratings.seats.flatMap((change, seat) => (change ? [{ ...change, seat }] : []));
  return (
    <section class="panel stack rating-changes">
      <div>
        <h2>{t('changes')}</h2>
        {changes.length > 0 && !place.screen && (
          <a class="button quiet" href={makeRoute({ at: 'standings', game: match.game })} target="_blank">
            {t('standings')}
          </a>
        )}
      </div>
      {changes.length === 0 ? (
        <p class="hint">{t('uncounted')}</p>
      ) : (
        <ol class="plain">
          {changes
            .sort((one, other) => other.change - one.change)
            .map(({ seat, change, forfeit, ...rating }) => (
              <li key={seat}>
                <Portrait page={page} seat={seat} />
                <bdi>{seat === you.seat ? frameWords('you') : match.names[seat]}</bdi>
                <span class="hint">{forfeit && t('forfeit')}</span>
                <RatingFigure {...rating} />
                <ChangeFigure change={change} />
              </li>
            ))}
        </ol>
      )}
    </section>
  );
}
