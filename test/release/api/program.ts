import { join } from 'node:path';
import { API, type Project, type Symbol } from 'typescript/sync';
import { ROOT } from '../releases.ts';
import { entryPoints } from './entry-points.mjs';

/** The source file of each of today's entry points. */
export const SOURCES = new Map(
  entryPoints(ROOT).map(({ name, folder, source }) => [name, join(ROOT, 'packages', folder, source)]),
);

const installed = (path: string) => [join(ROOT, 'packages/protocol/node_modules', path)];

/** Hands `work` the compiler's view of today's entry points and of these files, which may import them from anywhere. */
export function withProgram<Value>(
  files: readonly string[],
  work: (project: Project) => Value,
  otherOptions = {},
): Value {
  const api = new API({ cwd: ROOT });
  try {
    const { options } = api.parseConfigFile(join(ROOT, 'tsconfig.json'));
    const paths = {
      ...Object.fromEntries([...SOURCES].map(([name, file]) => [name, [file]])),
      zod: installed('zod/index.d.cts'),
      '@colyseus/schema': installed('@colyseus/schema/build/index.d.ts'),
    };
    return work(
      api.createProgram([...SOURCES.values(), ...files], { ...options, paths, ...otherOptions }).getProject(),
    );
  } finally {
    api.close();
  }
}

export function ambientModules({ checker }: Project): Map<string, Symbol> {
  return new Map(checker.getAmbientModules().map((module) => [module.name.slice(1, -1), module]));
}
