// Builds every package whose sources changed. It prints only to standard error, which leaves
// standard output to the command that follows it.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = resolve(dirname(fileURLToPath(import.meta.url)), '..');
const SHARED_INPUTS = ['pnpm-lock.yaml', 'tsconfig.base.json'];
const NOT_INPUT = /^(node_modules|dist.*|test|.*\.test\.ts|\..*)$/;

export const compile = (out) => ['typescript', 'tsc', '-p', 'tsconfig.build.json', '--outDir', out];
const bundle = (out) => ['vite', 'vite', 'build', '--logLevel', 'warn', '--outDir', out];

const TARGETS = [
  { folder: 'packages/rules', command: compile },
  { folder: 'packages/bots', command: compile },
  { folder: 'packages/protocol', command: compile },
  { folder: 'apps/server', command: compile },
  { folder: 'apps/cli', command: compile },
  { folder: 'apps/web', command: bundle, bundles: ['packages'] },
];

function filesUnder(folder) {
  return readdirSync(join(root, folder), { withFileTypes: true })
    .filter((entry) => !NOT_INPUT.test(entry.name))
    .flatMap((entry) => (entry.isDirectory() ? filesUnder(join(folder, entry.name)) : [join(folder, entry.name)]));
}

function fingerprint(folders) {
  const hash = createHash('sha256');
  for (const file of [...SHARED_INPUTS, ...folders.flatMap(filesUnder)].sort((a, b) => (a < b ? -1 : 1))) {
    hash.update(file).update(readFileSync(join(root, file)));
  }
  return hash.digest('hex');
}

function run(folder, [packageName, bin, ...args]) {
  const cwd = join(root, folder);
  const manifest = createRequire(join(cwd, 'package.json')).resolve(`${packageName}/package.json`);
  const script = join(dirname(manifest), JSON.parse(readFileSync(manifest, 'utf8')).bin[bin]);
  return spawnSync(process.execPath, [script, ...args], { cwd, stdio: ['ignore', 2, 2] }).status === 0;
}

export function buildTarget({ folder, command, bundles = [] }) {
  const dist = join(root, folder, 'dist');
  const wanted = fingerprint([folder, ...bundles]);
  const stamp = join(dist, '.built-from');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted) return;

  console.error(`Building ${folder}`);
  // Built aside and swapped in, so that a failed build leaves the last good one.
  const fresh = `${dist}-${process.pid}`;
  if (!run(folder, command(fresh))) {
    rmSync(fresh, { recursive: true, force: true });
    console.error(`Could not build ${folder}.`);
    process.exit(1);
  }
  writeFileSync(join(fresh, '.built-from'), wanted);
  rmSync(dist, { recursive: true, force: true });
  renameSync(fresh, dist);
}

export function build({ page = true } = {}) {
  for (const target of TARGETS) if (page || target.command !== bundle) buildTarget(target);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) build({ page: !process.argv.includes('--no-page') });
