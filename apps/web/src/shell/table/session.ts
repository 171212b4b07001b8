import type { Answer, Command, SeatInfo, Snapshot, TableInfo } from '@foolsgold/protocol';
import { connect, type Connection, type Status } from '@foolsgold/protocol/client';
import type { Seat } from '@foolsgold/rules';
import { useEffect, useState } from 'preact/hooks';
import { describeFailure } from '../failure.ts';
import type { GamePage } from '../game-page.ts';
import type { Place } from '../places.ts';
import { serverUrl } from '../route.ts';
import { storage } from '../storage.ts';
import { showToast } from '../toasts.ts';
import { reloadIfOutdated } from '../upgrade.ts';

/** A place at a table, whatever game it plays. */
export interface Presence extends Snapshot {
  readonly place: Place;
  readonly connection: Connection;
  readonly online: boolean;
}

/** What every part of a table's screen is handed. */
export interface Session extends Presence {
  readonly page: GamePage;
}

export interface SessionProps {
  readonly session: Session;
}

interface Heard {
  readonly connection: Connection;
  readonly status: Status;
  readonly snapshot: Snapshot | undefined;
}

/** Holds a connection for as long as the screen is shown. */
export function useConnection({ code, token }: Place): Heard | undefined {
  const [heard, setHeard] = useState<Heard>();
  useEffect(() => {
    const connection = connect({ url: serverUrl(), ticket: { code, token }, keeper: storage });
    const hear = (): void => {
      reloadIfOutdated(connection.build);
      setHeard({ connection, status: connection.status, snapshot: connection.snapshot });
    };
    // A tab that lost its seat takes it back only when asked, or two windows would snatch it from each other.
    const wake = (): void => {
      if (!document.hidden && connection.status !== 'replaced') connection.resume();
    };
    const listening = new AbortController();
    for (const name of ['online', 'pageshow', 'visibilitychange']) {
      addEventListener(name, wake, { signal: listening.signal });
    }
    const unsubscribe = connection.subscribe(hear);
    hear();
    return () => {
      listening.abort();
      unsubscribe();
      connection.close();
    };
  }, [code, token]);
  return heard;
}

/** Asks the table, and shows a refusal. */
export async function ask({ connection }: Pick<Session, 'connection'>, command: Command): Promise<Answer> {
  const answer = await connection.send(command);
  if (!answer.ok) showToast(describeFailure(answer));
  return answer;
}

/** `ask`, for a control that need not hear back. */
export function tell(session: Pick<Session, 'connection'>, command: Command): void {
  void ask(session, command);
}

export function isHost({ table, you }: Snapshot): boolean {
  return table.host === you.id;
}

/** The seats that the next deal would have, each with its place among all that are listed. */
export function takenSeats({ seats }: TableInfo): (SeatInfo & { readonly seat: Seat })[] {
  return seats.flatMap((info, seat) => (info.vacant ? [] : { ...info, seat }));
}

/** What someone who is listed at the table is called now. */
export function nameOf({ seats, watchers }: TableInfo, id: number | null): string | undefined {
  return [...seats, ...watchers].find((person) => person.id === id)?.name;
}
