// Bundles built code with its libraries. Only the root's `dependencies`, which have native code, are left to npm.
import { cpSync, readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, relative, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

const root = resolve(dirname(fileURLToPath(import.meta.url)), '..');
const { dependencies } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));

const FILE_URL = /new URL\('(\.[^']*)', import\.meta\.url\)/g;

/** Ships whatever our code names with `new URL('./…', import.meta.url)`: a thread's script, or a folder. */
function namedFiles(out) {
  const folders = new Map();
  return {
    name: 'foolsgold:named-files',
    transform(code, id) {
      if (id.includes('/node_modules/')) return undefined;
      return code.replace(FILE_URL, (_, path) => {
        const source = resolve(dirname(id), path);
        const name = relative(root, source)
          .split(/[\\/]/)
          .filter((part) => !['apps', 'packages', 'dist'].includes(part))
          .join('-');
        if (statSync(source).isDirectory()) folders.set(name, source);
        else this.emitFile({ type: 'chunk', id: source, fileName: name, preserveSignature: 'strict' });
        return `new URL('./${name}', import.meta.url)`;
      });
    },
    writeBundle() {
      for (const [name, source] of folders) cpSync(source, join(out, name), { recursive: true });
    },
  };
}

/** Empties the folder `out`, and writes a script there for each name in `input`. */
export async function bundle(input, out) {
  const vite = await import(pathToFileURL(createRequire(join(root, 'apps/web/package.json')).resolve('vite')).href);
  await vite.build({
    root,
    configFile: false,
    envDir: false,
    publicDir: false,
    logLevel: 'warn',
    plugins: [namedFiles(out)],
    ssr: { noExternal: true, external: Object.keys(dependencies) },
    build: {
      ssr: true,
      target: 'node20',
      outDir: out,
      license: { fileName: 'licences.txt' },
      rolldownOptions: {
        input,
        // Chunks stay beside the files that they name.
        output: { chunkFileNames: '[name]-[hash].js', keepNames: true },
      },
    },
  });
}
