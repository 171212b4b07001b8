import type { Me } from '@foolsgold/protocol';
import type { VNode } from 'preact';
import { makeRoute } from '../address.ts';
import { rowOf } from '../front/table-rows.ts';
import { TableList } from '../front/TableList.tsx';
import { Icon } from '../Icon.tsx';
import { Lazy } from '../Lazy.tsx';
import { site } from '../site.ts';
import { canReturn } from './account.ts';
import { playerTables, refreshPlayer } from './me.ts';
import { useWhenSeen } from './when-seen.ts';
import { t } from './words.ts';

const REFRESH_MS = 30_000;

const loadHistory = () => import('../../history/History.tsx');
const loadRatings = () => import('../../standings/OwnRatings.tsx');

/** The player's tables that have not finished, also those that were taken off the front page. */
function OpenTables(): VNode | null {
  useWhenSeen(refreshPlayer, REFRESH_MS);
  const rows = playerTables.value?.filter(({ phase }) => phase !== 'over').map(rowOf) ?? [];
  if (rows.length === 0) return null;
  return (
    <section class="stack" aria-label={t('tables')}>
      <h2>{t('tables')}</h2>
      <TableList rows={rows} />
    </section>
  );
}

export function Games({ me }: { readonly me: Me }): VNode {
  return (
    <div class="player-games">
      {!canReturn(me) && (
        <div class="player-nudge">
          <Icon name="shield" />
          <p>{t('only-here')}</p>
          <a class="button" href={makeRoute({ at: 'me', view: 'settings' })}>
            {t('only-here-act')}
          </a>
        </div>
      )}
      <OpenTables />
      {site.value.standings && (
        <Lazy quiet load={loadRatings}>
          {({ OwnRatings }) => <OwnRatings player={me.id} />}
        </Lazy>
      )}
      <Lazy quiet load={loadHistory}>
        {({ History }) => <History player={me.id} />}
      </Lazy>
    </div>
  );
}
