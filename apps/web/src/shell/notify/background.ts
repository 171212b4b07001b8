// What goes on behind every screen once this browser has a player. Loading this file starts it.
import { computed, effect, signal, type Signal } from '@preact/signals';
import type { Whereabouts, WorkerMessage } from '../../../service-worker/messages.ts';
import { loadLaterParts } from '../front/load.ts';
import { frontRows } from '../front/table-rows.ts';
import { prefetch } from '../Lazy.tsx';
import { player, playerTables, refreshPlayer } from '../player/me.ts';
import { unlisted } from '../player/unlisted.ts';
import { go, route } from '../route.ts';
import { waitingMark } from '../title.ts';
import { language } from '../words.ts';
import { isPermitted } from './obstacle.ts';
import { mendNotifications, notifications } from './subscription.ts';

/** How often the other tables are looked at. Hidden tabs look too, since that is when their title matters. */
const LOOK_MS = 60_000;

export interface OpenSeat {
  readonly code: string;
  readonly yourTurn: boolean;
  /** A live match is on, so a notification from another table leaves this tab alone. */
  readonly isBusy: boolean;
  /** Takes the seat back from another tab or device. */
  resume(): void;
}

/** The seat that this tab shows. Its socket knows better than the list of tables does. */
export const openSeat: Signal<OpenSeat | undefined> = signal();

const waitingElsewhere = computed(() => {
  const rows = frontRows(playerTables.value, [], unlisted.value);
  return rows.filter(({ code, yourTurn }) => yourTurn && code !== openSeat.value?.code).length;
});
const waiting = computed(() => waitingElsewhere.value + (openSeat.value?.yourTurn ? 1 : 0));
const playerId = computed(() => player.value?.id);
const languageTag = computed(() => language.value.tag);

function ignore(): void {}

function look(): void {
  if (player.peek()) refreshPlayer().catch(ignore);
}

function lookIfAnyOther(): void {
  if (playerTables.peek()?.some(({ code }) => code !== openSeat.peek()?.code) ?? true) look();
}

function whereabouts(code: string): Whereabouts {
  const where = route.peek();
  if (where.at === 'table' && where.view === 'screen') return 'busy';
  if (where.at === 'table' && where.code === code) return 'there';
  return openSeat.peek()?.isBusy ? 'busy' : 'free';
}

function hear({ data, ports }: MessageEvent<WorkerMessage>): void {
  if (data.type === 'pushed') look();
  if (data.type === 'where') ports[0]?.postMessage(whereabouts(data.code));
  if (data.type !== 'open') return;
  if (openSeat.peek()?.code === data.code) openSeat.peek()?.resume();
  go({ at: 'table', code: data.code });
}

// A table's own title already says that it waits.
effect(() => void (waitingMark.value = waitingElsewhere.value > 0 ? `(${waiting.value}) ` : ''));
effect(() => {
  const isKnown = playerTables.value !== undefined || !player.value;
  if (isKnown && 'setAppBadge' in navigator) navigator.setAppBadge(waiting.value).catch(ignore);
});
effect(() => {
  if (!playerId.value) notifications.value = undefined;
  else if (languageTag.value && isPermitted()) mendNotifications().catch(ignore);
});
// The front page of a player's next visit waits for these, and should find them in the cache.
effect(() => {
  if (playerId.value) prefetch(loadLaterParts);
});

if (!playerTables.peek()) look();
setInterval(lookIfAnyOther, LOOK_MS);
document.addEventListener('visibilitychange', () => (document.hidden ? undefined : lookIfAnyOther()));
// It is missing on plain HTTP.
if ('serviceWorker' in navigator) navigator.serviceWorker.onmessage = hear;
