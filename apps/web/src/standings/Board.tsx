import type { BoardRow, Leaderboard } from '@foolsgold/protocol';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { describeError } from '../shell/failure.ts';
import { useFetched } from '../shell/fetched.ts';
import { t as pageWords } from '../shell/page-words.ts';
import { askServer } from '../shell/player/ask.ts';
import { RatingFigure } from '../shell/rated/Figures.tsx';
import { TaskButton } from '../shell/TaskButton.tsx';
import { t } from './words.ts';

const MEDALS = 3;

function Row({ place, name, you, won, played, ...rating }: BoardRow): VNode {
  return (
    <tr class={you ? 'own' : undefined} tabIndex={-1}>
      <td>
        <span class="standings-place" data-medal={place <= MEDALS && !rating.provisional ? place : undefined}>
          {place}
        </span>
      </td>
      <th scope="row">
        <bdi translate={false}>{name}</bdi> {you && <span class="hint">({t('you')})</span>}
      </th>
      <td>
        <RatingFigure {...rating} />
      </td>
      <td>{t('won-of', { won, played })}</td>
    </tr>
  );
}

function Rows({ path, label, first }: BoardProps & { readonly first: Leaderboard }): VNode {
  const [{ rows, next, own }, setBoard] = useState(first);
  const table = useRef<HTMLTableElement>(null);
  const shown = useRef(rows.length);
  // The button may be gone now, so the focus moves to the first row that it brought.
  useLayoutEffect(() => {
    if (rows.length > shown.current)
      table.current?.querySelectorAll<HTMLElement>('tr[tabindex]')[shown.current]?.focus();
    shown.current = rows.length;
  }, [rows.length]);
  async function more(): Promise<void> {
    const page = await askServer<Leaderboard>('GET', `${path}&after=${next}`);
    setBoard({ ...page, rows: [...rows, ...page.rows] });
  }
  const rowsOf = (list: readonly BoardRow[]): VNode[] => list.map((row) => <Row key={row.place} {...row} />);
  const provisional = rows.filter((row) => row.provisional);

  if (rows.length === 0) return <p class="standings-note">{t('nobody')}</p>;
  return (
    <>
      <table ref={table} class="standings-board" aria-label={label}>
        <thead>
          <tr>
            <th scope="col">{t('place')}</th>
            <th scope="col">{t('name')}</th>
            <th scope="col">{t('rating')}</th>
            <th scope="col">{t('won')}</th>
          </tr>
        </thead>
        <tbody>{rowsOf(rows.filter((row) => !row.provisional))}</tbody>
        {provisional.length > 0 && (
          <tbody>
            <tr class="standings-divider">
              <th scope="rowgroup" colSpan={4}>
                {t('provisional')}
              </th>
            </tr>
            {rowsOf(provisional)}
          </tbody>
        )}
        {own && !rows.some(({ you }) => you) && <tfoot>{rowsOf([own])}</tfoot>}
      </table>
      {next !== null && (
        <TaskButton class="button" task={more}>
          {t('more')}
        </TaskButton>
      )}
    </>
  );
}

interface BoardProps {
  /** Under `api/`, with its query. */
  readonly path: string;
  readonly label: string;
}

export function Board({ path, label }: BoardProps): VNode {
  const fetched = useFetched(path, () => askServer<Leaderboard>('GET', path));
  if (fetched.state === 'done') return <Rows key={path} path={path} label={label} first={fetched.value} />;
  const waiting = fetched.state === 'waiting' ? t('loading') : pageWords('unreachable');
  return (
    <p class="standings-note" role="status">
      {fetched.state === 'failed' ? describeError(fetched.error) : waiting}
    </p>
  );
}
