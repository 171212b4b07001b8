import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { heroArt } from '../../art/brand.ts';
import { svgUrl } from '../../art/svg.ts';
import { GAMES } from '../../games/index.ts';
import { makeRoute } from '../address.ts';
import { withAudio } from '../audio.ts';
import { isolate } from '../bidi.ts';
import { club } from '../club/status.ts';
import { FirstIcon } from '../FirstIcon.tsx';
import { LanguageChoice } from '../LanguageChoice.tsx';
import { Lazy, preload } from '../Lazy.tsx';
import { listingOf, type Offered } from '../listings.ts';
import { NameForm } from '../NameForm.tsx';
import { places } from '../places.ts';
import { player, playerTables, refreshPlayer, signedOutOf } from '../player/me.ts';
import { useWhenSeen } from '../player/when-seen.ts';
import { playerName, preference } from '../preferences.ts';
import { loadConnected, prefetchTable, prepareTable } from '../table/load.ts';
import { Sheet } from '../Sheet.tsx';
import { hasTableList, site } from '../site.ts';
import { TaskButton } from '../TaskButton.tsx';
import { PRODUCT } from '../title.ts';
import { reloadOnlyAfter } from '../upgrade.ts';
import { chosenLevel, LEVELS } from './bot-level.ts';
import { CodeForm } from './CodeForm.tsx';
import { GameCards } from './GameCards.tsx';
import { listedTables } from './listed-tables.ts';
import { loadLaterParts } from './load.ts';
import { hostTable, playBots, playWithOthers } from './opening.ts';
import { chooseTableSize, sizesOf, tableSizeOf } from './table-size.ts';
import { t } from './words.ts';
import './front.css';

const HERO = svgUrl(heroArt());
const REFRESH_MS = 30_000;
/** The ways to a table that need a name. */
const WAYS = { host: hostTable, others: playWithOthers };
const chosenGame = preference('game', '');

/** Waits until the front page has all that it needs itself, so that the game never competes with it. */
function usePrefetch(game: string): void {
  useLayoutEffect(() => {
    let isChosen = true;
    const whenIdle = window.requestIdleCallback ?? setTimeout;
    void document.fonts.ready.then(() => whenIdle(() => isChosen && prefetchTable(game)));
    return () => void (isChosen = false);
  }, [game]);
}

/** Fetches the code that connects while the server is asked for a seat. That may be what finds the page out of date. */
function setOff(game: string, seated: Promise<void>): Promise<void> {
  reloadOnlyAfter(seated);
  // Where that code is at hand, the wait for the seat can go to the renderer too.
  void Promise.allSettled([preload(loadConnected)]).then(() => prepareTable(game));
  // Opening the audio device holds the page up. Now it is only waiting, and later it would be building the board.
  setTimeout(withAudio);
  return seated;
}

function TableSize({ game }: { readonly game: Offered }): VNode {
  return (
    <select
      class="field"
      aria-label={t('table-size')}
      value={tableSizeOf(game)}
      onChange={(event) => chooseTableSize(game, Number(event.currentTarget.value))}
    >
      {sizesOf(game).map((size) => (
        <option key={size} value={size}>
          {t('seats', { size })}
        </option>
      ))}
    </select>
  );
}

function BotLevel(): VNode {
  return (
    <select
      class="field"
      aria-label={t('level')}
      value={LEVELS.find((level) => level === chosenLevel.value) ?? 'normal'}
      onChange={(event) => (chosenLevel.value = event.currentTarget.value)}
    >
      {LEVELS.map((level) => (
        <option key={level} value={level}>
          {t(level)}
        </option>
      ))}
    </select>
  );
}

function Tables({ waiting }: { readonly waiting: boolean }): VNode | null {
  if (!playerTables.value?.length && places().length === 0) return null;
  return (
    <Lazy quiet load={loadLaterParts}>
      {({ YourTables }) => <YourTables waiting={waiting} />}
    </Lazy>
  );
}

