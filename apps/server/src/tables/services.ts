import type { Game } from '@foolsgold/rules';
import type { Thinker } from '../bots/thinker.ts';
import type { Database } from '../db/database.ts';
import type { Outbox } from '../jobs/outbox.ts';
import type { Scheduler } from '../jobs/scheduler.ts';
import type { ServerMods } from '../mods/open.ts';
import type { Policy } from '../players/policy.ts';
import type { Basics } from '../settings/basics.ts';
import type { AddressLimits } from '../settings/limits/address-limits.ts';
import type { TableStore } from './store.ts';

/** All that a table takes from outside. */
export interface Services extends Basics {
  /** Those of mods too. */
  readonly games: readonly Game[];
  readonly mods: ServerMods;
  readonly db: Database;
  readonly store: TableStore;
  readonly outbox: Outbox;
  readonly scheduler: Scheduler;
  readonly thinker: Thinker;
  readonly limits: AddressLimits;
  /** Missing where tables run without a server around them. */
  readonly policy?: Policy;
  /** Whether the person has a device that takes notifications. Missing where there are none. */
  readonly canNotify?: (code: string, person: number) => Promise<boolean>;
}
