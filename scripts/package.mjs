// Fills dist/ with what the npm package ships: the command, the server and their libraries as one bundle at the
// lockfile's versions, and the page.
import { chmodSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from './build.mjs';
import { bundle } from './bundle.mjs';

const root = resolve(dirname(fileURLToPath(import.meta.url)), '..');
const readJson = (path) => JSON.parse(readFileSync(join(root, path), 'utf8'));
const { bin, dependencies } = readJson('package.json');

for (const [name, promised] of Object.entries(dependencies)) {
  const { version } = readJson(`apps/server/node_modules/${name}/package.json`);
  if (version === promised) continue;
  console.error(`The server is tested with ${name} ${version}, but package.json ships ${promised}. Make them agree.`);
  process.exit(1);
}

build();
await bundle({ foolsgold: join(root, 'apps/cli/dist/main.js') }, join(root, 'dist'));
chmodSync(join(root, bin.foolsgold), 0o755);
