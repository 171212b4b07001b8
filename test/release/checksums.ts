import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './releases.ts';

export const CHECKSUMS = join(ROOT, 'test/release/SHA256SUMS');

/** A line for each file at or under `path`, as `sha256sum` writes it when run in `root`. */
export function checksumLines(root: string, path: string): string[] {
  const full = join(root, path);
  if (statSync(full).isDirectory()) return readdirSync(full).flatMap((name) => checksumLines(root, join(path, name)));
  return [`${createHash('sha256').update(readFileSync(full)).digest('hex')}  ${path.replaceAll('\\', '/')}`];
}
