import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { findRoute, makeRoute, parseRoute, type Route } from '../address.ts';

test.each<[string, Route]>([
  ['#/', { at: 'front' }],
  ['#/t/BCDFGH', { at: 'table', code: 'BCDFGH' }],
  ['#/t/BCDFGH/screen', { at: 'table', code: 'BCDFGH', view: 'screen' }],
  ['#/t/BCDFGH/replay', { at: 'table', code: 'BCDFGH', view: 'replay' }],
  ['#/t/BCDFGH/review', { at: 'table', code: 'BCDFGH', view: 'review' }],
  ['#/t/BCDFGH/seat/a_B-9', { at: 'seat', code: 'BCDFGH', token: 'a_B-9' }],
  ['#/learn/some-game', { at: 'learn', game: 'some-game' }],
  ['#/me', { at: 'me' }],
  ['#/me/settings', { at: 'me', view: 'settings' }],
  ['#/sign-in', { at: 'sign-in' }],
  ['#/link/a_B-9', { at: 'link', secret: 'a_B-9' }],
  ['#/recover/a_B-9', { at: 'recover', secret: 'a_B-9' }],
  ['#/r/00ff', { at: 'replay', id: '00ff' }],
  ['#/r/00ff/42', { at: 'replay', id: '00ff', step: 42 }],
])('%s is read and written', (hash, route) => {
  expect(parseRoute(hash)).toEqual(route);
  expect(makeRoute(route)).toBe(hash);
});

test.each(['#/T/bcdfgh', '#/t/BCDFGH/', '#/t/BCD%20FGH', '#/t/BCD-FGH', '#/t/BCDFGH/seat/'])(
  '%s still leads to the table',
  (hash) => {
    expect(parseRoute(hash)).toEqual({ at: 'table', code: 'BCDFGH' });
  },
);

const TOKEN = `${'aB3-'.repeat(7)}xy_-`;
const LINKS: Route[] = [
  { at: 'front' },
  { at: 'table', code: 'BCDFGH' },
  { at: 'table', code: 'BCDFGH', view: 'screen' },
  { at: 'table', code: 'BCDFGH', view: 'replay' },
  { at: 'seat', code: 'BCDFGH', token: TOKEN },
  { at: 'link', secret: TOKEN },
  { at: 'recover', secret: TOKEN },
  { at: 'me', view: 'settings' },
  { at: 'sign-in' },
  { at: 'learn', game: 'saboteur-2' },
  { at: 'replay', id: '00ff' },
  { at: 'replay', id: '00ff', step: 42 },
];
const TRAILERS = [
  ...'.,;:!?)]>"\'*_/…”»。'.split(''),
  '...',
  ').',
  '%22',
  '%E2%80%9D',
  '%20see%20you',
  ' now',
  '?utm=a/b',
  '&x=1',
  '%',
];

test.each(LINKS.map((route) => [makeRoute(route), route] as const))('%s opens as people paste it', (hash, route) => {
  for (const trailer of TRAILERS) expect([trailer, parseRoute(hash + trailer)]).toEqual([trailer, route]);
  expect(parseRoute(encodeURIComponent(hash))).toEqual(route);
  expect(parseRoute(hash.toUpperCase().replace(TOKEN.toUpperCase(), TOKEN))).toEqual(route);
});

test('a secret is found in a message, also where a mail has broken its line', () => {
  const text = `Here you are: <https://example.org/cave/#/recover/${TOKEN.slice(0, 9)}\r\n${TOKEN.slice(9)}>\nBye`;
  expect(findRoute(text)).toEqual({ at: 'recover', secret: TOKEN });
});

test.each(['#/t/', '#/t/AEIOU', '#/r/', '#/r/..', '#/learn', '#/elsewhere/x'])('%s leads nowhere', (hash) => {
  expect(parseRoute(hash)).toEqual({ at: 'nowhere' });
});

test('any address is read without throwing, and what is read survives being written', () => {
  const part = fc.oneof(
    fc.constantFrom('t', 'r', 'learn', 'me', 'link', 'recover', 'seat', 'screen', 'BCDFGH', '7'),
    fc.string(),
  );
  const property = fc.property(fc.array(part, { maxLength: 5 }), (parts) => {
    const route = parseRoute(`#/${parts.join('/')}`);
    fc.pre(route.at !== 'nowhere');
    expect(makeRoute(parseRoute(makeRoute(route)))).toBe(makeRoute(route));
  });
  fc.assert(property, { seed: 1 });
});
