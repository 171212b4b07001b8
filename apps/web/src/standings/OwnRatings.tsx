import type { OwnRating, RatingRecord } from '@foolsgold/protocol';
import type { VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import { GamePicker } from '../history/GamePicker.tsx';
import { loadGlossaries, roleOf } from '../history/naming.ts';
import { makeRoute } from '../shell/address.ts';
import { useFetched } from '../shell/fetched.ts';
import { titleOf } from '../shell/listings.ts';
import { askServer } from '../shell/player/ask.ts';
import { RatingFigure } from '../shell/rated/Figures.tsx';
import { Curve } from './Curve.tsx';
import { t } from './words.ts';
import './standings.css';

async function fetchRatings(): Promise<readonly OwnRating[]> {
  const { ratings } = await askServer<{ ratings: OwnRating[] }>('GET', 'me/ratings');
  await loadGlossaries(ratings);
  return ratings;
}

function Part({
  label,
  note,
  record,
}: {
  readonly label: string;
  readonly note?: string;
  readonly record: RatingRecord;
}): VNode {
  const { won, played } = record;
  return (
    <li>
      <bdi>{label}</bdi> <span class="hint">{note ?? t('own.won', { won, played })}</span> <RatingFigure {...record} />
    </li>
  );
}

function GameRating({ own }: { readonly own: OwnRating }): VNode {
  const { game, place, of, won, played, season, bySide, bySeats } = own;
  const [first, ...later] = own.curve;
  return (
    <div class="panel own-rating">
      <div class="stack">
        <div class="own-rating-head">
          <div>
            <h3>{titleOf(game)}</h3>
            <a href={makeRoute({ at: 'standings', game })}>{t('own.place', { place, of })}</a>
          </div>
          <RatingFigure {...own} />
        </div>
        {own.provisional && <p class="hint">{t('own.provisional')}</p>}
        {first && <Curve points={[first, ...later]} label={t('own.curve', { game: titleOf(game) })} />}
      </div>
      <ul class="plain own-rating-parts">
        <Part label={t('all-time')} note={t('own.won', { won, played })} record={own} />
        {season && (
          <Part label={season.name} note={t('own.place', { place: season.place, of: season.of })} record={season} />
        )}
        {bySide.map((record) => (
          <Part key={record.side} label={t('as-side', { side: roleOf(game, record.side).name })} record={record} />
        ))}
        {bySeats.length > 1 &&
          bySeats.map((record) => (
            <Part key={record.seats} label={t('at-size', { seats: record.seats })} record={record} />
          ))}
      </ul>
    </div>
  );
}

/** The ratings of this browser's player, whose id `player` is. It shows nothing until they have one. */
export function OwnRatings({ player }: { readonly player: string }): VNode | null {
  const heading = useId();
  const [wanted, setWanted] = useState<string>();
  const fetched = useFetched(player, fetchRatings);
  const ratings = fetched.state === 'done' ? fetched.value : [];
  const own = ratings.find(({ game }) => game === wanted) ?? ratings[0];
  if (!own) return null;
  return (
    <section class="stack" aria-labelledby={heading}>
      <h2 id={heading}>{t('own')}</h2>
      <GamePicker
        class="standings-games"
        label={t('game')}
        games={ratings.map((rating) => ({ game: rating.game, note: <RatingFigure {...rating} /> }))}
        chosen={own.game}
        onChoose={setWanted}
      />
      <GameRating key={own.game} own={own} />
    </section>
  );
}
