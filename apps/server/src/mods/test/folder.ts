import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll } from '@jest/globals';

const home = mkdtempSync(join(tmpdir(), 'foolsgold-mods-'));
afterAll(() => rmSync(home, { recursive: true }));

export const EXAMPLES = new URL('../../../../../examples/mods/', import.meta.url);

/** A new folder, outside the workspace, with these files in it. */
export function folderWith(files) {
  const folder = mkdtempSync(join(home, 'mods-'));
  for (const [name, data] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), data);
  }
  return folder;
}
