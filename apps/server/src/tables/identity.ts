// Which of a table's people, past and present, are one player. Only the store knows: a table in memory holds no player.
import type { AliasedSelectQueryBuilder } from 'kysely';
import type { Queries } from '../db/database.ts';

/**
 * Every person at the table who is or was a player's. A big screen is nobody's place, also once it has taken a name, so
 * it counts as the player's whose device opened it.
 */
export function peopleAt(db: Queries, code: string): AliasedSelectQueryBuilder<PlayersPerson, 'people'> {
  const placesIn = (table: 'places' | 'former_places') =>
    db.selectFrom(table).select(['person', 'player_id']).where('code', '=', code).where('player_id', 'is not', null);
  const byDevice = db
    .selectFrom('tickets')
    .innerJoin('devices', 'devices.id', 'tickets.device_id')
    .select(['person', 'player_id'])
    .where('code', '=', code);
  return placesIn('places').union(placesIn('former_places')).union(byDevice).$castTo<PlayersPerson>().as('people');
}

interface PlayersPerson {
  readonly person: number;
  readonly player_id: string;
}

/** The ids that a player has, or has had, in the table's record. */
export async function peopleOfPlayer(db: Queries, code: string, player: string): Promise<number[]> {
  const rows = await db.selectFrom(peopleAt(db, code)).select('person').where('player_id', '=', player).execute();
  return rows.map(({ person }) => person);
}

/** Who is who at one table, at one moment. */
export class Identities {
  readonly #rows: readonly PlayersPerson[];

  private constructor(rows: readonly PlayersPerson[]) {
    this.#rows = rows;
  }

  static async read(db: Queries, code: string): Promise<Identities> {
    return new Identities(await db.selectFrom(peopleAt(db, code)).selectAll().execute());
  }

  /** Undefined for someone who came with a ticket alone. */
  playerOf(id: number): string | undefined {
    return this.#rows.find(({ person }) => person === id)?.player_id;
  }

  /** This id, and every other that its player has or has had here. */
  aliasesOf(id: number): number[] {
    const player = this.playerOf(id);
    return [
      id,
      ...this.#rows.flatMap(({ person, player_id }) => (player_id === player && person !== id ? person : [])),
    ];
  }
}
