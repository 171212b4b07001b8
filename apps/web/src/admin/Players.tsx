import type { AdminPlayer, Overview } from '@foolsgold/protocol/admin';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Choice } from '../shell/Choice.tsx';
import { formatMoment } from '../shell/moment.ts';
import { Avatar } from '../shell/player/Avatar.tsx';
import { List, Search } from './List.tsx';
import { PlayerButton, PlayerMarks } from './PlayerSheet.tsx';
import { t } from './words.ts';

export function Players({ overview: { membersOnly } }: { readonly overview: Overview }): VNode {
  const [search, setSearch] = useState('');
  const [only, setOnly] = useState('');
  const kinds = ['all', 'staff', 'banned', ...(membersOnly ? (['outside'] as const) : [])] as const;
  const options = kinds.map((kind) => ({ value: kind === 'all' ? '' : kind, label: t(`players.${kind}`) }));
  return (
    <div class="stack">
      <div class="admin-filters">
        <Search label={t('players.search')} onSearch={setSearch} />
        <Choice label={t('players.show')} value={only} options={options} onChange={setOnly} />
      </div>
      <List<AdminPlayer> path="players" query={{ search, only }} none={t('players.none')} look="cards">
        {(player) => (
          <li key={player.id}>
            <PlayerButton player={player} look="admin-player">
              <Avatar id={player.id} />
              <span>
                <bdi>{player.name}</bdi>
                <span class="hint">{t('player.seen', { when: formatMoment(player.seenAt) })}</span>
              </span>
              <PlayerMarks player={player} membersOnly={membersOnly} />
            </PlayerButton>
          </li>
        )}
      </List>
    </div>
  );
}
