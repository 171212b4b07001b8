import { SourceMap, type SourceMapPayload } from 'node:module';
import { dirname, relative, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { BOT_LIBRARY } from '@foolsgold/bots/host';
import { InputError } from '@foolsgold/rules';
import { LIBRARY, type Library } from '@foolsgold/rules/mod-host';
import type { BuildFailure, Plugin } from 'esbuild';

const OFFERED: Library = { ...LIBRARY, ...BOT_LIBRARY };
/** Where a bot's code finds our own copy of those modules, so that it needs none installed. */
const HANDOVER = 'foolsgold.modules';
/** The name that a bot's compiled code has in stack traces. */
const SCRIPT = 'foolsgold-bot';

/** A bot's own files as one ES module. */
export interface BotFile {
  readonly code: string;
  readonly map: string;
  /** The folder that the map's paths start from. */
  readonly folder: string;
  readonly imports: readonly string[];
}

/** Our packages come from the host. Any other stays where it is installed, since it may have native code. */
function leavingPackagesOut(wanted: Set<string>): Plugin {
  return {
    name: 'foolsgold',
    setup(build) {
      build.onResolve({ filter: /^@foolsgold\// }, ({ path }) =>
        path in OFFERED
          ? { path, namespace: 'foolsgold' }
          : {
              errors: [
                { text: `"${path}" cannot be imported here; the host offers ${Object.keys(OFFERED).join(', ')}` },
              ],
            },
      );
      build.onLoad({ filter: /./, namespace: 'foolsgold' }, ({ path }) => {
        wanted.add(path);
        return { contents: `module.exports = globalThis[Symbol.for('${HANDOVER}')].get('${path}');` };
      });
      build.onResolve({ filter: /^[^./]/ }, async ({ path, kind, resolveDir, pluginData }) => {
        if (pluginData === HANDOVER) return undefined;
        const found = await build.resolve(path, { kind, resolveDir, pluginData: HANDOVER });
        if (!found.path.includes('/node_modules/')) return undefined;
        return { path: kind === 'require-call' ? found.path : pathToFileURL(found.path).href, external: true };
      });
    },
  };
}

/** Compiles TypeScript or JavaScript, and runs none of it. Throws an `InputError` with the file and line of a mistake. */
export async function compileBot(file: string): Promise<BotFile> {
  const esbuild = await import('esbuild');
  const path = resolve(file);
  const [url, folder] = [pathToFileURL(path).href, dirname(path)];
  const imports = new Set<string>();
  try {
    const { outputFiles } = await esbuild.build({
      absWorkingDir: folder,
      entryPoints: [path],
      outfile: 'bot.mjs',
      bundle: true,
      write: false,
      format: 'esm',
      platform: 'node',
      target: `node${process.versions.node}`,
      sourcemap: 'external',
      sourcesContent: false,
      define: {
        'import.meta.url': JSON.stringify(url),
        'import.meta.dirname': JSON.stringify(folder),
        'import.meta.filename': JSON.stringify(path),
        __dirname: JSON.stringify(folder),
      },
      banner: { js: `const require = process.getBuiltinModule('module').createRequire(${JSON.stringify(url)});` },
      plugins: [leavingPackagesOut(imports)],
      logLevel: 'silent',
    });
    const output = (ending: string): string => outputFiles.find((each) => each.path.endsWith(ending))?.text ?? '';
    return { code: `${output('.mjs')}//# sourceURL=${SCRIPT}`, map: output('.map'), folder, imports: [...imports] };
  } catch (error) {
    const { text = String(error), location } = (error as Partial<BuildFailure>).errors?.[0] ?? {};
    const where = location ? `${relative('.', resolve(folder, location.file))}:${location.line}` : file;
    throw new InputError([], `${where}: ${text}`);
  } finally {
    await esbuild.stop();
  }
}

/** Runs a compiled file in this process, and gives its default export. */
export async function loadBot({ code, imports }: BotFile): Promise<unknown> {
  const modules = await Promise.all(imports.map(async (name) => [name, await OFFERED[name]?.()] as const));
  Reflect.set(globalThis, Symbol.for(HANDOVER), new Map(modules));
  const url = `data:text/javascript;base64,${Buffer.from(code).toString('base64')}`;
  return ((await import(/* @vite-ignore */ url)) as { default?: unknown }).default;
}

/** A stack trace, with the author's files and lines in place of those of the compiled code. */
export function asWritten({ map, folder }: BotFile, stack: string): string {
  const sourceMap = new SourceMap(JSON.parse(map) as SourceMapPayload);
  return stack.replace(new RegExp(`${SCRIPT}:(\\d+):(\\d+)`, 'g'), (whole, line: string, column: string) => {
    const found = sourceMap.findEntry(Number(line) - 1, Number(column) - 1);
    if (!('originalSource' in found)) return whole;
    return `${relative('.', resolve(folder, found.originalSource))}:${found.originalLine + 1}:${found.originalColumn + 1}`;
  });
}
