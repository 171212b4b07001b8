import type { Snapshot } from '@foolsgold/protocol';
import type { Connection } from '@foolsgold/protocol/client';
import { useEffect } from 'preact/hooks';
import { playerTables } from '../player/me.ts';
import { openSeat } from './background.ts';
import { clearNotificationsOf } from './subscription.ts';

function isMyTurn({ table, match, you }: Snapshot): boolean {
  return table.phase === 'playing' && table.pausedBy === null && match?.waiting.includes(you.seat ?? -1) === true;
}

/** A live table notifies only those who are not looking, and takes each new socket to be looking. */
function reportHidden(connection: Connection, signal: AbortSignal): () => void {
  let said = false;
  function report(): void {
    if (connection.status !== 'online' || connection.snapshot?.you.seat === null) said = false;
    else if (said !== document.hidden) void connection.send({ type: 'attention', hidden: (said = document.hidden) });
  }
  // At once, and not after a render: a phone that is being locked gives the page only a moment.
  document.addEventListener('visibilitychange', report, { signal });
  return report;
}

/** Keeps the count of waiting tables right about this one. The list is told too, for when the table is left. */
function reportSeat(connection: Connection, code: string): void {
  const { snapshot, status } = connection;
  if (!snapshot) return;
  const yourTurn = isMyTurn(snapshot);
  const isBusy = status !== 'replaced' && snapshot.table.phase === 'playing' && !snapshot.table.turnHours;
  const before = openSeat.peek();
  if (before?.code === code && before.yourTurn === yourTurn && before.isBusy === isBusy) return;
  openSeat.value = { code, yourTurn, isBusy, resume: () => connection.resume() };
  playerTables.value = playerTables.peek()?.map((table) => (table.code === code ? { ...table, yourTurn } : table));
}

/** Ties a seat's connection to notifications, and to the count of waiting tables. */
export function useNotifying(connection: Connection | undefined, code: string): void {
  useEffect(() => {
    if (!connection) return undefined;
    const listening = new AbortController();
    const { signal } = listening;
    const sayIfHidden = reportHidden(connection, signal);
    const follow = (): void => {
      sayIfHidden();
      reportSeat(connection, code);
    };
    // An open tab proves nothing, but coming to it or touching it shows that the table's notifications have been seen.
    const clear = (): void => void (document.hidden || clearNotificationsOf(code).catch(() => undefined));
    for (const name of ['visibilitychange', 'click', 'keyup']) document.addEventListener(name, clear, { signal });
    const unsubscribe = connection.subscribe(follow);
    follow();
    clear();
    return () => {
      listening.abort();
      unsubscribe();
      if (openSeat.peek()?.code === code) openSeat.value = undefined;
    };
  }, [connection, code]);
}
