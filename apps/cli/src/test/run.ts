import { afterAll } from '@jest/globals';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const MAIN = fileURLToPath(new URL('../../dist/main.js', import.meta.url));
export const folder = mkdtempSync(join(tmpdir(), 'foolsgold-cli-'));
afterAll(() => rmSync(folder, { recursive: true }));

/** Runs the built command in a folder that holds these files. Anything but text or bytes is saved as JSON. */
export function foolsgold(args, files = {}, input = '') {
  for (const [name, data] of Object.entries(files)) {
    writeFileSync(join(folder, name), typeof data === 'string' || Buffer.isBuffer(data) ? data : JSON.stringify(data));
  }
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [MAIN, ...(Array.isArray(args) ? args : args.split(' '))],
    {
      cwd: folder,
      encoding: 'utf8',
      input,
    },
  );
  return { status, stdout, stderr };
}
