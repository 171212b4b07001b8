import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { svgUrl } from '../../art/svg.ts';
import { makeRoute } from '../address.ts';
import { isolate } from '../bidi.ts';
import { IconButton } from '../Icon.tsx';
import { listingOf, titleOf } from '../listings.ts';
import { formatMoment } from '../moment.ts';
import { listOf } from '../words.ts';
import { isDue, type TableRow } from './table-rows.ts';
import { t } from './later-words.ts';
import './table-list.css';

function companyOf({ company, bots }: TableRow): string {
  if (company.length > 0) return t('company', { names: listOf(company.map(isolate)) });
  return bots ? t('bots', { bots }) : t('alone');
}

function stateOf({ yourTurn, dueAt, phase }: TableRow): string {
  if (yourTurn) return dueAt ? t('turn-until', { time: formatMoment(dueAt) }) : t('turn');
  return phase ? t(`phase-${phase}`) : '';
}

interface TableListProps {
  readonly rows: readonly TableRow[];
  readonly onUnlist?: (code: string) => void;
}

function Row({ row, onUnlist }: Omit<TableListProps, 'rows'> & { readonly row: TableRow }): VNode {
  const { code, game } = row;
  const listing = listingOf(game);
  const picture = useMemo(() => listing && svgUrl(listing.picture()), [listing?.id]);
  const state = stateOf(row);
  return (
    <li class={row.yourTurn ? 'waits' : ''}>
      <a href={makeRoute({ at: 'table', code })}>
        {picture && <img src={picture} alt="" />}
        <span>
          <span class="table-head">
            {titleOf(game)}{' '}
            <span class="hint" translate={false}>
              {code}
            </span>
          </span>{' '}
          <span class="hint">
            {state && <span class="table-state">{state} · </span>}
            {companyOf(row)}
          </span>
        </span>
      </a>
      {onUnlist && !isDue(row) && (
        <IconButton icon="close" label={t('unlist', { code })} onClick={() => onUnlist(code)} />
      )}
    </li>
  );
}

export function TableList({ rows, onUnlist }: TableListProps): VNode {
  return (
    <ul class="plain table-list">
      {rows.map((row) => (
        <Row key={row.code} row={row} onUnlist={onUnlist} />
      ))}
    </ul>
  );
}
