import type { Overview } from '@foolsgold/protocol/admin';
import type { VNode } from 'preact';
import { makeRoute } from '../shell/address.ts';
import { titleOf } from '../shell/listings.ts';
import { formatDay, formatMoment } from '../shell/moment.ts';
import { Chart } from './Chart.tsx';
import { Panel } from './Panel.tsx';
import { TableCard } from './Tables.tsx';
import { t } from './words.ts';

const GAMES_SHOWN = 6;

function Figure({ view, count, label }: { view: string; count: number; label: string }): VNode {
  return (
    <li>
      <a href={makeRoute({ at: 'admin', view })}>
        <strong>{t('number', { count })}</strong> {label}
      </a>
    </li>
  );
}

function Games({ games }: Pick<Overview, 'games'>): VNode {
  return (
    <ul class="plain admin-shares">
      {games.slice(0, GAMES_SHOWN).map(({ game, count }) => (
        <li key={game}>
          <span>{titleOf(game)}</span>
          <span aria-hidden="true" style={{ width: `${(100 * count) / (games[0]?.count ?? 1)}%` }} />
          <span>{t('number', { count })}</span>
        </li>
      ))}
    </ul>
  );
}

/** The server at a glance, and who is at which table. */
export function Now({ overview }: { readonly overview: Overview }): VNode {
  const { counts, membersOnly, crowd, days, games, busy } = overview;
  const people = membersOnly ? 'members' : 'players';
  const figure = (view: string, name: Exclude<keyof Overview['counts'], 'outside'>): VNode => (
    <Figure view={view} count={counts[name]} label={t(`count.${name}`, { count: counts[name] })} />
  );
  return (
    <div class="stack admin-now">
      <ul class="plain admin-figures">
        {figure('tables', 'online')}
        {figure('tables', 'playing')}
        {figure('players', people)}
        {overview.hasReports ? figure('reports', 'reports') : figure('tables', 'tables')}
      </ul>
      <div class="admin-charts">
        <Panel title={t('now.crowd')} about={t('now.crowd-about')}>
          <Chart tallies={crowd} nameOf={formatMoment} />
        </Panel>
        <Panel title={t('now.matches')} about={t('now.matches-about')}>
          <Chart tallies={days} nameOf={formatDay} />
        </Panel>
        {games.length > 0 && (
          <Panel title={t('now.games')} about={t('now.games-about')}>
            <Games games={games} />
          </Panel>
        )}
      </div>
      <h2>{t('now.online')}</h2>
      {busy.length === 0 ? (
        <p class="admin-none">{t('now.nobody')}</p>
      ) : (
        <ul class="plain admin-cards">
          {busy.map((table) => (
            <TableCard key={table.handle} table={table} />
          ))}
        </ul>
      )}
    </div>
  );
}
