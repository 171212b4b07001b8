import { fstatSync, readdirSync, statSync } from 'node:fs';
import * as real from 'node:fs/promises';
import { join } from 'node:path';
import { jest } from '@jest/globals';

function isOpen(path: string): boolean {
  const file = statSync(path, { throwIfNoEntry: false });
  if (file?.isDirectory()) return readdirSync(path).some((name) => isOpen(join(path, name)));
  return readdirSync('/dev/fd').some((descriptor) => {
    try {
      const { dev, ino } = fstatSync(Number(descriptor));
      return dev === file?.dev && ino === file.ino;
    } catch {
      // That was the listing's own.
      return false;
    }
  });
}

function refuseIfOpen(...paths: string[]): void {
  const path = paths.find(isOpen);
  if (path) throw Object.assign(new Error(`EBUSY: ${path} is open`), { code: 'EBUSY' });
}

/** Modules that are imported after this get a disk that, like Windows's, neither renames nor deletes an open file. */
export function useStrictDisk() {
  const disk = {
    link: jest.fn(real.link),
    rename: jest.fn(async (from: string, to: string) => (refuseIfOpen(from, to), real.rename(from, to))),
    rm: async (path: string, options: object) => (refuseIfOpen(path), real.rm(path, options)),
  };
  jest.unstable_mockModule('node:fs/promises', () => ({ ...real, ...disk }));
  return disk;
}
