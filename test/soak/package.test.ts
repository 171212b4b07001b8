import { execFile } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, expect, test } from '@jest/globals';
import { Player } from '../../apps/cli/src/load/player.ts';
import { loadMods } from '../../apps/server/src/mods/index.ts';
import { shows } from '../../apps/server/src/test/site.ts';
import { createTable } from '../../packages/protocol/src/client/api.ts';
import { connect } from '../../packages/protocol/src/client/index.ts';
import { findGame, games } from '../../packages/rules/src/games/index.ts';
import { linksUnder, snippetsIn } from './manual.ts';
import { COLLECTOR_FLAGS } from '../../apps/server/src/settings/garbage-collection.ts';
import { Served } from './served.ts';

const TEN_MINUTES = 600_000;
const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), 'foolsgold-package-'));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

const folders = (process.env.PATH ?? '').split(delimiter).filter((folder) => !folder.includes('node_modules'));

/** A stranger's shell: nothing of the pnpm that runs this test, and a `pnpm` that fails if anything wants a global one. */
const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(p?npm_|node_path$|node_env$)/i.test(name))),
  PATH: [scratch, ...folders].join(delimiter),
};
writeFileSync(join(scratch, 'pnpm'), '#!/bin/sh\necho "A global pnpm was used." >&2\nexit 1\n', { mode: 0o755 });

async function run(cwd: string, command: string, ...words: string[]): Promise<string> {
  return (await promisify(execFile)(command, words, { cwd, env })).stdout.trim();
}

const manifestOf = (folder: string) => JSON.parse(readFileSync(join(ROOT, folder, 'package.json'), 'utf8'));

/** Installs as the manual says, and returns the command. */
async function install(source: string): Promise<string> {
  const prefix = mkdtempSync(join(scratch, 'global-'));
  await run(scratch, 'npm', 'install', '--global', '--prefix', prefix, '--prefer-offline', source);
  expect(readdirSync(join(prefix, 'lib/node_modules/foolsgold'))).not.toContain('apps');
  const command = join(prefix, 'bin', 'foolsgold');
  expect(await run(scratch, command, '--help')).toContain('serve');
  expect(await run(scratch, command, '--version')).toBe(manifestOf('.').version);
  return command;
}

/** This Node, and every other supported one on PATH. CI has 24 and 20. */
async function nodes(): Promise<string[]> {
  const found = [process.execPath, ...folders.map((folder) => join(folder, 'node'))].filter((path) => existsSync(path));
  const byVersion = new Map<string, string>();
  for (const node of found) byVersion.set(await run(scratch, node, '--version'), realpathSync(node));
  const isSupported = (version: string) => version.localeCompare('v20.19', 'en', { numeric: true }) >= 0;
  return [...byVersion].filter(([version]) => isSupported(version)).map(([, node]) => node);
}

/** Bots think in a thread, whose script has to be in the package. */
async function seeBotMove(url: string, game = findGame('dark-cave')!, mods: string[] = []): Promise<void> {
  const ticket = await createTable(url, { name: 'Ann', game: game.id, mods, bots: 2, start: true });
  const stop = new AbortController();
  const ann = new Player(url, ticket, { acknowledged: [], delays: [], rejoins: 0 }, stop.signal);
  const playing = ann.play(game, 0, () => {}).catch(() => {});
  await shows(ann.connection, ({ match }) => match?.waiting[0] === 1);
  await ann.connection.send({ type: 'pace', pace: 'instant' });
  await shows(ann.connection, ({ match }) => match!.waiting[0] !== 1);
  stop.abort();
  await playing;
}

async function expectWholeGame(node: string, command: string): Promise<void> {
  const served = new Served([node, command]);
  try {
    await served.start();
    expect(served.commandLine).toEqual(expect.arrayContaining([...COLLECTOR_FLAGS]));
    const page = await (await fetch(served.url)).text();
    const assets = [...page.matchAll(/"\.\/(assets\/[^"]+)"/g)].map(([, path]) => path);
    expect(assets).not.toEqual([]);
    for (const path of assets) expect([path, (await fetch(served.url + path)).status]).toEqual([path, 200]);

    const load = ['load', '--url', served.url, '--game', 'dark-cave', '--players', '3', '--tables', '1', '--json'];
    const [report] = await Promise.all([run(scratch, node, command, ...load), seeBotMove(served.url)]);
    expect(JSON.parse(report)).toMatchObject({ finished: 1, lost: 0 });
    expect(await served.stop('SIGTERM')).toBe(0);
    expect(served.lines.filter((line) => !line.startsWith('{"level":30,'))).toEqual([]);
  } finally {
    await served.discard();
  }
}

