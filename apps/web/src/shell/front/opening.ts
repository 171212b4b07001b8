import { createTable } from '@foolsgold/protocol/api';
import type { GameListing } from '../game-page.ts';
import { keepPlace, newPlace } from '../places.ts';
import { playerName } from '../preferences.ts';
import { go, serverUrl, setTabNote } from '../route.ts';
import { prefetch } from '../screens.ts';
import { t } from './words.ts';

export async function hostTable(game: string, name: string, quick?: { bots: number; start: true }): Promise<void> {
  prefetch(game);
  const ticket = await createTable(serverUrl(), { name, game, ...quick });
  keepPlace(newPlace(ticket, game));
  go({ at: 'table', code: ticket.code });
  if (quick) setTabNote('dealing', true);
}

export function playBots({ id, quickBots }: GameListing): Promise<void> {
  return hostTable(id, playerName.value || t('guest'), { bots: quickBots, start: true });
}
