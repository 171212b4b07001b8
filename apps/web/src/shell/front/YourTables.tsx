import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { places } from '../places.ts';
import { playerTables } from '../player/me.ts';
import { setUnlisted, unlisted } from '../player/unlisted.ts';
import { frontRows } from './table-rows.ts';
import { TableList } from './TableList.tsx';
import { t } from './later-words.ts';

const MOST_AT_FIRST = 3;

/** The tables that wait for the player, or all the others. */
export function YourTables({ waiting }: { readonly waiting: boolean }): VNode | null {
  const [all, setAll] = useState(false);
  const heading = useRef<HTMLHeadingElement>(null);
  const listed = frontRows(playerTables.value, places(), unlisted.value);
  const rows = listed.filter(({ yourTurn = false }) => yourTurn === waiting);
  const title = t(waiting ? 'waiting-tables' : 'your-tables');
  if (rows.length === 0) return null;

  function unlist(code: string): void {
    setUnlisted(code, true);
    heading.current?.focus();
  }

  return (
    <section class="your-tables" aria-label={title}>
      <h2 ref={heading} tabIndex={-1}>
        {title}
      </h2>
      <TableList rows={all ? rows : rows.slice(0, MOST_AT_FIRST)} onUnlist={unlist} />
      {rows.length > MOST_AT_FIRST && (
        <button type="button" class="button quiet" aria-expanded={all} onClick={() => setAll(!all)}>
          {all ? t('fewer-tables') : t('more-tables', { more: rows.length - MOST_AT_FIRST })}
        </button>
      )}
    </section>
  );
}
