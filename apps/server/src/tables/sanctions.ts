// What a ban or a forced name means at a table.
import { type Answer, ApiError } from '@foolsgold/protocol';
import type { Request } from '@foolsgold/protocol/server';
import type { Queries } from '../db/database.ts';
import { forcedNameOf } from '../players/sanctions.ts';
import { refuse } from '../settings/failures.ts';
import { NO_ADDRESS } from '../settings/limits/address-limit.ts';
import type { Services } from './services.ts';
import { everyone, isScreen, type TableState } from './state.ts';

interface Sanctioned {
  readonly person: number;
  /** The reason. */
  readonly ban: string | null;
  readonly name: string | null;
}

interface OpenTable {
  readonly state: TableState;
  ask(id: number, request: Request, address: string): Promise<Answer>;
}

/** A big screen is no player's place, so it counts as that of the player whose device opened it. */
async function sanctionedAt({ db, policy }: Services, code: string): Promise<Sanctioned[]> {
  if (!policy?.hasSanctions) return [];
  return db
    .selectFrom('places')
    .leftJoin('tickets', (on) =>
      on.onRef('tickets.code', '=', 'places.code').onRef('tickets.person', '=', 'places.person'),
    )
    .leftJoin('devices', 'devices.id', 'tickets.device_id')
    .leftJoin('bans', (on) =>
      on.on((it) => it('bans.player_id', '=', it.fn.coalesce('places.player_id', 'devices.player_id'))),
    )
    .leftJoin('forced_names', (on) =>
      on.on((it) => it('forced_names.player_id', '=', it.fn.coalesce('places.player_id', 'devices.player_id'))),
    )
    .select(['places.person', 'bans.reason as ban', 'forced_names.name'])
    .distinct()
    .where('places.code', '=', code)
    .where((it) => it.or([it('bans.reason', 'is not', null), it('forced_names.name', 'is not', null)]))
    .execute();
}

/** The codes of the tables at which a player has a place or a big screen. */
export async function tablesOf(db: Queries, player: string): Promise<string[]> {
  const devices = db.selectFrom('devices').select('id').where('player_id', '=', player);
  const rows = await db
    .selectFrom('places')
    .select('code')
    .where('player_id', '=', player)
    .union(db.selectFrom('tickets').select('code').where('device_id', 'in', devices))
    .execute();
  return rows.map(({ code }) => code);
}

/** What a newcomer is called, whatever they typed. */
export async function nameToUse({ db, policy }: Services, player: string | undefined, typed: string): Promise<string> {
  return (policy?.hasSanctions && player !== undefined && (await forcedNameOf(db, player))) || typed;
}

/** Refuses any name but a forced one. */
export async function checkRename(services: Services, code: string, id: number, wanted: string): Promise<void> {
  const forced = (await sanctionedAt(services, code)).find(({ person }) => person === id)?.name;
  if (forced && forced !== wanted) refuse('name-forced');
}

/** Has the banned leave, with their big screens, and gives the others their forced names. */
export async function enforceSanctions(services: Services, table: OpenTable): Promise<void> {
  async function ask(id: number, request: Request): Promise<void> {
    const answer = await table.ask(id, request, NO_ADDRESS);
    if (!answer.ok && answer.code !== 'bad-ticket') throw new ApiError(answer);
  }
  for (const { person, ban, name } of await sanctionedAt(services, table.state.record.code)) {
    for (const other of everyone(table.state.record)) {
      const isThey = other.id === person;
      if (ban !== null) {
        if (isThey || (isScreen(other) && other.owner === person)) await ask(other.id, { type: 'leave' });
      } else if (isThey && name !== null && !isScreen(other) && other.name !== name) {
        await ask(person, { type: 'rename', name });
      }
    }
  }
}
