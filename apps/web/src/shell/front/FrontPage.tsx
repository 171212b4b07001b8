import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { heroArt } from '../../art/brand.ts';
import { svgUrl } from '../../art/svg.ts';
import { GAMES } from '../../games/index.ts';
import { makeRoute } from '../address.ts';
import { Icon } from '../Icon.tsx';
import { LanguageChoice } from '../LanguageChoice.tsx';
import { listingOf, type Offered } from '../listings.ts';
import { NameForm } from '../NameForm.tsx';
import { playerName, preference } from '../preferences.ts';
import { prefetch } from '../table/load.ts';
import { Sheet } from '../Sheet.tsx';
import { TaskButton } from '../TaskButton.tsx';
import { PRODUCT } from '../title.ts';
import { CodeForm } from './CodeForm.tsx';
import { Credits } from './Credits.tsx';
import { GameCards } from './GameCards.tsx';
import { hostTable, playBots } from './opening.ts';
import { chooseTableSize, sizesOf, tableSizeOf } from './table-size.ts';
import { t } from './words.ts';
import { YourTables } from './YourTables.tsx';
import './front.css';

const HERO = svgUrl(heroArt());
const chosenGame = preference('game', '');

/** Waits until the front page has all that it needs itself, so that the game never competes with it. */
function usePrefetch(game: string): void {
  useLayoutEffect(() => {
    let isChosen = true;
    const whenIdle = window.requestIdleCallback ?? setTimeout;
    void document.fonts.ready.then(() => whenIdle(() => isChosen && prefetch(game)));
    return () => void (isChosen = false);
  }, [game]);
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

export function FrontPage(): VNode {
  const [sheet, setSheet] = useState<'host' | 'credits'>();
  const game = listingOf(chosenGame.value) ?? GAMES[0];
  const close = (): void => setSheet(undefined);
  const host = async (): Promise<void> => (playerName.value ? hostTable(game.id, playerName.value) : setSheet('host'));
  usePrefetch(game.id);

  return (
    <div class="front">
      <header class="front-hero">
        <img src={HERO} alt="" />
        <h1 translate={false}>{PRODUCT}</h1>
        <p>{t('motto')}</p>
      </header>
      <main class="front-menu">
        <GameCards chosen={game} onChoose={(id) => (chosenGame.value = id)} />
        <div class="front-solo">
          <TaskButton class="button primary front-play" task={() => playBots(game)}>
            <Icon name="play" />
            {t('play')}
          </TaskButton>
          <TableSize game={game} />
        </div>
        <div class="pair">
          <TaskButton class="button" task={host}>
            <Icon name="people" />
            {t('host')}
          </TaskButton>
          <a class="button" href={makeRoute({ at: 'learn', game: game.id })}>
            <Icon name="book" />
            {t('learn')}
          </a>
        </div>
        <CodeForm />
        <YourTables />
      </main>
      <footer class="front-foot">
        <LanguageChoice />
        <button type="button" class="button quiet" onClick={() => setSheet('credits')}>
          {t('credits')}
        </button>
      </footer>
      {sheet === 'credits' && <Credits onClose={close} />}
      {sheet === 'host' && (
        <Sheet title={t('host')} onClose={close}>
          <NameForm action={t('open-table')} onName={(name) => hostTable(game.id, name)} />
        </Sheet>
      )}
    </div>
  );
}
