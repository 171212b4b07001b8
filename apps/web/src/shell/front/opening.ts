import type { NewTable, Ticket } from '@foolsgold/protocol/api';
import { signal, type Signal } from '@preact/signals';
import { GAMES } from '../../games/index.ts';
import { isFailure } from '../failure.ts';
import { listingOf, type Offered } from '../listings.ts';
import { keepPlace, newPlace } from '../places.ts';
import { askServer } from '../player/ask.ts';
import { playerName } from '../preferences.ts';
import { go, route, setTabNote } from '../route.ts';
import { chosenLevel, kindFor } from './bot-level.ts';
import { tableSizeOf } from './table-size.ts';
import { t } from './words.ts';

/** Set when the server has asked for its password. Calling it tries again to open the table, with that password. */
export const passwordWanted: Signal<((password: string) => Promise<void>) | undefined> = signal();
route.subscribe(() => (passwordWanted.value = undefined));

/** Asks for a seat, and goes there. `note` tells the table's screen how the player came. */
async function sitDown(path: 'tables' | 'seats', wish: NewTable, note?: 'dealing' | 'seeking'): Promise<void> {
  const { game } = wish;
  async function open(password?: string): Promise<void> {
    const ticket = await askServer<Ticket>('POST', path, { ...wish, password, options: listingOf(game)?.options });
    passwordWanted.value = undefined;
    keepPlace(newPlace(ticket, game));
    go({ at: 'table', code: ticket.code });
    if (note) setTabNote(note, true);
  }
  await open().catch((error: unknown) => {
    if (!isFailure(error, 'password-needed')) throw error;
    passwordWanted.value = open;
  });
}

export function hostTable(game: string, name: string): Promise<void> {
  return sitDown('tables', { name, game });
}

export function playWithOthers(game: string, name: string): Promise<void> {
  return sitDown('seats', { name, game }, 'seeking');
}

export function playBots(game: Offered): Promise<void> {
  const name = playerName.value || t('guest');
  const botKind = kindFor(chosenLevel.value, GAMES.some(({ id }) => id === game.id) ? ['sharp'] : []);
  return sitDown('tables', { name, game: game.id, bots: tableSizeOf(game) - 1, botKind, start: true }, 'dealing');
}
