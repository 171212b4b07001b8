// These addresses are only ever text: nothing here connects.
import { expect, test } from '@jest/globals';
import { readSettings } from '../settings/settings.ts';
import { MAX_ENDPOINT_LENGTH, serviceOf } from './endpoint.ts';

const known = readSettings({}).PUSH_SERVICES;

test.each([
  ['https://fcm.googleapis.com/fcm/send/a1:B-2_c', 'fcm.googleapis.com'],
  ['https://updates.push.services.mozilla.com/wpush/v2/gAAA==', '*.push.services.mozilla.com'],
  ['https://web.push.apple.com/QGx', '*.push.apple.com'],
  ['https://wns2-par02p.notify.windows.com/w/?token=BQY%2b%3d', '*.notify.windows.com'],
])('%s is at a known service', (endpoint, service) => {
  expect(serviceOf(endpoint, known)).toBe(service);
});

test.each([
  '',
  'fcm.googleapis.com/x',
  '//fcm.googleapis.com/x',
  'http://fcm.googleapis.com/x',
  'wss://fcm.googleapis.com/x',
  'https:fcm.googleapis.com/x',
  'https:///fcm.googleapis.com/x',
  'https://example.org/fcm.googleapis.com/',
  'https://fcm.googleapis.com.example.org/x',
  'https://other.fcm.googleapis.com/x',
  'https://notpush.apple.com/x',
  'https://push.apple.com/x',
  'https://.push.apple.com/x',
  'https://*.push.apple.com/x',
  'https://fcm.googleapis.com./x',
  'https://fcm.googleapis.com:8443/x',
  'https://web.push.apple.com:22/x',
  'https://me:secret@fcm.googleapis.com/x',
  'https://@fcm.googleapis.com/x',
  'https://fcm.googleapis.com@example.org/x',
  'https://fcm.googleapis.com\\@example.org/x',
  'https://example.org#.push.apple.com/x',
  'https://example.org?.push.apple.com/x',
  'https://fcm%2egoogleapis.com/x',
  'https://fcm。googleapis.com/x',
  ' https://fcm.googleapis.com/x',
  'https://fcm.googleapis.com/x\r\nHost: example.org',
  'https://fcm.googleapis.com/x#y',
  'https://localhost/x',
  'https://127.0.0.1/x',
  'https://[::1]/x',
  'https://192.0.2.1/x',
])('%j is refused', (endpoint) => {
  expect(serviceOf(endpoint, known)).toBeUndefined();
});

test('an endpoint has a limit to its length', () => {
  const longest = 'https://fcm.googleapis.com/'.padEnd(MAX_ENDPOINT_LENGTH, 'x');
  expect([longest, `${longest}x`].map((it) => serviceOf(it, known))).toEqual(['fcm.googleapis.com', undefined]);
});

test("the operator's list replaces the known one, names any other port, and can be empty", () => {
  const own = readSettings({ PUSH_SERVICES: 'push.example.org:8443, *.example.net' }).PUSH_SERVICES;
  const hosts = ['push.example.org:8443', 'push.example.org', 'a.b.example.net', 'fcm.googleapis.com'];
  expect(hosts.map((host) => serviceOf(`https://${host}/x`, own))).toEqual([own[0], undefined, own[1], undefined]);
  expect(readSettings({ PUSH_SERVICES: 'off' }).PUSH_SERVICES).toEqual([]);
});
