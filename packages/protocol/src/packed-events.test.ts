import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { EventPacker, unpackEvents } from './packed-events.ts';

const value = fc.constantFrom(null, undefined, 0, -1, 'x', [0, 1], { type: 'a' });
const event = fc.oneof(
  value,
  fc.dictionary(fc.constantFrom('type', 'seat', '0', '__proto__'), value),
  fc.record({ seat: value, type: fc.constantFrom('a', 'b'), to: value }),
  fc.record({ type: fc.nat(300).map(String) }),
);

test('any events come out as their JSON, also past the limit on forms', () => {
  const batch = fc.record({ isPublic: fc.boolean(), events: fc.array(event, { maxLength: 80, size: 'max' }) });
  const property = fc.property(fc.array(batch, { maxLength: 24, size: 'max' }), (batches) => {
    const packer = new EventPacker();
    for (const { isPublic, events } of batches) {
      const text = isPublic ? packer.packPublic(events) : packer.packPrivate(events);
      expect(unpackEvents(packer.forms, text)).toEqual(JSON.parse(JSON.stringify(events)));
    }
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});

test('a form is listed once, and never for a private event', () => {
  const packer = new EventPacker();
  const steps = [1, 2].map((seat) => ({ type: 'stepped', seat, to: '1,0' }));
  expect(packer.packPublic(steps)).toBe('[[0,1,"1,0"],[0,2,"1,0"]]');
  expect(packer.packPrivate([steps[0], { type: 'saw', gold: 1 }])).toBe('[[0,1,"1,0"],{"type":"saw","gold":1}]');
  expect(packer.forms).toEqual([['stepped', 'seat', 'to']]);
});

test('at most 100 forms are listed', () => {
  const packer = new EventPacker();
  const text = packer.packPublic(Array.from({ length: 101 }, (_, type) => ({ type: String(type) })));
  expect([packer.forms.length, JSON.parse(text).slice(99)]).toEqual([100, [[99], { type: '100' }]]);
});
