// npm runs this for `npm pack`, and in its own clone when it installs from a git URL. The workspace is
// pnpm's, so pnpm is fetched to install it and to make the package.
import { spawnSync } from 'node:child_process';
import { existsSync, lstatSync, mkdirSync, readFileSync, realpathSync, unlinkSync } from 'node:fs';
import { basename, join } from 'node:path';

const root = realpathSync(new URL('..', import.meta.url));
const { name, packageManager, dependencies } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
const { npm_execpath: npmScript, npm_config_user_agent: agent, npm_config_global_prefix: prefix } = process.env;

/** npm hands its flags down in the environment, and these would send an inner install somewhere else, or nowhere. */
const MISLEADING = /^npm_config_(global|location|prefix|dry_run|omit|production|force|json|package|call)$|^node_env$/i;

function npm(...words) {
  const inherited = Object.entries(process.env).filter(([key]) => !MISLEADING.test(key));
  // With CI set, pnpm replaces a node_modules of npm's without asking. Standard output is for the tarball's name.
  const options = { cwd: root, env: { ...Object.fromEntries(inherited), CI: 'true' }, stdio: ['ignore', 2, 2] };
  const { status } = spawnSync(process.execPath, [npmScript, ...words], options);
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * `npm install --global <git URL>` runs an inner install that inherits `--global`. That one replaces the package's
 * new folder, dependencies and all, with a link to the clone, which npm is about to delete. This puts the folder back.
 */
function undoLinkToClone() {
  const isInnerInstall = process.env._PACOTE_NO_PREPARE_ !== undefined;
  if (!prefix || isInnerInstall || !basename(root).startsWith('git-clone')) return;
  const home = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', name);
  if (!existsSync(home) || !lstatSync(home).isSymbolicLink() || realpathSync(home) !== root) return;
  unlinkSync(home);
  mkdirSync(home);
  const wanted = Object.entries(dependencies).map((nameAndVersion) => nameAndVersion.join('@'));
  npm('install', '--prefix', home, '--no-save', '--no-package-lock', ...wanted);
}

// pnpm runs this after every install too, when no package is wanted.
if (npmScript?.endsWith('npm-cli.js') && !agent?.startsWith('pnpm/')) {
  npm('exec', '--yes', '--', packageManager, 'run', 'package');
  undoLinkToClone();
}
