import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import bots from '@foolsgold/bots/package.json' with { type: 'json' };
import protocol from '@foolsgold/protocol/package.json' with { type: 'json' };
import { InputError } from '@foolsgold/rules';
import rules from '@foolsgold/rules/package.json' with { type: 'json' };
import { createTarGzip } from 'nanotar';

interface Manifest {
  readonly name: string;
  readonly version: string;
  readonly exports: Readonly<Record<string, string | { readonly source: string; readonly default?: string }>>;
}

/** One of our packages as an npm tarball, with its types: the very build that this command runs on. */
export interface Tarball {
  readonly file: string;
  pack(): Promise<Uint8Array>;
}

/** The entry points that are for the host alone. So are those with no built file, which only the page imports. */
const INTERNAL = ['./mod-host', './host', './admin'];

function tarballOf(manifest: Manifest, built: URL): Tarball {
  const folder = fileURLToPath(built);
  function pack(): Promise<Uint8Array> {
    const entries = Object.entries(manifest.exports).flatMap(([name, entry]) =>
      typeof entry === 'string' || !entry.default || INTERNAL.includes(name)
        ? []
        : [[name, { types: entry.default.replace(/\.js$/, '.d.ts'), default: entry.default }] as const],
    );
    const shipped = {
      ...manifest,
      exports: Object.fromEntries(entries),
      scripts: undefined,
      devDependencies: undefined,
    };
    const files = readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((file) => /\.(js|json|d\.ts)$/.test(file))
      .sort()
      .map((file) => ({ name: `package/dist/${file.replaceAll('\\', '/')}`, data: readFileSync(join(folder, file)) }));
    return createTarGzip([{ name: 'package/package.json', data: JSON.stringify(shipped, null, 2) }, ...files], {
      attrs: { mtime: 0, mode: '644' },
    });
  }
  return { file: `${manifest.name.replace('@', '').replace('/', '-')}-${manifest.version}.tgz`, pack };
}

export const RULES: Tarball = tarballOf(rules, new URL('../../../../packages/rules/dist', import.meta.url));

/** The other two need the rules as an optional peer, so that npm never looks for our name in a registry. */
export const TARBALLS: readonly Tarball[] = [
  RULES,
  tarballOf(bots, new URL('../../../../packages/bots/dist', import.meta.url)),
  tarballOf(protocol, new URL('../../../../packages/protocol/dist', import.meta.url)),
];

export const ZOD_VERSION: string = rules.dependencies.zod;

/** Gives the path of the file. Throws an `InputError`. */
export async function writeTarball(tarball: Tarball, folder: string): Promise<string> {
  const [file, data] = [join(folder, tarball.file), await tarball.pack()];
  try {
    mkdirSync(folder, { recursive: true });
    writeFileSync(file, data);
  } catch (error) {
    throw new InputError([], `${file}: it cannot be written (${(error as NodeJS.ErrnoException).code})`);
  }
  return file;
}
