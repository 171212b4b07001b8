import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import rules from '@foolsgold/rules/package.json' with { type: 'json' };
import { createTarGzip } from 'nanotar';

const BUILT_RULES = fileURLToPath(new URL('../../../../packages/rules/dist', import.meta.url));
/** Its entry points that are for the host alone. */
const INTERNAL = ['./mod-host', './package.json'];

export const RULES_TARBALL: string = `foolsgold-rules-${rules.version}.tgz`;
export const ZOD_VERSION: string = rules.dependencies.zod;

/** `@foolsgold/rules` as an npm tarball, with its types: the very build that this command runs on. */
export function packRules(): Promise<Uint8Array> {
  const entries = Object.entries(rules.exports).flatMap(([name, entry]) =>
    typeof entry === 'string' || INTERNAL.includes(name)
      ? []
      : [[name, { types: entry.default.replace(/\.js$/, '.d.ts'), default: entry.default }] as const],
  );
  const manifest = JSON.stringify({ ...rules, exports: Object.fromEntries(entries) }, null, 2);
  const files = readdirSync(BUILT_RULES, { recursive: true, encoding: 'utf8' }).filter((file) =>
    /\.(js|d\.ts)$/.test(file),
  );
  const built = files.sort().map((file) => ({
    name: `package/dist/${file.replaceAll('\\', '/')}`,
    data: readFileSync(join(BUILT_RULES, file)),
  }));
  return createTarGzip([{ name: 'package/package.json', data: manifest }, ...built], {
    attrs: { mtime: 0, mode: '644' },
  });
}
