import { readFile } from 'node:fs/promises';
import { SourceMap, type SourceMapPayload } from 'node:module';
import { basename, dirname, join, resolve } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import type { BuildFailure, Plugin } from 'esbuild';
import { Complaints } from './complaint.ts';
import type { Bundle } from './script.ts';
import { lineAt } from './text-file.ts';

const MOST_MEGABYTES = 4;

export interface Built extends Bundle {
  /** The text of each file that went in, pictures aside, whatever its line ends. */
  readonly sources: readonly string[];
  /** The author's file and line for a point in the code. */
  origin(line: number, column: number): { file: string; line: number } | undefined;
  /** Where the author wrote a function of the code. */
  originOf(written: unknown): ReturnType<Built['origin']>;
}

const readSource = async (file: string): Promise<string> => legacyHookDecode(await readFile(file));

/** Leaves the host's modules out, and notes which of them are wanted. It reads the rest, since esbuild knows only UTF-8. */
function hosted(offered: readonly string[], wanted: Set<string>): Plugin {
  return {
    name: 'foolsgold',
    setup(build) {
      build.onResolve({ filter: /^(@foolsgold\/|node:|zod$|pixi\.js($|\/))/ }, ({ path }) => {
        if (!offered.includes(path)) {
          return { errors: [{ text: `"${path}" cannot be imported here; the host offers ${offered.join(', ')}` }] };
        }
        wanted.add(path);
        return { path, external: true };
      });
      build.onLoad({ filter: /\.([cm]?[jt]s|json|svg)$/, namespace: 'file' }, async ({ path }) => ({
        contents: await readSource(path),
        loader: 'default',
      }));
    },
  };
}

/** Makes one function of a module and all that it imports: TypeScript, JavaScript, JSON and SVG. Throws `Complaints`. */
export async function bundle(entry: string, offered: readonly string[]): Promise<Built> {
  // Loaded here, since it starts a process, and most servers have no mod with code.
  const esbuild = await import('esbuild');
  const folder = dirname(entry);
  const imports = new Set<string>();
  const { outputFiles, metafile } = await esbuild
    .build({
      absWorkingDir: resolve(folder),
      entryPoints: [`./${basename(entry)}`],
      outfile: 'bundle.js',
      bundle: true,
      write: false,
      metafile: true,
      format: 'cjs',
      target: 'es2022',
      sourcemap: 'external',
      sourcesContent: false,
      loader: { '.svg': 'text' },
      // The same files make the same mod, whatever tsconfig.json lies above them.
      tsconfigRaw: {},
      banner: { js: '(function (require, module) { "use strict";' },
      footer: { js: '})' },
      plugins: [hosted(offered, imports)],
      logLevel: 'silent',
    })
    .catch((error: unknown) => {
      const { errors = [{ text: String(error), location: null }] } = error as Partial<BuildFailure>;
      throw new Complaints(
        errors.map(({ text, location: at }) => ({
          file: at ? join(folder, at.file) : entry,
          line: at?.line,
          reason: text,
        })),
      );
    })
    .finally(() => esbuild.stop());

  const output = (ending: string): string => outputFiles.find(({ path }) => path.endsWith(ending))?.text ?? '';
  const code = output('.js');
  if (code.length > MOST_MEGABYTES * 2 ** 20) {
    throw new Complaints([
      { file: entry, reason: `with all that it imports, a module has at most ${MOST_MEGABYTES} MB` },
    ]);
  }
  const files = Object.keys(metafile.inputs).filter((file) => !/\.svg$|^\(disabled\)|^data:/.test(file));
  const texts = await Promise.all(files.map((file) => readSource(resolve(folder, file))));
  const map = new SourceMap(JSON.parse(output('.map')) as SourceMapPayload);
  const origin: Built['origin'] = (line, column) => {
    const found = map.findEntry(line - 1, column - 1);
    return 'originalSource' in found
      ? { file: join(folder, found.originalSource), line: found.originalLine + 1 }
      : undefined;
  };
  return {
    code,
    imports: [...imports].sort(),
    sources: texts.map((text) => text.replaceAll('\r', '')),
    origin,
    originOf(written) {
      const offset = typeof written === 'function' ? code.indexOf(written.toString()) : -1;
      if (offset < 0) return undefined;
      const { line, column } = lineAt(code, offset);
      return origin(line, column);
    },
  };
}
