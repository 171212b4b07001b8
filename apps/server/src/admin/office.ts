import type { Database, Step } from '../db/database.ts';
import type { Clock } from '../settings/clock.ts';
import type { Settings } from '../settings/settings.ts';
import { type Actor, type Deed, logSteps } from './log.ts';

/** What an act works with: in a running server, or in a command while none is running. */
export interface Office {
  readonly db: Database;
  readonly clock: Pick<Clock, 'date'>;
  readonly settings: Pick<Settings, 'MAX_NAME_LENGTH' | 'PUBLIC_URL' | 'ADMIN_PAGE'>;
  /** These three say whether there was one. */
  closeTable(code: string): Promise<boolean>;
  deleteMatch(id: string): Promise<boolean>;
  deletePlayer(id: string): Promise<boolean>;
  /** Tells every process that the policy has changed. */
  refresh(banned: string | null): Promise<void>;
  /** Applies bans and forced names at a table. One that is not open applies them when it next is. */
  enforce(code: string): Promise<void>;
  /** For a failure that comes after the act is done. */
  report(error: unknown): void;
}

/** Stores an act's steps and its entry in the log as one transaction. */
export async function store({ db, clock }: Office, actor: Actor, deed: Deed, steps: readonly Step[]): Promise<void> {
  await db.batch([...steps, ...logSteps(db, clock.date(), actor, deed)]);
}
