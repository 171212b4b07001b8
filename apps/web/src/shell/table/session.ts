import type { Answer, Command, SeatInfo, Snapshot, TableInfo } from '@foolsgold/protocol';
import type { Connection, Status } from '@foolsgold/protocol/client';
import type { Seat } from '@foolsgold/rules';
import { describeFailure } from '../failure.ts';
import type { GamePage } from '../game-page.ts';
import type { Place } from '../places.ts';
import { showToast } from '../toasts.ts';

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

/** The latest from a connection. */
export interface Heard {
  readonly connection: Connection;
  readonly status: Status;
  readonly snapshot: Snapshot | undefined;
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
