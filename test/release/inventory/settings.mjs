import { acceptedBy, rangeOf } from './range.mjs';

/** Tried on each setting that is not a plain number. */
const TEXTS = [
  ...'fatal error warn info debug trace silent loopback linklocal uniquelocal 0 9'.split(' '),
  ...'localhost 127.0.0.1 ::1 10.0.0.0/8,fd00::/8 10.0.0.5:2567 [::1]:2567'.split(' '),
  ...'http://example.org https://example.org/cave/ https://a.example,https://b.example'.split(' '),
  ...'postgres://a:b@db/c postgresql://db/c?sslmode=require redis://cache rediss://:a@cache:6380'.split(' '),
  ...[8, 20, 100].map((length) => 'x'.repeat(length)),
];

/** Each setting's default, and its range or the sample texts that it takes. */
export async function settingsOf(checkout) {
  const { readSettings, SETTING_NAMES } = await checkout.import('@foolsgold/server');
  const defaults = readSettings({});
  const entries = SETTING_NAMES.map((name) => {
    // REDIS_URL is refused without a database.
    const accepts = acceptedBy((text) => readSettings({ DATABASE_URL: 'postgres://db/c', [name]: text }));
    const standard = defaults[name] ?? null;
    const texts = TEXTS.filter(accepts);
    const isNumber = typeof standard === 'number' && texts.every((text) => /^\d+$/.test(text));
    if (isNumber) return [name, { default: standard, ...rangeOf(accepts, standard) }];
    return [name, { default: standard, accepts: texts }];
  });
  return Object.fromEntries(entries);
}
