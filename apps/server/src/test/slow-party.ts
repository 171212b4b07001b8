// A slow table whose people come one at a time, and what the database says of it meanwhile.
import { HOUR } from '../settings/clock.ts';
import { turnOf, turnsOf } from '../tables/turns.ts';
import { HOME, type Party, type PartyPlan, playing } from './party.ts';

/** Short, since the server notes its uptime all through a test's hours. */
export const TURN_MS: number = 4 * HOUR;

/** Dealt, and with everybody gone. */
export async function slowMatch(plan: PartyPlan = {}): Promise<Party> {
  const party = await playing({ turnHours: TURN_MS / HOUR, ...plan });
  party.depart(...party.ids.keys());
  await party.stage.pass(0);
  return party;
}

/** Someone opens the table, does something, and closes the page. */
export async function visit<Result>(party: Party, who: number, act: () => Result): Promise<Awaited<Result>> {
  await party.arrive(who);
  party.table.welcomeBack(party.ids[who]);
  await party.stage.pass(0);
  const result = await act();
  party.depart(who);
  await party.stage.pass(0);
  return result;
}

/** Lets time pass in which nothing is due, without the cost of every beat: another process is taken to have made them. */
export async function skip(party: Party, ms: number): Promise<void> {
  const { db } = party.services;
  const latest = db.selectFrom('uptime').select((it) => it.fn.max('began_at').as('date'));
  await db
    .updateTable('uptime')
    .set({ seen_at: party.stage.date() + ms })
    .where('began_at', '=', latest)
    .execute();
  await party.stage.jump(ms);
}

/** The log as it is stored, read without loading the table. */
export async function storedLog({ services: { db }, tickets }: Party): Promise<string[]> {
  const moves = db.selectFrom('moves').innerJoin('tables', 'tables.match_id', 'moves.match_id');
  const rows = await moves.select('text').where('code', '=', tickets[0].code).orderBy('number').execute();
  return rows.map(({ text }) => text);
}

export async function isInMemory({ registry, tickets }: Party): Promise<boolean> {
  return tickets[0].code in (await registry.playersOnline());
}

/** Who has to move and by when, as their lists of tables would say. */
export async function listed(party: Party): Promise<{ waits: number[]; dueAt: number | null }> {
  const { code } = party.tickets[0];
  const gateway = { turn: async () => turnOf((await party.registry.find(code, HOME))!.state) };
  const places = party.ids.map((person) => ({ code, person }));
  const turns = await turnsOf(party.services.db, gateway, places, HOME);
  return { waits: [...turns.keys()].filter((who) => turns[who].yourTurn), dueAt: turns[0].dueAt };
}

/** The events since the last call, as `type who`. */
export async function news(party: Party): Promise<string[]> {
  await party.stage.pass(0);
  return party.events
    .splice(0)
    .map(({ type, person }) => `${type} ${party.ids.indexOf(person)}`)
    .sort();
}
