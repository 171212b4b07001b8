import { beforeEach, expect, test } from '@jest/globals';
import { forgetPlace, keepPlace, newPlace, placeAt, places } from '../places.ts';
import { preference } from '../preferences.ts';

let disk: Map<string, string>;
let full: boolean;

beforeEach(() => {
  disk = new Map();
  full = false;
  const setItem = (key: string, value: string): void => {
    if (full) throw new Error('QuotaExceededError');
    disk.set(key, value);
  };
  Object.assign(globalThis, { localStorage: { getItem: (key: string) => disk.get(key) ?? null, setItem } });
});

const place = (code: string, screen = false) => newPlace({ code, token: `${code}-${screen}` }, 'game', screen);

test('a browser holds a place at each table, and a big screen beside a seat', () => {
  for (const held of [place('A'), place('B'), place('A', true), place('A')]) keepPlace(held);
  expect(places().map(({ token }) => token)).toEqual(['A-false', 'A-true', 'B-false']);
  forgetPlace(place('A'));
  expect([placeAt('A', false), placeAt('A', true)?.token]).toEqual([undefined, 'A-true']);
});

test('a dead ticket does not take the live one for the same table with it', () => {
  keepPlace(place('A'));
  forgetPlace({ code: 'A', token: 'stale' });
  expect(placeAt('A', false)?.token).toBe('A-false');
});

test.each(['{', 'null', '7', '[null, 3, {"code": "A"}]'])('the damaged list %s counts as empty', (text) => {
  disk.set('foolsgold/1/places', text);
  expect(places()).toEqual([]);
});

test('full storage keeps a place for as long as the page, and says so', () => {
  full = true;
  expect(keepPlace(place('A'))).toBe(false);
  expect(placeAt('A', false)?.token).toBe('A-false');
  full = false;
  expect(keepPlace(place('B'))).toBe(true);
  expect(disk.get('foolsgold/1/places')).toContain('A-false');
});

test('a preference is stored only once it is changed, and a value of the wrong type is ignored', () => {
  const first = preference('sample', false);
  expect(disk.size).toBe(0);
  first.value = true;
  expect(preference('sample', false).value).toBe(true);
  expect(preference('sample', 'text').value).toBe('text');
});
