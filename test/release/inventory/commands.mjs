import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { acceptedBy, rangeOf } from './range.mjs';

const EXPORT = fileURLToPath(new URL('../../../apps/server/src/test/frozen/export-1.json', import.meta.url));
/** Objects whose keys are data, such as the names of cards or bots. */
const TALLIES = /^(played|endings|facts|winRate|winsByBot|winsByRole|goldByRole|brier|faults|scores)$/;
/** What a game's rules spell out, which its frozen matches and scenarios guard. */
const OPAQUE = /^position$/;

/** The `foolsgold` command, caught as it is about to read its arguments. */
export async function loadProgram(checkout) {
  const { prototype } = checkout.requireOf('cli')('commander').Command;
  const original = Object.getOwnPropertyDescriptor(prototype, 'parseAsync');
  const caught = [];
  prototype.parseAsync = function () {
    caught.push(this);
  };
  await checkout.importFile('apps/cli/dist/main.js');
  Object.defineProperty(prototype, 'parseAsync', original);
  return caught[0];
}

function flagOf(option) {
  const accepts = acceptedBy((text) => option.parseArg?.(text));
  const isNumber = accepts('1') && !accepts('1.5');
  return {
    takesValue: option.required || option.optional,
    short: option.short,
    default: option.defaultValue,
    choices: option.argChoices,
    ...(isNumber && rangeOf(accepts, 1)),
  };
}

/** Every command under this one, by its full name. */
export function commandsOf(command, name = command.name()) {
  const { options, registeredArguments, commands } = command;
  const own = {
    arguments: Object.fromEntries(
      registeredArguments.map(({ variadic }, index) => [index + 1, variadic ? ['one', 'many'] : ['one']]),
    ),
    flags: Object.fromEntries(options.map((option) => [option.long, flagOf(option)])),
    required: [
      ...registeredArguments.flatMap(({ required }, index) => (required ? `argument ${index + 1}` : [])),
      ...options.flatMap(({ mandatory, long }) => (mandatory ? long : [])),
    ],
  };
  return Object.assign({ [name]: own }, ...commands.map((inner) => commandsOf(inner, `${name} ${inner.name()}`)));
}

/** Notes each path in some JSON under its types, as in `".tables[].code": ["string"]`. A `null` adds no type. */
function noteKeys(keys, value, path = '', key = '') {
  const type = Array.isArray(value) ? 'array' : typeof value;
  keys[path || '.'] = [...new Set([...(keys[path || '.'] ?? []), ...(value === null ? [] : [type])])];
  if (type === 'array') for (const item of value) noteKeys(keys, item, `${path}[]`);
  if (type !== 'object' || value === null || OPAQUE.test(key)) return;
  for (const [name, field] of Object.entries(value)) {
    if (TALLIES.test(key)) noteKeys(keys, field, `${path}.*`);
    else noteKeys(keys, field, `${path}.${name}`, name);
  }
}

/** Runs each command that has `--json`, with a running server at `url`, and lists the keys that it prints. */
export async function jsonOutputsOf(program, { url, folder }) {
  const file = (name, json) => {
    writeFileSync(join(folder, name), JSON.stringify(json));
    return join(folder, name);
  };
  const zeros = '0'.repeat(64);
  const receipt = file('receipt.json', { format: 1, commitment: zeros, seat: 0, entropy: '0', logHash: zeros });
  const scenario = file('scenario.json', {
    game: 'saboteur',
    players: 3,
    moves: ['0 jump'],
    expect: { refused: null },
  });
  const broken = file('broken.json', { format: 1, game: 'chess' });
  const mod = join(folder, 'mine');
  const runs = [
    ['load', '--url', url, ...'--game saboteur --players 3 --tables 1'.split(' ')],
    ['tables'],
    ['scenario', scenario, '--check'],
    ['simulate', ...'--game dark-cave --players 3 --games 1 --guesses --bots sharp,random'.split(' ')],
    ['simulate', ...'--game saboteur --players 3 --games 2 --side saboteur --bots random,random'.split(' ')],
    ['replay', EXPORT, '--expect', receipt],
    ['mod new', mod, '--kind', 'data'],
    ['mod check', mod],
    ['mod check', broken],
  ];
  const outputs = {};
  const { log } = console;
  process.env.DATA_DIR = folder;
  for (const [name, ...words] of runs) {
    console.log = (text) => noteKeys((outputs[name] ??= {}), JSON.parse(text));
    await program.parseAsync([...name.split(' '), ...words, '--json'], { from: 'user' });
  }
  console.log = log;
  // Some of these fail their checks on purpose.
  process.exitCode = 0;
  return outputs;
}
