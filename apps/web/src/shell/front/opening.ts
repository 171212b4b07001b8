import type { NewTable, Ticket } from '@foolsgold/protocol/api';
import { signal, type Signal } from '@preact/signals';
import { isFailure } from '../failure.ts';
import { listingOf, type Offered } from '../listings.ts';
import { keepPlace, newPlace } from '../places.ts';
import { askServer } from '../player/ask.ts';
import { playerName } from '../preferences.ts';
import { go, route, setTabNote } from '../route.ts';
import { prefetch } from '../table/load.ts';
import { tableSizeOf } from './table-size.ts';
import { t } from './words.ts';

/** Set when the server has asked for its password. Calling it tries again to open the table, with that password. */
export const passwordWanted: Signal<((password: string) => Promise<void>) | undefined> = signal();
route.subscribe(() => (passwordWanted.value = undefined));

export async function hostTable(game: string, name: string, quick?: { bots: number; start: true }): Promise<void> {
  prefetch(game);
  async function open(password?: string): Promise<void> {
    const wanted: NewTable = { name, game, password, options: listingOf(game)?.options, ...quick };
    const ticket = await askServer<Ticket>('POST', 'tables', wanted);
    passwordWanted.value = undefined;
    keepPlace(newPlace(ticket, game));
    go({ at: 'table', code: ticket.code });
    if (quick) setTabNote('dealing', true);
  }
  await open().catch((error: unknown) => {
    if (!isFailure(error, 'password-needed')) throw error;
    passwordWanted.value = open;
  });
}

export function playBots(game: Offered): Promise<void> {
  const quick = { bots: tableSizeOf(game) - 1, start: true } as const;
  return hostTable(game.id, playerName.value || t('guest'), quick);
}
