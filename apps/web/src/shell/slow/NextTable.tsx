import type { VNode } from 'preact';
import { makeRoute } from '../address.ts';
import { Icon } from '../Icon.tsx';
import { playerTables, refreshPlayer } from '../player/me.ts';
import { useWhenSeen } from '../player/when-seen.ts';
import { t } from './words.ts';

const ASK_EVERY_MS = 60_000;

/** Leads to the most urgent of the other tables that wait for the player, if there is one. */
export function NextTable({ code }: { readonly code: string }): VNode | null {
  useWhenSeen(refreshPlayer, ASK_EVERY_MS);
  const next = playerTables.value?.find((table) => table.yourTurn && table.code !== code);
  if (!next) return null;
  return (
    <a class="button next-table" href={makeRoute({ at: 'table', code: next.code })}>
      {t('next-table')}
      <Icon name="right" />
    </a>
  );
}