export function FrontPage(): VNode {
  const [sheet, setSheet] = useState<keyof typeof WAYS | 'credits'>();
  const game = listingOf(chosenGame.value) ?? GAMES[0];
  const close = (): void => setSheet(undefined);
  const take = (way: keyof typeof WAYS | 'bots') => async (): Promise<void> => {
    if (way === 'bots') return setOff(game.id, playBots(game));
    return playerName.value ? setOff(game.id, WAYS[way](game.id, playerName.value)) : setSheet(way);
  };
  const listed = listedTables.value;
  const hero = useRef<HTMLElement>(null);
  // The picture takes the room that is left. It keeps its size when listed tables come and go, so that no button moves.
  const held = useMemo(
    () => hero.current && `minmax(${(100 * hero.current.offsetHeight) / innerHeight}dvh, auto) auto 1fr`,
    [listed],
  );
  const me = player.value;
  usePrefetch(game.id);
  useWhenSeen(refreshPlayer, REFRESH_MS);

  return (
    <div class="front" style={{ gridTemplateRows: held }}>
      <header ref={hero} class="front-hero">
        <img src={HERO} alt="" />
        <h1 translate={false}>{PRODUCT}</h1>
        <p>{t('motto')}</p>
        {me && (
          <a class="button front-me" href={makeRoute({ at: 'me' })} aria-label={t('your-page', { name: me.name })}>
            <FirstIcon name="person" />
            <bdi>{me.name}</bdi>
          </a>
        )}
      </header>
      <main class="front-menu">
        {signedOutOf.value && (
          <p class="front-note" role="status">
            {t('signed-out', { name: isolate(signedOutOf.value.name) })}
          </p>
        )}
        <Tables waiting />
        <GameCards chosen={game} onChoose={(id) => (chosenGame.value = id)} />
        <div class="front-solo">
          <TaskButton class="button primary front-play" task={take('bots')}>
            <FirstIcon name="play" />
            {t('play')}
          </TaskButton>
          <TableSize game={game} />
          <BotLevel />
        </div>
        {hasTableList() && (
          <TaskButton class="button front-others" task={take('others')}>
            <FirstIcon name="globe" />
            {t('others')}
          </TaskButton>
        )}
        <div class="pair">
          <TaskButton class="button" task={take('host')}>
            <FirstIcon name="people" />
            {t('host')}
          </TaskButton>
          <a class="button" href={makeRoute({ at: 'learn', game: game.id })}>
            <FirstIcon name="book" />
            {t('learn')}
          </a>
        </div>
        <CodeForm />
        <Tables waiting={false} />
        {listed?.tables[0] && (
          <Lazy quiet load={loadLaterParts}>
            {({ OpenTables }) => <OpenTables first={listed} />}
          </Lazy>
        )}
      </main>
      <footer class="front-foot">
        <LanguageChoice />
        {!me && (
          <a class="button quiet front-return" href={makeRoute({ at: 'sign-in' })}>
            {t('played-before')}
          </a>
        )}
        {site.value.standings && (
          <a class="button quiet" href="#/standings">
            {t('standings')}
          </a>
        )}
        {club.value.staff && (
          <a class="button quiet" href="#/admin">
            {t('admin')}
          </a>
        )}
        <button type="button" class="button quiet" onClick={() => setSheet('credits')}>
          {t('credits')}
        </button>
      </footer>
      {sheet === 'credits' && (
        <Lazy quiet load={loadLaterParts}>
          {({ Credits }) => <Credits onClose={close} />}
        </Lazy>
      )}
      {sheet && sheet !== 'credits' && (
        <Sheet title={t(sheet)} onClose={close}>
          <NameForm
            action={t(sheet === 'host' ? 'open-table' : 'find-seat')}
            onName={(name) => setOff(game.id, WAYS[sheet](game.id, name))}
          />
        </Sheet>
      )}
    </div>
  );
}
