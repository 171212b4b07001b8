// How a table is marked as rated, and how everyone at it is told.
import type { TableInfo } from '@foolsgold/protocol';
import type { VNode } from 'preact';
import { Switch } from '../Choice.tsx';
import { Icon } from '../Icon.tsx';
import { listingOf } from '../listings.ts';
import { site } from '../site.ts';
import { isHost, type SessionProps, tell } from '../table/session.ts';
import { t } from './words.ts';
import './rated.css';

/** Whether a rated match is being played, in which the players and the clock cannot be changed. */
export function isRatedInPlay({ phase, ratedMatch }: TableInfo): boolean {
  return phase === 'playing' && ratedMatch === true;
}

/** Why a rated table cannot deal yet, if it cannot. */
export function describeObstacles({ ratingObstacles = [] }: TableInfo): string {
  return ratingObstacles.map((obstacle) => t(`obstacle.${obstacle}`)).join(' ');
}

export function RatedChoice({ session }: SessionProps): VNode | null {
  const { table } = session;
  const isPlaying = table.phase === 'playing';
  const isOn = (isPlaying ? table.ratedMatch : table.rated) === true;
  if (!isOn && (isPlaying || site.value.ratings === false)) return null;
  const mayChoose = isHost(session) && !isPlaying;
  const isUnusual = table.ratingObstacles?.some((obstacle) => obstacle === 'mods' || obstacle === 'options');
  const listing = listingOf(table.game);
  const choices = { mods: [], options: listing?.options ?? {} };
  return (
    <>
      <Switch
        label={t('rated')}
        hint={t('why')}
        on={isOn}
        onChange={mayChoose ? (rated) => tell(session, { type: 'choose', choices: { rated } }) : null}
      />
      {mayChoose && isUnusual && listing && 'load' in listing && (
        <button type="button" class="button" onClick={() => tell(session, { type: 'choose', choices })}>
          {t('reset')}
        </button>
      )}
    </>
  );
}

/** At the top of the lobby, where nobody can miss it. It is read out when the host switches it on. */
export function RatedStrip({ table }: { readonly table: TableInfo }): VNode {
  return (
    <div aria-live="polite">
      {table.rated && (
        <div class="strip rated-strip">
          <Icon name="trophy" />
          <p>
            <b>{t('announce')}</b> {t('terms')}
          </p>
        </div>
      )}
    </div>
  );
}

/** In the bar: of the match in play, or else of the next deal. */
export function RatedMark({ table }: { readonly table: TableInfo }): VNode | null {
  if (table.phase === 'lobby' || !(table.phase === 'playing' ? table.ratedMatch : table.rated)) return null;
  return (
    <span class="rated-mark" title={t('rated')}>
      <Icon name="trophy" />
      <span>{t('rated')}</span>
    </span>
  );
}
