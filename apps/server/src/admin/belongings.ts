// What the club holds about a player. The database deletes all of it with the player's row.
import type { Database, Step } from '../db/database.ts';
import type { Belongings } from '../players/belongings.ts';
import { isoOf, type PlayerServices } from '../players/services.ts';
import { listPlayers } from './player-list.ts';

/** It says what was done to the player, and not by whom. */
async function download(db: Database, player: string, now: number): Promise<object> {
  const [found] = (await listPlayers(db, now, { search: player })).items;
  const about = await db
    .selectFrom('act_subjects')
    .innerJoin('acts', 'acts.id', 'act_subjects.act_id')
    .select(['type', 'done_at', 'act_subjects.detail'])
    .where('player_id', '=', player)
    .orderBy('id')
    .execute();
  const by = await db
    .selectFrom('acts')
    .select(['type', 'done_at', 'detail'])
    .where('actor_id', '=', player)
    .orderBy('id')
    .execute();
  const dated = ({ type, done_at, detail }: (typeof by)[number]): object => ({ type, at: isoOf(done_at), detail });
  return {
    isMember: found?.isMember,
    invitation: found?.invitation?.label ?? null,
    staff: found?.staff,
    ban: found?.ban,
    isNameForced: found?.isNameForced,
    actsAboutThem: about.map(dated),
    actsByThem: by.map(dated),
  };
}

/** Membership and a forced name go along. A post on the staff does not: it was given to that player and no other. */
function moveSteps(db: Database, from: string, to: string): Step[] {
  const move = (table: 'members' | 'forced_names'): Step =>
    db
      .updateTable(table)
      .set({ player_id: to })
      .where('player_id', '=', from)
      .where((it) => it.not(it.exists(db.selectFrom(table).select('player_id').where('player_id', '=', to))));
  const forced = db.selectFrom('forced_names').select('name').where('player_id', '=', to);
  return [
    move('members'),
    move('forced_names'),
    db
      .updateTable('players')
      .set({ name: forced })
      .where('id', '=', to)
      .where((it) => it.exists(forced)),
    db.updateTable('acts').set({ actor_id: to }).where('actor_id', '=', from),
    db.updateTable('act_subjects').set({ player_id: to }).where('player_id', '=', from),
  ];
}

export function withClub({ db, clock }: PlayerServices, belongings: Belongings): Belongings {
  return {
    ...belongings,
    moveSteps: (from, to) => [...belongings.moveSteps(from, to), ...moveSteps(db, from, to)],
    download: async (player, address) => ({
      ...(await belongings.download(player, address)),
      club: await download(db, player, clock.date()),
    }),
  };
}
