import type { HistoryPage, Statistics } from '@foolsgold/protocol';
import type { VNode } from 'preact';
import { describeError } from '../shell/failure.ts';
import { useFetched } from '../shell/fetched.ts';
import { Icon } from '../shell/Icon.tsx';
import { t as pageWords } from '../shell/page-words.ts';
import { askServer } from '../shell/player/ask.ts';
import { Companions } from './Companions.tsx';
import { lastOpened, Matches } from './Matches.tsx';
import { loadGlossaries } from './naming.ts';
import { Record } from './Record.tsx';
import { t } from './words.ts';
import './history.css';

/** Few enough that what follows the list on a phone is still within reach. */
const FIRST_PAGE = 5;
const LATER_PAGES = 25;
const LONGEST_PAGE = 100;

async function fetchPage(player: string, after?: string): Promise<HistoryPage> {
  const first = Math.min(LONGEST_PAGE, Math.max(FIRST_PAGE, (lastOpened() ?? 0) + 2));
  const query = after === undefined ? `limit=${first}` : `limit=${LATER_PAGES}&after=${after}`;
  const page = await askServer<HistoryPage>('GET', `players/${player}/matches?${query}`);
  await loadGlossaries(page.matches);
  return page;
}

async function fetchStatistics(player: string): Promise<Statistics> {
  const statistics = await askServer<Statistics>('GET', `players/${player}/statistics`);
  await loadGlossaries(statistics.games);
  return statistics;
}

function Empty(): VNode {
  return (
    <section class="panel history-empty">
      <Icon name="trophy" />
      <h2>{t('empty.title')}</h2>
      <p>{t('empty.text')}</p>
      <a class="button primary" href="#/">
        {t('empty.play')}
      </a>
    </section>
  );
}

/** A player's statistics and matches. `player` is the id of this browser's player. */
export function History({ player }: { readonly player: string }): VNode {
  const fetched = useFetched(player, () => Promise.all([fetchStatistics(player), fetchPage(player)]));
  if (fetched.state !== 'done') {
    const waiting = fetched.state === 'waiting' ? t('loading') : pageWords('unreachable');
    return (
      <p class="panel history-empty" role="status">
        {fetched.state === 'failed' ? describeError(fetched.error) : waiting}
      </p>
    );
  }
  const [statistics, first] = fetched.value;
  if (first.matches.length === 0) return <Empty />;
  return (
    <div class="history">
      <Matches first={first} fetchPage={(after) => fetchPage(player, after)} />
      <Record statistics={statistics} />
      {statistics.played > 0 && <Companions companions={statistics.companions} />}
    </div>
  );
}
