// npm runs this for `npm pack`, and in its own clone when it installs from a git URL. The workspace is
// pnpm's, so pnpm is fetched to install it and to make the package.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

const root = new URL('..', import.meta.url);
const { packageManager } = JSON.parse(readFileSync(new URL('package.json', root), 'utf8'));

/** npm hands its flags down in the environment, and these would send the inner install somewhere else, or nowhere. */
const MISLEADING = /^npm_config_(global|location|prefix|dry_run|omit|production|force|json|package|call)$|^node_env$/i;

function pnpm(...words) {
  const inherited = Object.entries(process.env).filter(([name]) => !MISLEADING.test(name));
  const { status } = spawnSync(
    process.execPath,
    [process.env.npm_execpath, 'exec', '--yes', '--', packageManager, ...words],
    // With CI set, pnpm replaces a node_modules of npm's without asking. Standard output is for the tarball's name.
    { cwd: root, env: { ...Object.fromEntries(inherited), CI: 'true' }, stdio: ['ignore', 2, 2] },
  );
  if (status !== 0) process.exit(status ?? 1);
}

// pnpm runs this after every install too, when no package is wanted.
if (/npm-cli\.js$/.test(process.env.npm_execpath ?? '') && !process.env.npm_config_user_agent?.startsWith('pnpm/')) {
  pnpm('run', 'package');
}