let fromTarball: Promise<string> | undefined;
const installedTarball = (): Promise<string> =>
  (fromTarball ??= run(ROOT, 'npm', 'pack', '--silent', '--pack-destination', scratch).then((file) =>
    install(`./${file}`),
  ));

const installedFolder = async (): Promise<string> => join(dirname(realpathSync(await installedTarball())), '..');

test(
  'installed from the tarball of npm pack, the command serves the whole game on every Node, with the flags for its collector',
  async () => {
    const command = await installedTarball();
    for (const node of await nodes()) await expectWholeGame(node, command);
  },
  TEN_MINUTES,
);

test(
  'on every Node, killing the command ends the server too',
  async () => {
    const command = await installedTarball();
    for (const node of await nodes()) {
      const served = new Served([node, command]);
      await served.start();
      // It waits until no process is left that could print.
      await served.discard();
      await expect(fetch(served.url)).rejects.toMatchObject({ cause: { code: 'ECONNREFUSED' } });
    }
  },
  TEN_MINUTES,
);

test(
  'the package has the pinned Colyseus and ws in its bundle, and leaves npm no version of them to choose',
  async () => {
    const installed = await installedFolder();
    const bundled = readFileSync(join(installed, 'dist/licences.txt'), 'utf8');
    const pinned = Object.entries<string>(manifestOf('apps/server').dependencies).filter(([name]) =>
      /^(@colyseus\/|ws$)/.test(name),
    );
    expect(pinned).not.toEqual([]);
    for (const [name, version] of pinned) {
      expect(bundled).toContain(`## ${name} - ${version} `);
      expect(existsSync(join(installed, 'node_modules', name))).toBe(false);
    }
  },
  TEN_MINUTES,
);

test(
  'every link in the installed manual leads somewhere, and the page has nothing of the schemas',
  async () => {
    const installed = await installedFolder();
    const links = linksUnder(installed);
    expect(links.map(({ link }) => link)).toContain('docs/modders/modding.md: ../../examples/mods/short-shift');
    expect(links.filter(({ isAlive }) => !isAlive).map(({ link }) => link)).toEqual([]);

    const withSchemas = readdirSync(join(installed, 'dist'), { recursive: true, encoding: 'utf8' }).filter(
      (file) =>
        file.endsWith('.js') && readFileSync(join(installed, 'dist', file), 'utf8').includes('#/definitions/Seat'),
    );
    expect(withSchemas).not.toEqual([]);
    expect(withSchemas.filter((file) => file.includes('assets'))).toEqual([]);
  },
  TEN_MINUTES,
);

/** As `WRONG_CARD` does for the rules. */
const WRONG_BOT = `import type { Bot } from '@foolsgold/bots';
import type { Snapshot } from '@foolsgold/protocol';
// @ts-expect-error A bot is given no state.
export const move: Bot['move'] = (sight) => sight.state;
// @ts-expect-error Nor is a client.
export const peek = (snapshot: Snapshot) => snapshot.match?.state;
`;

const AUTHORS_TSCONFIG = {
  compilerOptions: {
    module: 'nodenext',
    strict: true,
    skipLibCheck: true,
    rewriteRelativeImportExtensions: true,
    rootDir: '.',
    outDir: 'built',
    types: ['node'],
    typeRoots: [join(ROOT, 'node_modules/@types')],
  },
};

