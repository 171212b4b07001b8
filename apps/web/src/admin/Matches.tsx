import type { AdminMatch } from '@foolsgold/protocol/admin';
import type { VNode } from 'preact';
import { makeRoute } from '../shell/address.ts';
import { Icon } from '../shell/Icon.tsx';
import { titleOf } from '../shell/listings.ts';
import { formatMoment } from '../shell/moment.ts';
import { List } from './List.tsx';
import { Mark } from './Panel.tsx';
import { t } from './words.ts';

function MatchRow({ match: { id, game, mods, endedAt, ended, seats } }: { readonly match: AdminMatch }): VNode {
  const when = formatMoment(endedAt);
  return (
    <li>
      <time class="hint" dateTime={endedAt}>
        {when}
      </time>
      <div>
        <p class="admin-line">
          <strong>{titleOf(game)}</strong>
          {ended === 'stopped' && <Mark>{t('match.stopped')}</Mark>}
          {mods.map((mod) => (
            <Mark key={mod}>{mod}</Mark>
          ))}
        </p>
        <ul class="plain admin-seats">
          {seats.map(({ name, isBot, won }, seat) => (
            <li key={seat} data-won={won}>
              {won && <Icon name="trophy" />}
              <bdi>{name}</bdi>
              {isBot && <Icon name="bot" />}
              <span class="visually-hidden">{t('match.seat', { bot: String(isBot), won: String(won) })}</span>
            </li>
          ))}
        </ul>
      </div>
      {id !== null && (
        <a
          class="button quiet"
          href={makeRoute({ at: 'replay', id })}
          aria-label={`${t('match.replay')}: ${titleOf(game)}, ${when}`}
        >
          {t('match.replay')}
        </a>
      )}
    </li>
  );
}

export function Matches(): VNode {
  return (
    <List<AdminMatch> path="matches" none={t('matches.none')}>
      {(match) => <MatchRow match={match} />}
    </List>
  );
}
