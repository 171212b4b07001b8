import type { AdminPerson, AdminTable, Overview } from '@foolsgold/protocol/admin';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { makeRoute } from '../shell/address.ts';
import { isolate } from '../shell/bidi.ts';
import { Icon } from '../shell/Icon.tsx';
import { titleOf } from '../shell/listings.ts';
import { formatMoment } from '../shell/moment.ts';
import { ActButton } from './Form.tsx';
import { List, Search } from './List.tsx';
import { Mark } from './Panel.tsx';
import { PlayerButton } from './PlayerSheet.tsx';
import { t } from './words.ts';

const TONES = { lobby: 'gold', playing: 'good', over: undefined, damaged: 'bad' } as const;

function Person({ person: { name, player, isSeated, isOnline } }: { readonly person: AdminPerson }): VNode {
  const inside = (
    <>
      <bdi>{name}</bdi>
      {!isSeated && <Icon name="eye" />}
      <span class="visually-hidden">{t('table.person', { online: String(isOnline), seated: String(isSeated) })}</span>
    </>
  );
  return (
    <li data-online={isOnline}>
      {player === null ? (
        <span class="admin-chip">{inside}</span>
      ) : (
        <PlayerButton player={{ id: player, name }} look="admin-chip">
          {inside}
        </PlayerButton>
      )}
    </li>
  );
}

export function TableCard({ table }: { readonly table: AdminTable }): VNode {
  const { handle, code, game, phase, dealtAt, bots, people } = table;
  const title = game === null ? t('phase.damaged') : titleOf(game);
  const about = [title, ...people.slice(0, 3).map(({ name }) => isolate(name))].join(', ');
  const facts = [bots > 0 && t('table.bots', { bots }), dealtAt && t('table.dealt', { when: formatMoment(dealtAt) })];
  return (
    <li class="admin-card">
      <div class="admin-line">
        <strong>{title}</strong>
        <Mark tone={TONES[phase]}>{t(`phase.${phase}`)}</Mark>
        {code === null ? (
          <span class="hint admin-end">{t('table.private')}</span>
        ) : (
          <a class="table-code admin-end" href={makeRoute({ at: 'table', code })}>
            {code}
          </a>
        )}
      </div>
      <ul class="plain admin-people">
        {people.map((person) => (
          <Person key={person.name} person={person} />
        ))}
      </ul>
      <div class="admin-line admin-foot">
        <span class="hint">{facts.filter(Boolean).join(' · ')}</span>
        <ActButton
          act={{ type: 'close-table', table: handle }}
          label={t('act.close-table')}
          about={about}
          warning={t('table.closing', { table: about })}
          look="button quiet admin-end"
        />
      </div>
    </li>
  );
}

export function Tables({ overview: { you, counts } }: { readonly overview: Overview }): VNode {
  const [search, setSearch] = useState('');
  return (
    <div class="stack">
      <div class="admin-filters">
        <Search label={t(`tables.search-${you.role}`)} onSearch={setSearch} />
        <p class="hint">{t('tables.about', { count: counts.tables })}</p>
      </div>
      <List<AdminTable> path="tables" query={{ search }} none={t('tables.none')} look="cards">
        {(table) => <TableCard key={table.handle} table={table} />}
      </List>
    </div>
  );
}