/** Ann opens a table, the example joins it, and the server's bots play for Ann once she has gone. */
async function expectBotAtTable(url: string, folder: string): Promise<void> {
  const ticket = await createTable(url, { name: 'Ann', game: 'saboteur', options: { rounds: 1 }, bots: 1 });
  const ann = connect({ url, ticket });
  try {
    const playing = run(folder, process.execPath, 'built/examples/table-bot.js', url, ticket.code);
    const { table } = await Promise.race([
      shows(ann, ({ table }) => table.seats[2]?.present),
      playing.then((printed) => Promise.reject(new Error(printed))),
    ]);
    expect(table.seats[2]).toMatchObject({ name: 'Tinker', program: true });
    for (const command of [{ type: 'pace', pace: 'instant' }, { type: 'start' }] as const) await ann.send(command);
    await shows(ann, ({ match }) => match);
    await ann.send({ type: 'leave' });
    expect(await playing).toMatch(/^The winners: \[[\d,]*\]$/);
  } finally {
    ann.close();
  }
}

test(
  "outside the workspace, the manual's snippets and the example bots compile and run, on every Node",
  async () => {
    const [command, installed] = [await installedTarball(), await installedFolder()];
    const folder = join(scratch, 'bot-author');
    mkdirSync(folder);
    cpSync(join(installed, 'examples/bots'), join(folder, 'examples'), { recursive: true });
    const inFolder = {
      cwd: folder,
      env: {
        ...env,
        PATH: dirname(command) + delimiter + env.PATH,
        npm_config_prefer_offline: 'true',
        npm_config_audit: 'false',
      },
    };
    const shell = async (script: string): Promise<string> => {
      // The type checker complains on standard output, which the error's message leaves out.
      const done = promisify(execFile)('sh', ['-ec', script], inFolder);
      return (await done.catch((error) => Promise.reject(new Error(`${error.message}${error.stdout}`)))).stdout.trim();
    };

    const served = new Served([process.execPath, command]);
    try {
      await served.start();
      const snippets = ['protocol', 'own-bots'].flatMap((page) =>
        snippetsIn(join(installed, `docs/modders/${page}.md`)),
      );
      const quoted = readFileSync(join(folder, 'examples/hoarder/mod.ts'), 'utf8');
      const programs = snippets.filter(
        ({ language, file, code }) => language === 'ts' && !file && !quoted.includes(code),
      );
      const files = [
        ...snippets.flatMap(({ file, code }) => (file ? [[file, code]] : [])),
        ...programs.map(({ code }, index) => [
          `snippet-${index}.ts`,
          code.replace('http://localhost:2567/', served.url),
        ]),
        ['wrong.ts', WRONG_BOT],
        ['tsconfig.json', JSON.stringify(AUTHORS_TSCONFIG)],
        ['package.json', '{ "type": "module" }'],
      ];
      for (const [file, text] of files) writeFileSync(join(folder, file), text);

      const scripts = new Set(snippets.flatMap(({ language, code }) => (language === 'sh' ? [code] : [])));
      const printed = await shell([...scripts].join(''));
      expect(printed.match(/^4 of 4 games finished/gm)).toHaveLength(2);
      expect(printed).toContain('Every move is legal.');
      expect(printed).toContain('"$id": "urn:foolsgold:dark-cave:1"');
      await shell(`"${join(ROOT, 'node_modules/.bin/tsc')}"`);

      const runSnippets = (node: string): Promise<string[]> =>
        Promise.all(programs.map((_, index) => run(folder, node, `built/snippet-${index}.js`)));
      const expected = ['{ ok: true }', expect.stringContaining('sharp')];
      for (const node of await nodes()) expect(await runSnippets(node)).toEqual(expected);
      await expectBotAtTable(served.url, folder);
      const bots = "--bots 'hoarder,examples/hoarder/hoarder.ts,python3 examples/lines_bot.py' --mod examples/hoarder";
      expect(await shell(`foolsgold simulate --game dark-cave --players 3 --games 1 ${bots}`)).toContain(
        '1 of 1 games',
      );

      // What `npm pack` makes of each folder in a checkout works as well.
      const folders = ['rules', 'bots', 'protocol'].map((name) => `"${join(ROOT, 'packages', name)}"`).join(' ');
      await shell(`rm -r vendor node_modules/@foolsgold package-lock.json; mkdir packed
        echo '{ "type": "module" }' > package.json
        npm pack --pack-destination packed ${folders}; npm install ./packed/*.tgz`);
      expect(await runSnippets(process.execPath)).toEqual(expected);
    } finally {
      await served.discard();
    }
  },
  TEN_MINUTES,
);

