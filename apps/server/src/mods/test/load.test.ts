import { games } from '@foolsgold/rules/games';
import { expect, test } from '@jest/globals';
import { complaintText, loadMods } from '../index.ts';
import { runBundle } from '../script.ts';
import { folderWith } from './folder.ts';

const HEAD = 'title: Rich\nparent: dark-cave\ncontent:\n';
const CLEAN = `${HEAD}  gold: 5\n  levels:\n    1:\n      NS: 4\n`;
const CODE = "export default { title: 'Rich', parent: 'dark-cave', content: { gold } };\n";

async function load(files) {
  const folder = folderWith(files);
  const { shelf, loaded, complaints } = await loadMods([folder], games);
  const said = complaints.map((each) => complaintText(each).slice(folder.length + 1));
  return { shelf, loaded, said, contentWith: (name) => shelf.combine(games[0], [name]).content.standard };
}

test.each([
  ['a byte-order mark and CRLF', 'rich.yaml', `\uFEFF${CLEAN.replaceAll('\n', '\r\n')}`],
  ['bare CR', 'rich.yml', CLEAN.replaceAll('\n', '\r')],
  ['UTF-16', 'rich.yaml', Buffer.from(`\uFEFF${CLEAN}`, 'utf16le')],
  ['big-endian UTF-16', 'rich.yaml', Buffer.from(`\uFEFF${CLEAN}`, 'utf16le').swap16()],
  ['a replacement character of its own', 'rich.yaml', CLEAN.replace('Rich', '\uFFFD')],
  ['curly quotes and a colon in its title', 'rich.yaml', CLEAN.replace('Rich', '“Rich” at 5:1')],
  [
    'code in UTF-16',
    'rich.ts',
    Buffer.from(`\uFEFF${CODE.replace('gold', 'gold: 5, levels: { 1: { NS: 4 } }')}`, 'utf16le'),
  ],
  ['comments and document marks', 'rich/mod.yaml', `# mine\n---\n${CLEAN.replace('5', '5 # more')}\n---\n`],
  ['a Markdown fence', 'rich.yaml', `\`\`\`yaml\n${CLEAN}\`\`\`\n`],
  ['capitals', 'Rich.YAML', CLEAN.toUpperCase().replace('NS', 'ns')],
  ['numbers in quotes', 'rich.yaml', CLEAN.replace(/\d/g, '"$&"')],
  ['no-break spaces', 'rich.yaml', CLEAN.replaceAll(' ', '\u00a0')],
  [
    'JSON, with a comment',
    'rich.json',
    '\uFEFF{ // mine\r\n\t"Title": "Rich", "parent": "dark-cave", "content": { "gold": "5", "levels": { "1": { "sn": 4, } } } }',
  ],
])('a file with %s reads like a clean one', async (_, name, data) => {
  const { said, contentWith } = await load({ [name]: data });
  expect(said).toEqual([]);
  const { standard } = games[0].content;
  expect(contentWith('rich')).toEqual({
    ...standard,
    gold: 5,
    levels: standard.levels.with(0, { ...standard.levels[0], NS: 4 }),
  });
});

const laughs = Array.from({ length: 12 }, (_, level) => `k${level + 1}: &k${level + 1} [${`*k${level},`.repeat(9)}]`);

