import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { foolsgold } from '../../apps/cli/src/test/run.ts';
import { ROOT } from './releases.ts';

/** We lean on their internals: see apps/server/src/realtime/library-internals.test.ts. */
const PINNED = /^(@colyseus\/.*|ws)$/;

const inside = (parent: string) => readdirSync(join(ROOT, parent)).map((name) => join(parent, name));
const manifests = ['.', 'bench', ...inside('apps'), ...inside('packages')].map((folder) =>
  JSON.parse(readFileSync(join(ROOT, folder, 'package.json'), 'utf8')),
);
const [{ version }] = manifests;

test('--version prints the version, which every package shares', () => {
  expect(foolsgold('--version')).toEqual({ status: 0, stdout: `${version}\n`, stderr: '' });
  expect(new Set(manifests.flatMap((manifest) => manifest.version ?? []))).toEqual(new Set([version]));
  const peers = manifests.flatMap((manifest) => manifest.peerDependencies?.['@foolsgold/rules'] ?? []);
  expect(peers).toEqual([version, version]);
});

test("after a command's name, --version is still free to be a flag's value", () => {
  expect(foolsgold('simulate --game --version --players 2 --games 1').stderr).toContain('no game "--version"');
});

test('each package asks for one exact version of Colyseus and ws, and no library brings another', () => {
  const lockfile = readFileSync(join(ROOT, 'pnpm-lock.yaml'), 'utf8');
  const locked = new Set(Array.from(lockfile.matchAll(/^ {2}'?(@?[\w/-]+@[\w.-]+)'?:/gm), ([, name]) => name));
  const asked = manifests.flatMap(({ dependencies, devDependencies }) =>
    Object.entries<string>({ ...dependencies, ...devDependencies }).filter(([name]) => PINNED.test(name)),
  );
  expect(asked.map(([name]) => name)).toEqual(expect.arrayContaining(['@colyseus/core', '@colyseus/schema', 'ws']));
  for (const [name, range] of asked)
    expect([...locked].filter((each) => each.startsWith(`${name}@`))).toEqual([`${name}@${range}`]);
});