/** Compiles only if the packed types are real ones: were they `any`, the expected error would be missing. */
const WRONG_CARD = `import type { ActionPart } from '@foolsgold/rules/dark-cave';
// @ts-expect-error A seat has no cell.
export const play: ActionPart<'seat'>['play'] = (_, target) => void target.cell;
`;

const BRIEF: Record<string, string[]> = { 'dirty-tricks': ['--options', '{ "rounds": 1 }'] };

/** In these few games nobody wins that relic. */
const UNREACHED: Record<string, string[]> = { 'bog-hole': ['shell.held.harm'] };

const OWN_TEST = `import { checkConformance } from '@foolsgold/rules/conformance';
import { findGame } from '@foolsgold/rules/games';
import { withMods } from '@foolsgold/rules/mod';
const game = withMods(findGame('saboteur'), { near: { title: 'Near', parent: 'saboteur', content: { goalDistance: 2 } } });
console.log(game.content.standard.goalDistance, typeof checkConformance);
`;

test(
  'outside the workspace, the example mods compile against the packed rules, pass their check and are served',
  async () => {
    const command = await installedTarball();
    const mods = join(scratch, 'mods');
    cpSync(join(ROOT, 'examples/mods'), mods, { recursive: true });
    const start = join(scratch, 'my-game');
    await run(scratch, command, 'mod', 'new', start, '--kind', 'game');

    async function compile(): Promise<void> {
      await run(start, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund');
      cpSync(mods, join(start, 'examples'), { recursive: true });
      writeFileSync(join(start, 'wrong.ts'), WRONG_CARD);
      const inWorkshop = { cwd: start, env: { ...env, PATH: dirname(command) + delimiter + env.PATH } };
      // The type checker complains on standard output, which the error's message leaves out.
      const tested = await promisify(execFile)('npm', ['test'], inWorkshop).catch((error) => ({
        stdout: `Failed: ${error.stdout}${error.stderr}`,
      }));
      expect(tested.stdout).toContain('my-game: ok');
      expect(await run(start, process.execPath, '--input-type=module', '--eval', OWN_TEST)).toBe('2 function');
    }
    async function check(name: string): Promise<void> {
      const report = JSON.parse(
        await run(scratch, command, 'mod', 'check', join(mods, name), '--json', ...(BRIEF[name] ?? [])),
      );
      expect(report).toMatchObject({ ok: true, mods: [{ mod: name, fault: null, unreached: UNREACHED[name] ?? [] }] });
    }
    await Promise.all([compile(), ...readdirSync(mods).map(check)]);

    const served = new Served([process.execPath, command]);
    try {
      await served.start({ MODS_DIR: mods });
      const listed = await (await fetch(`${served.url}api/mods`)).json();
      expect(listed.mods.map(({ id }) => id).sort()).toEqual(readdirSync(mods));
      const { shelf } = await loadMods([mods], games);
      const chosen = ['lower-deeps', 'short-shift'];
      await seeBotMove(served.url, shelf.combine(findGame('dark-cave')!, chosen), chosen);
      expect(served.lines.filter((line) => !line.startsWith('{"level":30,'))).toEqual([]);
    } finally {
      await served.discard();
    }
  },
  TEN_MINUTES,
);

test(
  'installed from a git URL, it does too',
  async () => {
    // A repository of the files as they are now, whether or not they are committed.
    const repository = join(scratch, 'repository');
    const files = (await run(ROOT, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard')).split('\0');
    for (const file of files.filter((name) => name !== '' && existsSync(join(ROOT, name)))) {
      cpSync(join(ROOT, file), join(repository, file));
    }
    const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.org', '-c', 'commit.gpgsign=false'];
    for (const words of [['init'], ['add', '.'], ['commit', '--quiet', '--message', 'All']]) {
      await run(repository, 'git', ...author, ...words);
    }

    const command = await install(`git+${pathToFileURL(repository).href}`);
    rmSync(repository, { recursive: true });
    await expectWholeGame(process.execPath, command);
  },
  TEN_MINUTES,
);
