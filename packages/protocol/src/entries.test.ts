import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { EntryReader, type Touch } from './client/entry-reader.ts';
import { EntryWriter } from './server/entry-writer.ts';

const LONG = 'x'.repeat(100);

/** A writer on a map, and the keys that it has touched since they were last taken. */
function written() {
  const entries = new Map<string, string>();
  const touched: Touch[] = [];
  const calls: unknown[] = [];
  const touch = (key: string, text?: string) => touched.push({ key, was: entries.get(key) }) && calls.push([key, text]);
  const writer = new EntryWriter({
    get: (key) => entries.get(key),
    set: (key, text) => touch(key, text) && entries.set(key, text),
    delete: (key) => touch(key) && entries.delete(key),
  });
  return { entries, writer, calls, take: () => touched.splice(0) };
}

const { data } = fc.letrec((tie) => ({
  data: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom(null, undefined, 0, true, '{', '[', '#0', '李', LONG),
    fc.array(tie('data'), { maxLength: 4 }),
    fc.dictionary(fc.constantFrom('', '0', 'a', 'a/b', '~1', '__proto__', 'NS/EW'), tie('data'), { maxKeys: 4 }),
  ),
}));

test('any run of values is read back as its JSON, by a reader that follows and by one that joins late', () => {
  const property = fc.property(fc.array(fc.record({ data }), { maxLength: 6 }), (values) => {
    const { entries, writer, take } = written();
    const [reader, rejoiner] = [new EntryReader(), new EntryReader()];
    for (const value of values) {
      writer.write(value);
      const expected: unknown = JSON.parse(JSON.stringify(value));
      expect([reader.read(entries, take()), new EntryReader().read(entries)]).toEqual([expected, expected]);
      // As after a rejoin: another writer has split the same value in its own way.
      const [anew, followed] = [new Map<string, string>(), rejoiner.read(entries)];
      new EntryWriter(anew).write(value);
      expect(rejoiner.read(anew)).toBe(followed);
      expect(writer.bytes).toBeGreaterThan(Buffer.byteLength([...entries].flat().join('')));
    }
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test('a long run of small changes is followed, and no earlier reading is altered', () => {
  const edit = fc.tuple(fc.array(fc.nat(3), { minLength: 1, maxLength: 4 }), data);
  const edited = (value, [step, ...rest], item) => {
    const names = typeof value === 'object' && value !== null ? Object.keys(value) : [];
    if (step === undefined || names.length === 0) return item;
    const name = names[step % names.length];
    const member = edited(value[name], rest, item);
    return Array.isArray(value) ? value.with(Number(name), member) : { ...value, [name]: member };
  };
  const property = fc.property(fc.array(edit, { minLength: 10, maxLength: 30 }), (edits) => {
    const { entries, writer, take } = written();
    const reader = new EntryReader();
    let value = JSON.parse(`{ "a": [["${LONG}", 1], { "__proto__": [1, 2], "b": 3 }], "c": { "d": [0, 1, 2] } }`);
    const [readings, expected] = [[], []];
    for (const [path, item] of edits) {
      writer.write((value = edited(value, [...path, 0], item)));
      // A patch promises no order.
      readings.push(reader.read(entries, readings.length % 2 ? take().reverse() : take()));
      expected.push(JSON.parse(JSON.stringify(value)));
    }
    expect(readings).toEqual(expected);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test('a change touches its own entry, and leaves every other part the same object', () => {
  const { entries, writer, take } = written();
  const reader = new EntryReader<{ tiles: object; cards: object }>();
  writer.write({ tiles: { a: LONG, b: [1] }, cards: [LONG] });
  const before = reader.read(entries, take());
  writer.write({ tiles: { a: LONG, b: [1], 'c/d': 2 }, cards: [LONG] });
  const touched = take();
  const after = reader.read(entries, touched);
  expect(touched).toEqual([{ key: '1/c/d' }]);
  expect(after.cards).toBe(before.cards);
  expect(after.tiles.b).toBe(before.tiles.b);
  expect(reader.read(entries)).toBe(after);
});

test('what is written depends on the values alone, not on which objects are reused', () => {
  const property = fc.property(fc.array(fc.record({ data, more: data }), { minLength: 1, maxLength: 6 }), (values) => {
    const shared = values.flatMap((value) => [value, { ...value, more: values[0].more }, value]);
    const [reused, copied] = [shared, shared.map((value) => structuredClone(value))].map((run) => {
      const { writer, calls } = written();
      for (const value of run) writer.write(value);
      return calls;
    });
    expect(reused).toEqual(copied);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('what has gone leaves no entry behind, and no bytes', () => {
  const property = fc.property(fc.array(fc.record({ data, more: data }), { maxLength: 6 }), (values) => {
    const { entries, writer } = written();
    for (const value of [...values, undefined]) writer.write(value);
    expect([entries.size, writer.bytes]).toEqual([0, 0]);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test('deep data is one entry until it changes', () => {
  const entries = new Map<string, string>();
  const writer = new EntryWriter(entries);
  const write = (turn: number) => writer.write({ a: { b: { cards: [LONG, LONG], turn: [LONG, turn] } } });
  write(1);
  expect([...entries.keys()]).toEqual(['', '0/a', '1/b', '2/cards', '2/turn']);
  write(2);
  expect([...entries.keys()].slice(5)).toEqual(['3/0', '3/1']);
});
