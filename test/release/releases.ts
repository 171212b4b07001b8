import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const FROZEN = join(ROOT, 'test/release/frozen');

/** Each version that has a folder in frozen/. Every guard runs against all of them. */
export const RELEASES = readdirSync(FROZEN);

export function frozen(release: string, ...path: string[]): string {
  return join(FROZEN, release, ...path);
}

export function frozenJson(release: string, ...path: string[]) {
  return JSON.parse(readFileSync(frozen(release, ...path), 'utf8'));
}
