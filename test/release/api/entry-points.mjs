import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The folders of `packages` whose exports are released. */
export const PACKAGES = ['rules', 'protocol', 'bots'];

/** What a program can import from a checkout's released packages. The admin page's messages are not for programs. */
export function entryPoints(checkout) {
  return PACKAGES.flatMap((folder) => {
    const { name, exports } = JSON.parse(readFileSync(join(checkout, 'packages', folder, 'package.json'), 'utf8'));
    return Object.entries(exports)
      .filter(([path, target]) => typeof target !== 'string' && (folder !== 'bots' || path === '.'))
      .filter(([path]) => path !== './admin')
      .map(([path, { source, default: built }]) => ({ name: name + path.slice(1), folder, source, built }));
  });
}
