import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Game, InputError } from '@foolsgold/rules';
import { findGame } from '@foolsgold/rules/games';
import { jsonSchemaOf, MOD_NAME } from '@foolsgold/rules/mod-host';
import { makeYaml, modName, parseYaml } from '@foolsgold/server/mods';
import { RULES, ZOD_VERSION } from './kit.ts';

const EXAMPLES = fileURLToPath(new URL('../../../../examples/mods', import.meta.url));

/** A new mod starts as one of the examples, under its own name. */
export const STARTS = {
  data: { example: 'short-shift', titles: ['Short Shift'] },
  code: { example: 'lower-deeps', titles: ['Lower Deeps'] },
  game: { example: 'moth-watch', titles: ['Moth Watch', 'Mottenwacht'] },
  scene: { example: 'powder-keg', titles: ['Powder Keg'] },
} as const;

export type Depth = keyof typeof STARTS;

type Files = Record<string, string | Uint8Array>;

const json = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

function withSchema(yaml: string): Files {
  const game = findGame((parseYaml(yaml).value as { parent: string }).parent);
  return game
    ? {
        'mod.yaml': `# yaml-language-server: $schema=mod.schema.json\n${yaml}`,
        'mod.schema.json': json(jsonSchemaOf(game)),
      }
    : { 'mod.yaml': yaml };
}

/** All of a game's content, to be changed in place: for someone who enters the cards of a box. */
function copyOf({ id, content }: Game, title: string): Files {
  const mod = { title, parent: id, content: { $replace: true, ...(content.standard as object) } };
  return withSchema(
    `# With $replace, this is the whole game: a card that is not listed is not in it.\n${makeYaml(mod)}`,
  );
}

/** What an editor and the type checker need. The mod runs without any of it. */
async function workshop(name: string, depth: Depth): Promise<Files> {
  const devDependencies = {
    '@foolsgold/rules': `file:vendor/${RULES.file}`,
    ...(depth !== 'code' && { 'pixi.js': '^8.23.0' }),
    typescript: '^7.1.2',
    zod: ZOD_VERSION,
  };
  const compilerOptions = {
    target: 'es2023',
    module: 'preserve',
    strict: true,
    noEmit: true,
    allowImportingTsExtensions: true,
    skipLibCheck: true,
  };
  return {
    'package.json': json({
      name,
      private: true,
      type: 'module',
      scripts: { test: 'tsc && foolsgold mod check .' },
      devDependencies,
    }),
    'tsconfig.json': json({ compilerOptions }),
    'svg.d.ts': "declare module '*.svg' {\n  const text: string;\n  export default text;\n}\n",
    '.gitignore': 'node_modules/\n',
    [`vendor/${RULES.file}`]: await RULES.pack(),
  };
}

async function exampleAs(depth: Depth, name: string, ownTitle: string): Promise<Files> {
  const { example, titles } = STARTS[depth];
  const renamed = (file: string): string =>
    readFileSync(join(EXAMPLES, example, file), 'utf8').replace(
      new RegExp([example, ...titles].join('|'), 'g'),
      (old) => (old === example ? name : ownTitle),
    );
  return {
    ...Object.fromEntries(readdirSync(join(EXAMPLES, example)).map((file) => [file, renamed(file)])),
    ...(depth === 'data' ? withSchema(renamed('mod.yaml')) : await workshop(name, depth)),
  };
}

/** Gives the names of the files that it wrote. It overwrites nothing. Throws an `InputError`. */
export async function startMod(folder: string, start: Depth | Game): Promise<string[]> {
  const name = modName(basename(resolve(folder)));
  const fail = (reason: string): never => {
    throw new InputError([], `${folder}: ${reason}`);
  };
  if (!MOD_NAME.test(name)) fail("the folder's name is the mod's: at most 40 letters, digits and hyphens");
  if ((start === 'game' || start === 'scene') && findGame(name)) fail(`there is already a game named ${name}`);

  const title = name.replaceAll('-', ' ').replace(/\b[a-z]/g, (letter) => letter.toUpperCase());
  const files = typeof start === 'string' ? await exampleAs(start, name, title) : copyOf(start, title);

  try {
    const taken = existsSync(folder)
      ? readdirSync(folder).find((file) => file in files || !file.startsWith('.'))
      : undefined;
    if (taken !== undefined) fail(`it is not empty: it has ${taken}`);
    for (const [file, data] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, file)), { recursive: true });
      writeFileSync(join(folder, file), data, { flag: 'wx' });
    }
  } catch (error) {
    throw error instanceof InputError
      ? error
      : fail(`it cannot be written as a folder (${(error as NodeJS.ErrnoException).code})`);
  }
  return Object.keys(files).sort();
}
