import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { scratchFolder } from '../../apps/server/src/test/stage.ts';
import { CHECKSUMS, checksumLines } from './checksums.ts';
import { ROOT } from './releases.ts';

const listed = readFileSync(CHECKSUMS, 'utf8').trim().split(/\r?\n/);
const pathOf = (line: string) => line.slice(66);

/** The listed files that have changed or gone. */
function spoiled(root: string, lines: readonly string[]): string[] {
  const isIntact = (line: string) =>
    existsSync(join(root, pathOf(line))) && checksumLines(root, pathOf(line))[0] === line;
  return lines.filter((line) => !isIntact(line)).map(pathOf);
}

test('every frozen sample is byte for byte what it was', () => {
  expect(spoiled(ROOT, listed)).toEqual([]);
});

test("every file of a release's folder has a checksum", () => {
  const unlisted = checksumLines(ROOT, 'test/release/frozen').filter((line) => !listed.includes(line));
  expect(unlisted).toEqual([]);
});

test('a sample that has gone, or has other line ends, is noticed', () => {
  const [root, folder] = [scratchFolder(), 'test/release/frozen/0.1.0/stored/mods/short-shift'];
  cpSync(join(ROOT, folder), join(root, folder), { recursive: true });
  const [data, scenarios] = [`${folder}/mod.yaml`, `${folder}/scenarios.json`];
  const lines = listed.filter((line) => pathOf(line).startsWith(folder));
  expect(spoiled(root, lines)).toEqual([]);
  writeFileSync(join(root, data), readFileSync(join(root, data), 'utf8').replaceAll('\n', '\r\n'));
  rmSync(join(root, scenarios));
  expect(spoiled(root, lines)).toEqual([data, scenarios]);
});
