import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { startServer } from '../server.ts';
import { site } from '../test/site.ts';
import { scratchFolder } from '../test/stage.ts';
import { readSettings, SETTING_NAMES } from './settings.ts';

test('with nothing set, or set to nothing, the defaults hold', () => {
  expect(readSettings({ PORT: ' ', DATABASE_URL: '' })).toMatchObject({ PORT: 2567, DATA_DIR: 'data', TRUST_PROXY: 0 });
});

test.each([
  ['PORT', '80a', 'PORT must be a whole number from 0 to 65535.'],
  ['PORT', '70000', 'PORT must be a whole number from 0 to 65535.'],
  ['MAX_TABLES', '0', 'MAX_TABLES must be a whole number from 1'],
  ['HOST', 'a b', 'HOST must be an address'],
  ['LOG_LEVEL', 'loud', 'LOG_LEVEL must be one of fatal,'],
  ['PUBLIC_URL', 'example.org', 'PUBLIC_URL must be an http or https address'],
  ['PUBLIC_URL', 'https://me:hunter2@example.org', 'PUBLIC_URL must be'],
  ['TRUST_PROXY', 'true', 'TRUST_PROXY must be a number of proxies'],
  ['TRUST_PROXY', '192.0.2.0/33', 'TRUST_PROXY must be'],
  ['ALLOWED_ORIGINS', '*', 'ALLOWED_ORIGINS must be'],
  ['PUSH_SERVICES', '*', 'PUSH_SERVICES must be off, or at most 20 hosts'],
  ['PUSH_SERVICES', '*.com', 'PUSH_SERVICES must be'],
  ['PUSH_SERVICES', 'https://push.example.org', 'PUSH_SERVICES must be'],
  ['PUSH_SERVICES', 'me:hunter2@push.example.org', 'PUSH_SERVICES must be'],
  ['PUSH_SERVICES', 'off, push.example.org', 'PUSH_SERVICES must be'],
  ['HOST_PASSWORD', 'hunter2', 'HOST_PASSWORD must be from 8 to 100 characters long.'],
  ['METRICS_TOKEN', 'hunter2', 'METRICS_TOKEN must be from 20'],
  ['DATABASE_URL', 'mysql://me:hunter2@db/x', 'DATABASE_URL must be an address like postgres://'],
  ['REDIS_URL', 'redis://:hunter2@cache', 'REDIS_URL needs DATABASE_URL too'],
  ['CLUSTER_ADDRESS', 'games-1', 'CLUSTER_ADDRESS must be a host and a port'],
  ['CLUSTER_ADDRESS', 'games-1:99999', 'CLUSTER_ADDRESS must be a host and a port'],
])('%s=%s is refused in one line that repeats no password', (name, value, words) => {
  expect(() => readSettings({ [name]: value })).toThrow(words);
  expect(() => readSettings({ [name]: value })).toThrow(/^(?!.*hunter2).*$/);
});

test('the manual has a row for every setting, with its default', () => {
  const page = readFileSync(new URL('../../../../docs/operators/settings.md', import.meta.url), 'utf8');
  const defaults = readSettings({});
  for (const name of SETTING_NAMES) {
    const [, stated = ''] = new RegExp(`^\\| \`${name}\` +\\| ([^|]+)`, 'm').exec(page) ?? [];
    const pattern = typeof defaults[name] === 'number' ? `^${name} ${defaults[name]}$` : `^${name} .`;
    expect(`${name} ${stated.trim().replaceAll(',', '')}`).toMatch(new RegExp(pattern));
  }
});

test('a port that is taken, or a folder that cannot be made, says so in one line', async () => {
  const { server } = await site();
  const start = (environment) =>
    startServer({ settings: readSettings({ HOST: '127.0.0.1', PORT: '0', ...environment }) });
  await expect(start({ DATA_DIR: scratchFolder(), PORT: String(server.port) })).rejects.toMatchObject({
    name: 'StartError',
    message: `Port ${server.port} is in use. Stop what uses it, or set PORT to another.`,
  });
  const file = join(scratchFolder(), 'file');
  writeFileSync(file, '');
  await expect(start({ DATA_DIR: file })).rejects.toThrow(
    /^Cannot keep tables in ".*file": it is a file, not a folder\. .*DATA_DIR\.$/,
  );
});
