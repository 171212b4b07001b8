import type { ListedTable, TableListPage } from '@foolsgold/protocol';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { svgUrl } from '../../art/svg.ts';
import { makeRoute } from '../address.ts';
import { isolate } from '../bidi.ts';
import { Icon } from '../Icon.tsx';
import { listingOf, titleOf } from '../listings.ts';
import { askServer } from '../player/ask.ts';
import { playerTables } from '../player/me.ts';
import { TaskButton } from '../TaskButton.tsx';
import { t } from './later-words.ts';
import './table-list.css';

const MOST_AT_FIRST = 6;

function paceOf({ turnHours: hours }: ListedTable): string {
  if (hours === undefined) return t('live');
  return hours % 24 === 0 ? t('days-a-turn', { count: hours / 24 }) : t('hours-a-turn', { count: hours });
}

function factsOf(table: ListedTable): string {
  const { host, seats, free, bots, phase, mods, rated } = table;
  const people = seats - free - bots;
  const facts = [
    host !== '' && t('hosted', { name: isolate(host), others: Math.max(0, people - 1) }),
    bots > 0 && t('bot-count', { bots }),
    paceOf(table),
    free === 0 && t(phase === 'lobby' ? 'full' : `phase-${phase}`),
    rated && t('rated'),
    mods && t('with-mods'),
  ];
  return facts.filter(Boolean).join(' · ');
}

function Row({ table }: { readonly table: ListedTable }): VNode {
  const { code, game, free } = table;
  const listing = listingOf(game);
  const picture = useMemo(() => listing && svgUrl(listing.picture()), [listing?.id]);
  return (
    <li>
      <a href={makeRoute({ at: 'table', code })}>
        {picture && <img src={picture} alt="" />}
        <span>
          <span class="table-head">{titleOf(game)}</span> <span class="hint">{factsOf(table)}</span>
        </span>{' '}
        {free > 0 ? (
          <span class="table-offer free">
            <span class="table-free">{free}</span> {t('free', { count: free })}
          </span>
        ) : (
          <span class="table-offer">
            <Icon name="eye" />
            {t('watch')}
          </span>
        )}
      </a>
    </li>
  );
}

/** The listed tables that the player is not at. The first page is live; later ones stay as they were fetched. */
export function OpenTables({ first }: { readonly first: TableListPage }): VNode | null {
  const [most, setMost] = useState(MOST_AT_FIRST);
  const [later, setLater] = useState<TableListPage>();
  const list = useRef<HTMLUListElement>(null);
  const firstNew = useRef<number>(undefined);
  const known = [...first.tables, ...((first.next && later?.tables) || [])];
  const own = new Set(playerTables.value?.map(({ code }) => code));
  const tables = known.filter(
    ({ code }, index) => !own.has(code) && known.findIndex((it) => it.code === code) === index,
  );
  const next = first.next && (later ?? first).next;

  // The button may be gone, and what it has brought comes before it.
  useLayoutEffect(() => {
    if (firstNew.current !== undefined) list.current?.querySelectorAll('a')[firstNew.current]?.focus();
  }, [most]);

  async function showMore(): Promise<void> {
    const shown = Math.min(most, tables.length);
    if (next && shown === tables.length) {
      const page = await askServer<TableListPage>('GET', `tables?after=${next}`);
      setLater({ tables: [...(later?.tables ?? []), ...page.tables], next: page.next });
    }
    firstNew.current = shown;
    setMost(most + first.tables.length);
  }

  if (tables.length === 0) return null;
  return (
    <section class="your-tables open-tables" aria-label={t('open-tables')}>
      <h2>{t('open-tables')}</h2>
      <ul ref={list} class="plain table-list">
        {tables.slice(0, most).map((table) => (
          <Row key={table.code} table={table} />
        ))}
      </ul>
      {(tables.length > most || next) && (
        <TaskButton class="button quiet" task={showMore}>
          {t('more-open')}
        </TaskButton>
      )}
    </section>
  );
}
