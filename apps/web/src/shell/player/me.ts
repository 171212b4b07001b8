// Who this browser is. Only the server can tell, since the cookie is hidden from the page.
import type { Player, PlayerTable, PlayerTables } from '@foolsgold/protocol';
import { signal, type Signal } from '@preact/signals';
import { t } from '../front/words.ts';
import { places } from '../places.ts';
import { playerName } from '../preferences.ts';
import { recall, remember } from '../storage.ts';
import { settlePlaces } from './adoption.ts';
import { askServer } from './ask.ts';

const KEY = 'player';
/** A player who began against bots has the name of a guest, which counts as none. */
export const isNamed = ({ name }: Pick<Player, 'name'>): boolean => name !== 'Stranger' && name !== t('guest');

function lastPlayer(): Player | null {
  const { id, name } = Object(recall(KEY)) as Record<string, unknown>;
  return typeof id === 'string' && typeof name === 'string' ? { id, name } : null;
}

/** As the server last said, on this visit or an earlier one. */
export const player: Signal<Player | null> = signal(lastPlayer());
/** The player's tables, those that wait for them first. `undefined` until the server has answered. */
export const playerTables: Signal<readonly PlayerTable[] | undefined> = signal();
/** Who this browser was, once the server has stopped knowing it. */
export const signedOutOf: Signal<Player | undefined> = signal();

/** The name for the next table follows the player's, unless this browser goes by another. */
export function becomePlayer(now: Player | null): void {
  const before = player.peek();
  if (now?.id === before?.id && now?.name === before?.name) return;
  if (now && isNamed(now) && ['', before?.name].includes(playerName.peek())) playerName.value = now.name;
  if (now?.id !== before?.id) playerTables.value = undefined;
  signedOutOf.value = now ? undefined : (before ?? undefined);
  player.value = now && { id: now.id, name: now.name };
  remember(KEY, player.peek());
}

/** For a place that was just given up, so that the front page does not show it until it has asked again. */
export function forgetTable(code: string): void {
  playerTables.value = playerTables.peek()?.filter((table) => table.code !== code);
}

async function askAndSettle(): Promise<PlayerTables> {
  let answer = await askServer<PlayerTables>('GET', 'me/tables');
  const id = answer.player?.id;
  const unsettled = places().filter(({ screen, owner }) => !screen && owner !== null && (!id || owner !== id));
  if (unsettled.length > 0) answer = await settlePlaces(unsettled, answer).catch(() => answer);
  const name = playerName.peek();
  if (answer.player && !isNamed(answer.player) && name && name !== answer.player.name) {
    const renamed = await askServer<Player>('PATCH', 'me', { name }).catch(() => answer.player);
    answer = { ...answer, player: renamed };
  }
  becomePlayer(answer.player);
  playerTables.value = answer.tables;
  return answer;
}

let running: Promise<unknown> = Promise.resolve();
let queued: Promise<PlayerTables> | undefined;

/**
 * Asks who this browser is, and where they sit. One request runs at a time, so that no older answer can follow a
 * newer one, and all who ask meanwhile share the next.
 */
export function refreshPlayer(): Promise<PlayerTables> {
  queued ??= running.then(() => {
    queued = undefined;
    const answer = askAndSettle();
    running = answer.catch(() => undefined);
    return answer;
  });
  return queued;
}
