// Takes a deleted player's name and words out of stored tables and matches. It replays nothing, so it also works for a
// match whose mod is missing, and with no server running.
import { type Database, mustChange, type Step } from '../db/database.ts';
import { eraseSeat, seatsOfPlayer } from '../matches/seats.ts';
import { makeTableBody, parseBodyUnlessDamaged, type Person } from './record.ts';
import { linesBy } from './stored-chat.ts';

const NO_NAME = 'Anonymous';
/** A chat line stays, emptied, so that its number is not used again. */
const NO_WORDS = '…';
const SLICE = 50;

interface StoredRecord {
  readonly code: string;
  readonly revision: number;
  readonly record: string;
}

/** `seats` are the player's in the match on show, where a bot may be playing on under their name. */
function recordSteps(db: Database, stored: StoredRecord, people: readonly number[], seats: readonly number[]): Step[] {
  const { code, revision } = stored;
  const body = parseBodyUnlessDamaged(stored.record);
  // A damaged record is never shown, and expires.
  if (!body) return [];
  const { record, written } = body;
  const erased = (person: Person): Person =>
    people.includes(person.id) ? { ...person, name: NO_NAME, abandoned: true } : person;
  const isHeirOfTheirs = ({ heir, name }: Person, seat: number): boolean => heir && name !== '' && seats.includes(seat);
  const next = makeTableBody(
    {
      ...record,
      seats: record.seats.map((person, seat) =>
        isHeirOfTheirs(person, seat) ? { ...person, name: NO_NAME } : erased(person),
      ),
      watchers: record.watchers.map(erased),
      keptOut: record.keptOut?.filter(({ id }) => !people.includes(id)),
    },
    { revision: revision + 1, length: written.length + revision - written.revision },
  );
  // A slow table in play is woken, so that the others need not wait for these people's turns to run out.
  const wake = record.currentMatch?.turn && { due_at: 0 };
  const update = db.updateTable('tables').set({ record: next, revision: revision + 1, ...wake });
  return [mustChange(update.where('code', '=', code).where('revision', '=', revision))];
}

async function chatSteps(db: Database, code: string, people: readonly number[]): Promise<Step[]> {
  return (await linesBy(db, code, people)).map((line) => {
    const text = JSON.stringify({ ...line, name: NO_NAME, text: NO_WORDS });
    return db.updateTable('chat').set({ text }).where('code', '=', code).where('number', '=', line.id);
  });
}

/** For a table that is not in memory. The player's people stay in its record, and leave when it is next loaded. */
export async function eraseAtTable(db: Database, code: string, player: string): Promise<void> {
  const stored = await db.selectFrom('tables').selectAll().where('code', '=', code).executeTakeFirst();
  if (!stored) return;
  const peopleIn = (table: 'places' | 'former_places') =>
    db.selectFrom(table).select('person').where('code', '=', code).where('player_id', '=', player);
  const people = (await peopleIn('places').union(peopleIn('former_places')).execute()).map(({ person }) => person);
  const shown = db.selectFrom('match_seats').where('match_id', '=', stored.match_id).where('player_id', '=', player);
  const seats = await shown.select(['match_id as match', 'seat']).execute();
  const numbers = seats.map(({ seat }) => seat);
  const steps = [...recordSteps(db, stored, people, numbers), ...(await chatSteps(db, code, people))];
  for (const person of people) {
    steps.push(
      db
        .updateTable('places')
        .set({ name: NO_NAME, player_id: null })
        .where('code', '=', code)
        .where('person', '=', person),
      db.deleteFrom('tickets').where('code', '=', code).where('person', '=', person),
    );
  }
  await db.batch([...steps, db.deleteFrom('former_places').where('code', '=', code).where('player_id', '=', player)]);
  for (const seat of seats) await eraseSeat(db, seat, NO_NAME);
}

/** `atTable` must run `eraseAtTable` while that table is out of memory. Each step unlinks what it has done, so this can be run again. */
export async function erasePlayer(
  db: Database,
  player: string,
  atTable: (code: string) => Promise<void>,
): Promise<void> {
  for (;;) {
    const codesIn = (table: 'places' | 'former_places'): Promise<{ code: string }[]> =>
      db.selectFrom(table).select('code').where('player_id', '=', player).limit(SLICE).execute();
    const places = [...(await codesIn('places')), ...(await codesIn('former_places'))];
    const seats = await seatsOfPlayer(db, player, SLICE);
    if (places.length + seats.length === 0) return;
    const codes = [...places.map(({ code }) => code), ...seats.flatMap(({ table }) => table ?? [])];
    for (const code of new Set(codes)) await atTable(code);
    for (const seat of seats) if (seat.table === null) await eraseSeat(db, seat, NO_NAME);
  }
}
