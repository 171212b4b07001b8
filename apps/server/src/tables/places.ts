// Who is at which table, as rows beside the table's record, and the tickets that open those places.
import type { Database, Queries, Step } from '../db/database.ts';
import type { Person, TableRecord } from './record.ts';
import { everyone, type TableState } from './state.ts';

interface Place {
  readonly person: Person;
  readonly seat: number | null;
}

function placesOf(record: TableRecord | undefined): Map<number, Place> {
  const seated = record?.seats.map((person, seat) => ({ person, seat })) ?? [];
  const watching = record?.watchers.map((person) => ({ person, seat: null })) ?? [];
  return new Map([...seated, ...watching].filter(({ person }) => person.key !== null).map((it) => [it.person.id, it]));
}

/** Of a player's earlier places there, only those stay that the table still knows, so coming and going piles nothing up. */
function leavingSteps(db: Database, { record, chat }: TableState, people: readonly number[]): Step[] {
  const { code } = record;
  const columns = ['code', 'person', 'player_id'] as const;
  const theirs = db.selectFrom('places').where('code', '=', code).where('person', 'in', people);
  const remembered = [...everyone(record), ...(record.keptOut ?? []), ...(record.currentMatch?.handovers ?? [])];
  const known = new Set([...people, ...remembered.map(({ id }) => id), ...chat.map(({ by }) => by)]);
  return [
    db
      .deleteFrom('former_places')
      .where('code', '=', code)
      .where('player_id', 'in', theirs.select('player_id'))
      .where('person', 'not in', [...known]),
    db
      .insertInto('former_places')
      .columns(columns)
      .expression(theirs.select(columns).where('player_id', 'is not', null)),
    db.deleteFrom('places').where('code', '=', code).where('person', 'in', people),
  ];
}

/** What brings the rows from one record to the next. A newcomer's first ticket is stored with their place. */
export function placeSteps(db: Database, before: TableRecord | undefined, state: TableState): Step[] {
  const after = state.record;
  if (before?.seats === after.seats && before.watchers === after.watchers) return [];
  const { code } = after;
  const [old, now] = [placesOf(before), placesOf(after)];
  const gone = [...old.keys()].filter((id) => !now.has(id));
  const steps = gone.length > 0 ? leavingSteps(db, state, gone) : [];
  for (const { person, seat } of now.values()) {
    const { id, name, key } = person;
    const was = old.get(id);
    if (!was && key !== null) {
      steps.push(
        db.insertInto('places').values({ code, person: id, name, seat }),
        db.insertInto('tickets').values({ code, key, person: id }),
      );
    } else if (was?.seat !== seat || was.person.name !== name) {
      steps.push(db.updateTable('places').set({ name, seat }).where('code', '=', code).where('person', '=', id));
    }
  }
  return steps;
}

/** The id of the person whose place a ticket opens. `key` is the hash of its token. */
export async function personWithTicket(db: Queries, code: string, key: string): Promise<number | undefined> {
  const query = db.selectFrom('tickets').select('person').where('code', '=', code).where('key', '=', key);
  return (await query.executeTakeFirst())?.person;
}
