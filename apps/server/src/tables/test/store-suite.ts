import { expect, test } from '@jest/globals';
import { sql } from 'kysely';
import type { Database } from '../../db/database.ts';
import type { Migration } from '../../db/migrations/migration.ts';
import { TableStore, type Write } from '../store.ts';

/** A store that also gives its database. */
export class Store extends TableStore {
  readonly db: Database;

  constructor(db: Database) {
    super(db);
    this.db = db;
  }

  close = () => this.db.close();
  check = () => this.db.check();
}

export const migrationOf =
  (...texts: string[]): Migration =>
  async ({ db }) => {
    for (const text of texts) await sql.raw(text).execute(db);
  };

const numbered = (from: number, ...texts: string[]) => texts.map((text, index) => ({ number: from + index, text }));

export function tableWrite(code: string, revision: number, rest: Partial<Write> = {}): Write {
  return {
    code,
    revision,
    body: `body ${revision}`,
    game: 'vault',
    bots: 1,
    expiresAt: 100,
    currentMatch: null,
    ...rest,
  };
}

const match = { id: 'm', status: 'playing', expiresAt: 200 } as const;
const dealt = tableWrite('A', 0, { currentMatch: 'm', match: { ...match, head: 'head', log: numbered(0, 'first') } });

/** What every store must do. `newPlace` gives a function that opens one empty database, as often as it is called. */
export function testStore(newPlace: () => () => Promise<Store>): void {
  test('what is written is read back, in order, by a store opened later', async () => {
    const open = newPlace();
    const store = await open();
    const text = "'; DROP TABLE moves; -- ⛏ 李";
    const log = Array.from({ length: 250 }, (_, number) => `move ${number}`);
    await store.write(dealt);
    await store.write(
      tableWrite('A', 1, {
        match: { ...match, status: 'over', log: numbered(1, ...log), claims: numbered(0, text) },
        chat: { lines: numbered(1, 'old', text), dropBefore: 2 },
      }),
    );
    await store.close();
    const later = await open();
    expect(await later.readTable('A')).toEqual({ revision: 2, body: 'body 1', chat: [text] });
    expect(await later.readMatch('m')).toEqual({
      status: 'over',
      head: 'head',
      log: ['first', ...log],
      claims: [text],
    });
    expect([await later.readTable(text), await later.readMatch(text)]).toEqual([undefined, undefined]);
  });

  test.each([
    ['a code that is taken', tableWrite('A', 0)],
    ['an old revision', tableWrite('A', 5)],
    ['a table that is gone', tableWrite('B', 1)],
    [
      'a move number that is taken',
      tableWrite('A', 1, { match: { ...match, log: numbered(1, 'x').concat(numbered(0, 'y')) } }),
    ],
  ])('%s is a conflict, and nothing of that write is kept', async (_, write) => {
    const store = await newPlace()();
    await store.write(dealt);
    await expect(store.write(write)).rejects.toMatchObject({ name: 'StoreError', kind: 'conflict' });
    expect(await store.readTable('A')).toMatchObject({ revision: 1, body: 'body 0' });
    expect(await store.readMatch('m')).toMatchObject({ log: ['first'] });
    await store.write(tableWrite('A', 1, { match: { ...match, log: numbered(1, 'second') } }));
  });

  test('appended entries count as revisions, and only on top of the latest', async () => {
    const store = await newPlace()();
    await store.write(dealt);
    const append = (revision: number, from: number) =>
      store.append({ code: 'A', revision, match: 'm', log: numbered(from, 'x', 'y') });
    await append(1, 1);
    await expect(append(1, 3)).rejects.toMatchObject({ kind: 'conflict' });
    await expect(append(3, 2)).rejects.toMatchObject({ kind: 'conflict' });
    await expect(store.write(tableWrite('A', 1))).rejects.toMatchObject({ kind: 'conflict' });
    expect(await store.readTable('A')).toMatchObject({ revision: 3, body: 'body 0' });
    expect(await store.readMatch('m')).toMatchObject({ log: ['first', 'x', 'y'] });
  });

  test.each([
    ['has moved on', { revision: 7 }],
    ['is gone', { code: 'Z' }],
    ['repeats an entry', { log: numbered(0, 'again') }],
  ])('of the tables that append together, one that %s fails alone', async (_, fault) => {
    const store = await newPlace()();
    const codes = 'ABCDEFGHIJKL'.split('');
    for (const id of codes)
      await store.write(tableWrite(id, 0, { match: { ...match, id, head: '', log: numbered(0, 'first') } }));
    const text = (code: string) => `${code} "{a,b}" \\ NULL ⛏`;
    const ends = await Promise.allSettled(
      codes.map((code) =>
        store.append({ code, revision: 1, match: code, log: numbered(1, text(code), 'y'), ...(code === 'C' && fault) }),
      ),
    );
    for (const [index, code] of codes.entries()) {
      expect([ends[index], await store.readTable(code), await store.readMatch(code)]).toMatchObject(
        code === 'C'
          ? [{ reason: { kind: 'conflict' } }, { revision: 1 }, { log: ['first'] }]
          : [{ status: 'fulfilled' }, { revision: 3 }, { log: ['first', text(code), 'y'] }],
      );
    }
  });

  test("a match's head can be replaced, which leaves its log alone", async () => {
    const store = await newPlace()();
    await store.write(dealt);
    await store.write(tableWrite('A', 1, { match: { ...match, head: 'new' } }));
    expect(await store.readMatch('m')).toMatchObject({ head: 'new', log: ['first'] });
  });

  test('of writes made at once, a conflict fails alone', async () => {
    const store = await newPlace()();
    const codes = Array.from({ length: 200 }, (_, index) => `T${index % 100}`);
    const results = await Promise.allSettled(codes.map((code) => store.write(tableWrite(code, 0))));
    expect(results.filter(({ status }) => status === 'fulfilled')).toHaveLength(100);
    expect(await store.countTables()).toBe(100);
  });

  test('of two stores that extend one match at once, one wins', async () => {
    const open = newPlace();
    const stores = [await open(), await open()];
    await stores[0].write(dealt);
    const extend = (store: Store, index: number) =>
      store.write(tableWrite('A', 1, { match: { ...match, log: numbered(1, `by ${index}`) } }));
    const results = await Promise.allSettled(stores.map(extend));
    expect(results.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
    expect((await stores[1].readMatch('m'))?.log).toHaveLength(2);
  });

  test('expiry takes what is due with all that hangs on it, and spares a match that a table is showing', async () => {
    const store = await newPlace()();
    const chat = { lines: numbered(1, 'hello'), dropBefore: 0 };
    await Promise.all(Array.from({ length: 120 }, (_, index) => store.write(tableWrite(`T${index}`, 0, { chat }))));
    await store.write({ ...dealt, expiresAt: 300 });
    await store.expire(99);
    expect(await store.countTables()).toBe(121);
    await store.expire(299);
    expect([await store.countTables(), await store.readMatch('m')]).toEqual([1, expect.anything()]);
    await store.expire(300);
    expect([await store.countTables(), await store.readMatch('m')]).toEqual([0, undefined]);
    await store.write({ ...dealt, code: 'T0' });
    expect(await store.readTable('T0')).toMatchObject({ chat: [] });
  });

  test('tables are listed by code, a page at a time', async () => {
    const store = await newPlace()();
    for (const write of [tableWrite('C', 0), dealt, tableWrite('B', 0)]) await store.write(write);
    expect(await store.listTables('', 2)).toEqual([
      { code: 'A', game: 'vault', players: [], bots: 1, expiresAt: 100, match: 'playing' },
      { code: 'B', game: 'vault', players: [], bots: 1, expiresAt: 100, match: null },
    ]);
    expect(await store.listTables('B', 2)).toMatchObject([{ code: 'C' }]);
  });

  test('a deleted table takes an unfinished match with it, and leaves a finished one', async () => {
    const store = await newPlace()();
    await store.write(dealt);
    await store.write(
      tableWrite('B', 0, { currentMatch: 'n', match: { ...match, id: 'n', status: 'over', head: '' } }),
    );
    expect(await Promise.all(['A', 'B', 'A'].map((code) => store.deleteTable(code)))).toEqual([true, true, false]);
    expect([await store.countTables(), await store.readMatch('m')]).toEqual([0, undefined]);
    expect(await store.readMatch('n')).toMatchObject({ status: 'over' });
  });

  test('a transaction sees its own writes, is undone whole if it fails, and holds up no write for good', async () => {
    const store = await newPlace()();
    const player = (id: string) => ({ id, name: id, created_at: 2 ** 50, expires_at: 0 });
    const add = (...ids: string[]) =>
      store.db.transaction().execute(async (queries) => {
        for (const id of ids) await queries.insertInto('players').values(player(id)).execute();
        return queries.selectFrom('players').selectAll().where('id', 'in', ids).execute();
      });
    const results = await Promise.allSettled([add('a'), store.write(dealt), add('b', 'c', 'c'), add('d')]);
    expect(results).toMatchObject([
      { value: [player('a')] },
      { status: 'fulfilled' },
      { reason: { kind: 'conflict' } },
      {},
    ]);
    const deleted = await store.db.deleteFrom('players').returning('id').execute();
    expect(deleted.map(({ id }) => id).sort()).toEqual(['a', 'd']);
  });

  test('what belongs to a write is stored with it, or not at all', async () => {
    const store = await newPlace()();
    const event = (id: string) =>
      store.db.insertInto('outbox').values({ id, consumer: 'c', event: '', due_at: 0, attempts: 0 });
    await store.write({ ...dealt, also: [event('kept')] });
    await expect(store.write(tableWrite('A', 0, { also: [event('lost')] }))).rejects.toMatchObject({
      kind: 'conflict',
    });
    await expect(store.write(tableWrite('B', 0, { also: [event('kept')] }))).rejects.toMatchObject({
      kind: 'conflict',
    });
    expect(await store.db.selectFrom('outbox').select('id').execute()).toEqual([{ id: 'kept' }]);
    expect(await store.countTables()).toBe(1);
  });

  test('closing waits for the writes under way, and refuses later ones', async () => {
    const open = newPlace();
    const store = await open();
    await store.check();
    await Promise.all([store.write(dealt), store.close()]);
    await expect(store.check()).rejects.toMatchObject({ name: 'StoreError', kind: 'failed' });
    expect(await (await open()).countTables()).toBe(1);
  });
}
