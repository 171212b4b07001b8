import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { EntryReader } from './client/entry-reader.ts';
import { EntryWriter } from './server/entry-writer.ts';

const LONG = 'x'.repeat(100);

const { data } = fc.letrec((tie) => ({
  data: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom(null, undefined, 0, true, '{', '[', '李', LONG),
    fc.array(tie('data'), { maxLength: 4 }),
    fc.dictionary(fc.constantFrom('', '0', 'a', 'a/b', '~1', '__proto__', 'NS/EW'), tie('data'), { maxKeys: 4 }),
  ),
}));

test('any run of values is read back as its JSON, by a reader that follows and by one that joins late', () => {
  const property = fc.property(fc.array(fc.record({ data }), { maxLength: 6 }), (values) => {
    const entries = new Map<string, string>();
    const [writer, reader] = [new EntryWriter(entries), new EntryReader()];
    for (const value of values) {
      writer.write(value);
      const expected: unknown = JSON.parse(JSON.stringify(value));
      expect([reader.read(entries), new EntryReader().read(entries)]).toEqual([expected, expected]);
      expect(writer.bytes).toBeGreaterThan(Buffer.byteLength([...entries].flat().join('')));
    }
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test('a change touches its own entry, and leaves every other part the same object', () => {
  const entries = new Map<string, string>();
  const touched: string[] = [];
  const writer = new EntryWriter({
    set: (key, text) => touched.push(key) && entries.set(key, text),
    delete: (key) => touched.push(key) && entries.delete(key),
  });
  const reader = new EntryReader<{ tiles: object; cards: object }>();
  writer.write({ tiles: { a: LONG, b: [1] }, cards: [LONG] });
  const before = reader.read(entries);
  touched.length = 0;
  writer.write({ tiles: { a: LONG, b: [1], 'c/d': 2 }, cards: [LONG] });
  const after = reader.read(entries);
  expect(touched).toEqual(['/tiles/c~1d']);
  expect(after.cards).toBe(before.cards);
  expect(after.tiles.b).toBe(before.tiles.b);
  expect(reader.read(entries)).toBe(after);
});
