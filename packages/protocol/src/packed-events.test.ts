import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { EventPacker, EventUnpacker } from './packed-events.ts';

const value = fc.constantFrom(null, undefined, 0, -1, 'x', [0, 1], { type: 'a' });
const event = fc.oneof(
  value,
  fc.dictionary(fc.constantFrom('type', 'seat', '0', '__proto__'), value),
  fc.record({ seat: value, type: fc.constantFrom('a', 'b'), to: value }),
  fc.record({ type: fc.nat(300).map(String) }),
);

test('any events come out as their JSON, also past the limit on forms', () => {
  const property = fc.property(
    fc.array(fc.array(event, { maxLength: 80, size: 'max' }), { maxLength: 12 }),
    (tails) => {
      const [packer, unpacker] = [new EventPacker(), new EventUnpacker()];
      for (const [from, items] of tails.entries()) {
        expect(unpacker.unpack(packer.pack({ from, items }))).toEqual({
          from,
          items: JSON.parse(JSON.stringify(items)),
        });
      }
    },
  );
  fc.assert(property, { seed: 1, numRuns: 100 });
});

test('a form is spelled out once', () => {
  const items = [1, 2].map((seat) => ({ type: 'stepped', seat, to: '1,0' }));
  expect(new EventPacker().pack({ from: 7, items })).toBe('[7,{"type":"stepped","seat":1,"to":"1,0"},[0,2,"1,0"]]');
});
