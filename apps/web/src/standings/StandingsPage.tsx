import type { BoardListing, Season, StandingsIndex } from '@foolsgold/protocol';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { GamePicker } from '../history/GamePicker.tsx';
import { loadGlossaries, roleOf } from '../history/naming.ts';
import { makeRoute } from '../shell/address.ts';
import '../shell/failure-words.ts';
import { useFetched } from '../shell/fetched.ts';
import { Icon } from '../shell/Icon.tsx';
import { LanguageChoice } from '../shell/LanguageChoice.tsx';
import { titleOf } from '../shell/listings.ts';
import { formatDay } from '../shell/moment.ts';
import { t as pageWords } from '../shell/page-words.ts';
import { askServer } from '../shell/player/ask.ts';
import { redirect } from '../shell/route.ts';
import { useTitle } from '../shell/title.ts';
import { Unfetched } from '../shell/Unfetched.tsx';
import { Board } from './Board.tsx';
import { t } from './words.ts';
import './standings.css';

/** One of a list to choose from. `query` asks the server for it. */
interface Filter {
  readonly query: string;
  readonly label: string;
}

async function fetchIndex(): Promise<StandingsIndex> {
  const index = await askServer<StandingsIndex>('GET', 'standings');
  await loadGlossaries(index.boards);
  return index;
}

function periodOf(season: Season | undefined): Filter {
  if (!season) return { query: '', label: t('all-time') };
  const { id, name, endedAt } = season;
  return { query: `season=${id}`, label: endedAt === null ? t('running', { name }) : name };
}

function describeDates({ beganAt, endedAt }: Season): string {
  const from = formatDay(beganAt);
  return endedAt === null ? t('since', { from }) : t('between', { from, to: formatDay(endedAt) });
}

function facetsOf({ game, sides, sizes }: BoardListing): Filter[] {
  return [
    ...sides.map((side) => ({
      query: `side=${encodeURIComponent(side)}`,
      label: t('as-side', { side: roleOf(game, side).name }),
    })),
    // With one size, its board is the whole one over again.
    ...(sizes.length > 1 ? sizes : []).map((seats) => ({ query: `seats=${seats}`, label: t('at-size', { seats }) })),
  ];
}

interface FilterChoiceProps {
  readonly label: string;
  readonly filters: readonly Filter[];
  readonly chosen: Filter;
  readonly onChoose: (query: string) => void;
}

function FilterChoice({ label, filters, chosen, onChoose }: FilterChoiceProps): VNode | null {
  if (filters.length < 2) return null;
  return (
    <label class="labelled">
      <span class="hint">{label}</span>
      <select class="field" value={chosen.query} onChange={(event) => onChoose(event.currentTarget.value)}>
        {filters.map((filter) => (
          <option key={filter.query} value={filter.query}>
            {filter.label}
          </option>
        ))}
      </select>
    </label>
  );
}

/** It opens on the running season if the game has been played in it. */
function GameBoards({
  index: { boards, seasons },
  game,
}: {
  readonly index: StandingsIndex;
  readonly game: string;
}): VNode {
  const [wantedPeriod, setPeriod] = useState<string>();
  const [wantedFacet, setFacet] = useState('');
  const listingIn = (id: number | null) => boards.find((board) => board.game === game && board.season === id);
  const offered = seasons.filter(({ id, endedAt }) => endedAt === null || listingIn(id));
  const season = offered.find((it) =>
    wantedPeriod === undefined ? it.endedAt === null && listingIn(it.id) : periodOf(it).query === wantedPeriod,
  );
  const listing = listingIn(season?.id ?? null);
  const everything = { query: '', label: t('everything') };
  const facets = [everything, ...(listing ? facetsOf(listing) : [])];
  const [period, facet] = [periodOf(season), facets.find(({ query }) => query === wantedFacet) ?? everything];
  const periods = [undefined, ...offered].map(periodOf);
  return (
    <section class="panel stack standings-panel">
      <div>
        <h2>{titleOf(game)}</h2>
        {season && <p class="hint">{describeDates(season)}</p>}
      </div>
      <div class="pair">
        <FilterChoice label={t('period')} filters={periods} chosen={period} onChoose={setPeriod} />
        <FilterChoice label={t('counting')} filters={facets} chosen={facet} onChoose={setFacet} />
      </div>
      <Board
        path={`standings/${game}?${period.query}&${facet.query}`}
        label={[titleOf(game), period.label, facet.label].join(', ')}
      />
    </section>
  );
}

function Explanation(): VNode {
  return (
    <section class="stack standings-how">
      <h2>{t('how')}</h2>
      {(['start', 'roles', 'provisional', 'counts'] as const).map((part) => (
        <p key={part} class="hint">
          {t(`how.${part}`)}
        </p>
      ))}
    </section>
  );
}

/** The leaderboards. The address names the game, so that a board can be linked to. */
export function StandingsPage({ game: wanted }: { readonly game: string | undefined }): VNode {
  const fetched = useFetched('standings', fetchIndex);
  useTitle(t('title'));
  if (fetched.state !== 'done') return <Unfetched fetched={fetched} />;
  const games = fetched.value.boards.filter(({ season }) => season === null);
  const game = (games.find((board) => board.game === wanted) ?? games[0])?.game;
  return (
    <div class="column-page standings">
      <header>
        <a class="button quiet" href={makeRoute({ at: 'front' })}>
          <Icon name="left" />
          {pageWords('home')}
        </a>
        <h1>
          <Icon name="trophy" /> {t('title')}
        </h1>
      </header>
      <main>
        {game === undefined ? (
          <section class="panel stack standings-panel">
            <h2>{t('empty.title')}</h2>
            <p>{t('empty.text')}</p>
          </section>
        ) : (
          <>
            <GamePicker
              class="standings-games"
              label={t('game')}
              games={games.map((board) => ({ game: board.game, note: t('players', { count: board.players }) }))}
              chosen={game}
              onChoose={(chosen) => redirect({ at: 'standings', game: chosen })}
            />
            <GameBoards index={fetched.value} game={game} />
          </>
        )}
        <Explanation />
      </main>
      <footer>
        <LanguageChoice />
      </footer>
    </div>
  );
}