test.each([
  [
    'a.yaml',
    `${HEAD}  gold: lots\n  levels:\n    2:\n      NS+lava: 1\n`,
    [':4: gold: expected a number, not "lots"', ':7: NS+lava: "lava" is not a feature'],
  ],
  [
    'a.yaml',
    `${HEAD}  deals:\n    2:\n      roles:\n        - blue\n        - red\n`,
    [':8: roles: expected one of yellow, blue'],
  ],
  ['a.yaml', `${HEAD}  gold:\n`, [':4: "gold" has no value']],
  ['a.yaml', `${HEAD}  gold: 1\n  gold: 2\n`, [':5: "gold" is given twice']],
  ['a.yaml', `${HEAD}\tgold: 1\n`, [':4: not YAML: Tabs']],
  [
    'a.yaml',
    'title: ""\nparent: dark-cave.\n',
    [':1: title: this is empty', ':2: parent: expected at most 40 small letters, digits and hyphens, not "dark-cave."'],
  ],
  ['a.yaml', 'title: A\nparent: chess\n', [':2: parent: there is no game "chess"']],
  ['a.yaml', 'title: A\nparent: dark-cave\ngold: 1\n', [':3: gold: there is no such key']],
  [
    'a.yaml',
    'format: 2\nparent: dark-cave\n',
    [':1: format: this build reads mods of format 1', ':1: title: this is missing'],
  ],
  ['a.yaml', Buffer.from('parent: dark-cave\ntitle: Höhle', 'latin1'), [':2: it is not UTF-8 text']],
  ['a.yaml', `${CLEAN}---\n${CLEAN}`, [':8: a file holds one mod']],
  ['a.yaml', '# nothing\n', [': the file is empty']],
  ['a.yaml', '#'.repeat(2 ** 20 + 1), [': a file has at most 1 MB']],
  ['a.yaml', '['.repeat(1_000_000), [':1: nested more than 32 deep']],
  ['a.yaml', '- '.repeat(400_000), [':1: nested more than 32 deep']],
  ['a.yaml', 'a: &a [*a]', [':1: nested more than 32 deep']],
  ['a.yaml', ['k0: &k0 1', ...laughs].join('\n'), [':3: a file uses at most 100 aliases']],
  ['a.json', '['.repeat(1_000_000), [':1: nested more than 32 deep']],
  [
    'a.json',
    '{ "title": "A", "parent": "dark-cave",\n"content": {\n"gold": 100 } }',
    [':3: gold: expected at most 99, not 100'],
  ],
  ['a.ts', '\nconst = 1;', [':2: Expected identifier']],
  ['a.ts', '// one\ntype Two = 2;\nthrow new Error("three");', [':3: it throws: three']],
  ['a.js', "import 'node:fs';", [':1: "node:fs" cannot be imported here']],
  ['a.js', 'export const mod = {};', [': its default export is not a mod']],
  [
    'a.js',
    "export default { title: 'A', parent: 'saboteur', parts: [{}] };",
    ['kind', 'name', 'title', 'does', 'svg'].map((key) => `: parts[0].${key}: this is missing`),
  ],
  ['a.yaml', 'title: A\nparent: “saboteur”\n', [':2: “saboteur” has curly quotes']],
  ['a.yaml', `${HEAD}  levels:\n    1:\n      “N/S”: 0\n`, [':6: “N/S” has curly quotes']],
  ['a.yaml', `${HEAD}  gold: ‘5’\n`, [':4: ‘5’ has curly quotes']],
  ['a.yaml', `${HEAD}  gold： 5\n`, [':4: the colon is a full-width one']],
  ...[
    ['      rockfall:5\n', 6],
    ['      # more\n      rockfall:5\n      rat:1\n', 7],
    ['      rockfall:5\n      rat: 1\n', 6],
    ['      rat: 1\n      rockfall:5\n', 7],
    ['      rat: 1\n      rockfall:5\n      NS: 1\n', 7],
    ['      { rat: 1, rockfall:5 }\n', 6],
  ].map(([cards, line]) => [
    'a.yaml',
    `${HEAD}  levels:\n    1:\n${cards}`,
    [`:${line}: a space must follow the colon: write "rockfall: 5"`],
  ]),
  [
    'a/mod.yaml.txt',
    CLEAN,
    [': its name ends in .txt, which your file manager may hide: save it as plain text named mod.yaml'],
  ],
  ['a.yaml.txt', CLEAN, [': its name ends in .txt']],
  ['a.zip', '', [': a mod is a folder, or a file that ends in']],
])('a mistake names its file, line and cause, and costs no other mod: %#', async (name, data, causes) => {
  const { said, loaded } = await load({ [name]: data, 'good.yaml': CLEAN, 'README.md': '', '.DS_Store': '' });
  expect(said).toEqual(causes.map((cause) => expect.stringContaining(name + cause)));
  expect([...loaded.keys()]).toEqual(['good']);
});

test("a mod's own folder with a misnamed file gets that one complaint", async () => {
  const { said } = await load({ 'mod.yaml.txt': CLEAN, 'scenarios.json': '[]', 'mod.schema.json': '{}' });
  expect(said).toEqual([expect.stringMatching(/^mod\.yaml\.txt: its name ends in \.txt/)]);
});

test('a module that never finishes loading is given up on', async () => {
  await expect(runBundle('a', { code: '(function () { for (;;); })', imports: [] }, 20)).rejects.toThrow('timed out');
});

test('two mods of one name are not mixed up', async () => {
  const { said } = await load({ 'a.yaml': CLEAN, 'a/mod.yaml': CLEAN });
  expect(said).toEqual([expect.stringContaining('there is another mod named a')]);
});

test("a mod's hash follows every file of its code, and not its line ends, its pictures or its place", async () => {
  const hashOf = async (gold, svg, end) => {
    const main = `import { gold } from './gold.ts';${end}import svg from './a.svg';${end}export const picture = svg;${CODE}`;
    const { loaded } = await load({ 'a/mod.ts': main, 'a/gold.ts': `export const gold = ${gold};`, 'a/a.svg': svg });
    return loaded.get('a').stamp.hash;
  };
  const hash = await hashOf(1, 'one', '\n');
  expect(await hashOf(1, 'two', '\r\n')).toBe(hash);
  expect(await hashOf(2, 'one', '\n')).not.toBe(hash);
});
