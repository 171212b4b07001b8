// Fills dist/ with what the npm package ships: the command, the server and their libraries as one bundle at the
// lockfile's versions, and the page. Only the root's `dependencies`, which have native code, are left to npm.
import { chmodSync, cpSync, readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, relative, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build } from './build.mjs';

const root = resolve(dirname(fileURLToPath(import.meta.url)), '..');
const out = join(root, 'dist');
const readJson = (path) => JSON.parse(readFileSync(join(root, path), 'utf8'));
const { bin, dependencies } = readJson('package.json');

const FILE_URL = /new URL\('(\.[^']*)', import\.meta\.url\)/g;

/** Ships whatever our code names with `new URL('./…', import.meta.url)`: a thread's script, or a folder. */
function namedFiles() {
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

for (const [name, promised] of Object.entries(dependencies)) {
  const { version } = readJson(`apps/server/node_modules/${name}/package.json`);
  if (version === promised) continue;
  console.error(`The server is tested with ${name} ${version}, but package.json ships ${promised}. Make them agree.`);
  process.exit(1);
}

build();
const vite = await import(pathToFileURL(createRequire(join(root, 'apps/web/package.json')).resolve('vite')).href);
await vite.build({
  root,
  configFile: false,
  envDir: false,
  publicDir: false,
  logLevel: 'warn',
  plugins: [namedFiles()],
  ssr: { noExternal: true, external: Object.keys(dependencies) },
  build: {
    ssr: true,
    target: 'node20',
    outDir: out,
    license: { fileName: 'licences.txt' },
    rolldownOptions: {
      input: { foolsgold: join(root, 'apps/cli/dist/main.js') },
      // Chunks stay beside the files that they name.
      output: { chunkFileNames: '[name]-[hash].js', keepNames: true },
    },
  },
});
chmodSync(join(root, bin.foolsgold), 0o755);
