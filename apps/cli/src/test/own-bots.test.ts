import { spawn } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { botsFor, simulate } from '@foolsgold/bots';
import { eventsFor, parseRecord, replay, viewOf } from '@foolsgold/rules';
import { findGame } from '@foolsgold/rules/games';
import { expect, test } from '@jest/globals';
import { Ajv } from 'ajv';
import { BotProcess } from '../simulate/bot-process.ts';
import { readAnswer } from '../simulate/lines.ts';
import { folder, foolsgold, MAIN } from './run.ts';

const HOARDER = fileURLToPath(new URL('../../../../examples/bots/hoarder', import.meta.url));
const MINE = ['--game', 'saboteur', '--players', '3', '--options', '{"rounds":1}'];
const CAVE = ['--game', 'dark-cave', '--players', '2'];

const run = (game, bots, flags = '--games 1', files = {}) =>
  foolsgold(['simulate', ...game, '--bots', bots, ...flags.split(' ')], files);
const read = (file) => readFileSync(join(folder, file), 'utf8');
const rowsOf = (file) =>
  read(file)
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
const asJson = (value) => JSON.parse(JSON.stringify(value));

/** What is left of a process group. One that has ended, and that nobody has collected yet, does not count. */
function living(group: string): string[] {
  return readdirSync('/proc').flatMap((pid) => {
    try {
      const stat = readFileSync(`/proc/${Number(pid)}/stat`, 'utf8');
      const [state, , itsGroup] = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
      return itsGroup === group.trim() && state !== 'Z' ? [stat] : [];
    } catch {
      return [];
    }
  });
}

async function expectGone(group: string): Promise<void> {
  expect(group).toMatch(/^\d+\s*$/);
  // A process takes a moment to act on its signal. Those of the tests would otherwise outlast the test's time.
  while (living(group).length > 0) await sleep(20);
}

/** Notes each line that it is sent, plays the last legal move, and says one thing whenever it may only talk. */
const NOTING = `const { appendFileSync } = require('node:fs');
require('node:readline').createInterface({ input: process.stdin }).on('line', (text) => {
  appendFileSync('heard/' + process.pid, text + '\\n');
  const { match, played, moves } = JSON.parse(text);
  const claims = moves.length || played > 1 ? [] : [{ about: '8,0', says: 'gold' }];
  console.log(JSON.stringify({ match, after: played, moves: moves.slice(-1), claims, follow: true }));
}).on('close', () => appendFileSync('goodbyes', '.'));`;

test('a command is told what its seat may know and no more, and the export has the same', () => {
  mkdirSync(join(folder, 'heard'));
  const command = `"${process.execPath}" noting.cjs 'a,b'`;
  const flags = '--games 4 --seed secret-words --timeout 60 --export out --json';
  const { status, stdout, stderr } = run(MINE, `${command},random`, flags, { 'noting.cjs': NOTING });
  expect([status, stderr]).toEqual([0, expect.not.stringContaining('The bot')]);
  expect(Object.keys(JSON.parse(stdout).winRate).sort()).toEqual([command, 'random']);

  // What each seat knew, worked out anew from the matches alone.
  const game = findGame('saboteur');
  const matches = rowsOf('out/matches.jsonl');
  const replays = matches.map((match) => replay(game, parseRecord(match)));
  function known(match, seat, length) {
    const { start, steps } = replays[match - 1];
    const { state } = steps[length - 1]?.match ?? start;
    const events = steps.slice(0, length).flatMap((step) => eventsFor(step.events, seat));
    return asJson({
      ...viewOf(game, state, seat),
      events,
      waiting: game.waiting(state),
      stretch: game.timing(state).stretch,
    });
  }
  expect(matches.map(({ outcome }) => outcome)).toEqual(replays.map(({ end }) => asJson(game.outcome(end.state))));
  expect(matches[0].claims).toContainEqual({ about: '8,0', says: 'gold', round: 1, by: 0, after: 3 });

  const heard = readdirSync(join(folder, 'heard')).map((pid) => rowsOf(`heard/${pid}`));
  expect(read('goodbyes')).toHaveLength(heard.length);
  for (const lines of heard) {
    const seats = new Set(lines.map(({ match, seat }) => `${match} ${seat}`));
    const deals = new Set(lines.map(({ match }) => matches[match - 1].seed));
    expect([seats.size, deals.size]).toEqual([2, 2]);
    expect(lines.filter(({ phase }) => phase === 'over')).toHaveLength(2);
  }
  for (const line of heard.flat()) {
    const { match, seat, played, moves, result } = line;
    const { log, outcome } = matches[match - 1];
    const own = log.flatMap((entry, index) => (entry.startsWith(`${seat} `) ? [index] : []));
    const length = result ? log.length : moves.length > 0 ? own[played] : own[played - 1] + 1;
    const view = known(match, seat, length);
    expect(line).toEqual({
      ...view,
      format: 1,
      phase: result ? 'over' : 'playing',
      match,
      game: 'saboteur',
      version: 1,
      played,
      moves: moves.length > 0 ? game.moves(view).map((move) => game.makeMove(move)) : [],
      eventsFrom: 0,
      stretch: result ? null : view.stretch,
      claims: matches[match - 1].claims.slice(0, line.claims.length).map(({ after: _, ...claim }) => claim),
      result: result && { outcome },
      seed: expect.stringMatching(/^[0-9a-f]{32}$/),
    });
  }

  const rows = rowsOf('out/moves.jsonl');
  const isValid = new Ajv({ allowUnionTypes: true }).compile(JSON.parse(read('out/schema.json')));
  expect(rows.filter((row) => !isValid(row))).toEqual([]);
  for (const { match, log } of matches) {
    const ofMatch = rows.filter((row) => row.match === match);
    expect(ofMatch.map(({ seat, move }) => `${seat} ${move}`)).toEqual(log);
    const told = [[], [], []];
    ofMatch.forEach(({ seat, shared, own, waiting, stretch, events, eventsFrom }, length) => {
      expect(eventsFrom).toBe(told[seat].length);
      told[seat].push(...events);
      expect({ seat, shared, own, waiting, stretch, events: told[seat] }).toEqual(known(match, seat, length));
    });
  }
  expect(JSON.parse(read('out/export.json'))).toMatchObject({ format: 1, seed: 'secret-words', games: 4 });
  expect(read('out/moves.jsonl') + JSON.stringify(heard)).not.toMatch(new RegExp(`secret-words|${matches[0].seed}`));

  const before = read('out/moves.jsonl');
  expect(run(MINE, 'random', '--games 1 --export out')).toMatchObject({
    status: 2,
    stderr: '--export: out is not empty: it has export.json\n',
  });
  expect(read('out/moves.jsonl')).toBe(before);
});

test('the command and the package play the same games', () => {
  const game = findGame('saboteur');
  const bots = botsFor(game).slice(1, 3);
  const result = simulate({ game, players: 3, games: 2, seed: '1', options: { rounds: 1 }, bots, side: 'digger' });
  const { stdout } = run(MINE, 'steady,random', '--games 2 --side digger --json');
  expect(JSON.parse(stdout)).toMatchObject(asJson(result));
});

test('a file of TypeScript needs nothing installed, and may print, await, import, talk and guess', () => {
  mkdirSync(join(folder, 'node_modules/luck'), { recursive: true });
  const files = {
    'node_modules/luck/index.js': 'exports.where = __dirname;',
    'word.txt': 'gold',
    'my bot.ts': `import { readFile } from 'node:fs/promises';
      import { where } from 'luck';
      import { botsFor, type BotMaker } from '@foolsgold/bots';
      const says: string = await readFile(new URL('word.txt', import.meta.url), 'utf8');
      console.log('found', where);
      setInterval(() => {}, 1000);
      export default ((game) => ({
        ...botsFor(game)[0],
        speak: ({ view }) => game.claims(view.shared).filter((claim) => claim.says === says).slice(0, 1),
      })) satisfies BotMaker;`,
  };
  const flags = '--games 1 --guesses --show-stderr --export talk --json';
  const { status, stdout, stderr } = run(MINE, 'random,my bot.ts', flags, files);
  expect([status, stderr]).toEqual([0, expect.stringMatching(/found .*node_modules.luck\n/)]);
  expect(Object.keys(JSON.parse(stdout).brier)).toEqual(['my bot.ts']);
  expect(rowsOf('talk/matches.jsonl')[0].claims[0]).toMatchObject({ by: 1, says: 'gold' });
});

test("a mod's bot plays under its name, in matches that do not need the mod", () => {
  const { status, stdout } = run(CAVE, 'Hoarder,random', `--games 1 --mod ${HOARDER} --export hoard --json`);
  expect([status, Object.keys(JSON.parse(stdout).winRate).sort()]).toEqual([0, ['hoarder', 'random']]);
  expect(foolsgold('replay hoard/matches.jsonl').status).toBe(0);
});

/** Plays well at first, and then does something else. It starts a process of its own, and notes their group. */
const turning = (misdeed) => `import { spawn } from 'node:child_process';
import { writeFileSync } from 'node:fs';
spawn('sleep', ['600']); writeFileSync('group', String(process.pid));
let moves = 0;
export default (game) => ({ move({ view }) {
  if (moves++ === 1) { console.log('\\u001b[2Jhere goes');
    ${misdeed}; }
  return game.moves(view).at(-1);
} });`;

test('a file that loops for ever is reported with where it was and what it printed, and leaves nothing behind', async () => {
  const flags = '--games 2 --seed s --timeout 1 --export cut';
  const { status, stdout, stderr } = run(MINE, 'loop.mjs,random,random', flags, { 'loop.mjs': turning('for (;;)') });
  const [{ log, outcome }] = rowsOf('cut/matches.jsonl');
  expect([status, stdout, outcome]).toEqual([1, '', null]);
  await expectGone(read('group'));
  expect(stderr.trim().split('\n')).toEqual([
    expect.stringMatching(/^The bot "loop.mjs" gave no answer in 1 second\./),
    `  Where:  saboteur, seed "s", game 1 of 2, seat 0, move ${log.length + 1}`,
    '  Its standard error ends:',
    '  | \\u001b[2Jhere goes',
  ]);
});

test.each([
  ['throw new Error("no idea")', 'died', /Error: no idea\n.*wrong\.ts:7:/],
  ['return "end"', 'died', /move\(\) gave 'end', which is no move/],
  ['return game.parseMove("lay EW 5,1")', 'refused', /here goes/],
])('a file that does %s is reported as %s', async (misdeed, code, logged) => {
  const files = { 'wrong.ts': turning(misdeed) };
  const { status, stdout } = run(MINE, 'wrong.ts,random,random', '--games 1 --json', files);
  const { fault } = JSON.parse(stdout);
  expect(status).toBe(1);
  await expectGone(read('group'));
  expect(fault).toMatchObject({ code, seat: 0, stderr: expect.stringMatching(logged), asked: { played: 1 } });
});

test("a mod's bot that throws is traced to its line, and the games before it are not lost", () => {
  const mod = `export default { title: 'Shy', parent: 'dark-cave', bots: { shy: (game) => ({ move({ view }, chance) {
    if (view.seat === 1) throw new Error('not here');
    return chance.pick(game.moves(view));
  } }) } };`;
  const { status, stdout, stderr } = run(CAVE, 'shy,steady', '--games 2 --mod shy.js', { 'shy.js': mod });
  expect([status, stdout]).toEqual([1, expect.stringMatching(/^1 of 1 games finished/)]);
  expect(stderr).toMatch(/game 2 of 2, seat 1.*\n.*\n {2}\| shy\.js:2: .*not here/);
});

test('`mod check` lets the bots of a mod play', () => {
  const mod = `export default { title: 'Rash', parent: 'reactor', bots: { rash: { move() { throw new Error('oh'); } } } };`;
  const { status, stderr } = foolsgold('mod check rash.js', { 'rash.js': mod });
  expect([status, stderr]).toEqual([1, expect.stringMatching(/"bots" is broken: rash\.js:1: .*oh/)]);
});

test("a built-in bot that hangs in a mod's code is reported too", () => {
  const mod = `import { defineGame } from '@foolsgold/rules/mod';
    const none = () => ({});
    export default { title: 'Stuck', bot() { for (;;); }, game: defineGame({ id: 'stuck', players: { min: 2, max: 2 },
      ...Object.fromEntries('setup apply stop shared own moves imagine scramble shown census parseMove makeMove'.split(' ').map((key) => [key, none])),
      waiting: () => [1], outcome: () => undefined }) };`;
  const game = ['--game', 'stuck', '--players', '2'];
  const { stdout } = run(game, 'steady', '--games 1 --mod stuck.js --timeout 1 --json', { 'stuck.js': mod });
  expect(JSON.parse(stdout).fault).toMatchObject({ code: 'hung', bot: 'steady', seat: 1, move: 1 });
});

test('when the command itself is killed, its bots go with it', async () => {
  const bot = 'sleep 600 & echo $$ > orphans.new; mv orphans.new orphans; wait';
  const words = [MAIN, 'simulate', ...CAVE, '--games', '1', '--timeout', '600', '--bots', bot];
  const command = spawn(process.execPath, words, { cwd: folder, stdio: 'ignore' });
  while (!existsSync(join(folder, 'orphans'))) await sleep(20);
  expect(living(read('orphans'))).not.toEqual([]);
  command.kill('SIGKILL');
  await expectGone(read('orphans'));
});

test.each([
  ['read l; echo oops >&2; exit 3', 'died', 'exited with code 3', 'oops\n'],
  ['kill -9 $$', 'died', 'was ended by SIGKILL', ''],
  ['no-such-program --fast', 'died', 'exited with code 127', expect.stringContaining('no-such-program')],
  ['yes {}', 'flooded', 'wrote more lines than it was sent', ''],
  ['yes x | tr -d "\\n"', 'flooded', 'wrote more than 1 MB', ''],
  ['yes ""', 'flooded', 'wrote more than 1 MB', ''],
  ['read l; echo {}; read l; printf {}; sleep 600', 'hung', 'does not end in a line feed', ''],
  ['read l; printf {}', 'died', 'does not end in a line feed', ''],
  ['read l; echo {}; yes >&2', 'hung', 'gave no answer', expect.stringMatching(/^[y\n]{4000}$/)],
])('the program `%s` counts as %s', async (script, code, message, stderr) => {
  const group = join(folder, 'group');
  const words = ['/bin/sh', '-c', `echo $$ > "${group}"; ${script}`];
  const bot = new BotProcess({ words }, { timeout: code === 'hung' ? 1 : 60, showStderr: false });
  const asking = async () => {
    for (;;) await bot.ask('{}');
  };
  await expect(asking()).rejects.toMatchObject({ code, message: expect.stringContaining(message) });
  await bot.end();
  expect(bot.stderr).toEqual(stderr);
  await expectGone(read('group'));
});

test('an answer may have a byte-order mark, CRLF and empty lines, and may come in pieces', async () => {
  const script = String.raw`read l; printf '\357\273\277{"a":"\303'; sleep 0.1; printf '\244"}\r\n\r\n'; read l; echo 2`;
  const bot = new BotProcess({ words: ['/bin/sh', '-c', script] }, { timeout: 60, showStderr: false });
  expect([await bot.ask('1'), await bot.ask('2')]).toEqual(['{"a":"ä"}', '2']);
  await bot.dismiss();
});

const ASKED = { match: '2', played: 5, moves: ['end'] };

test.each([
  ['thinking…', 'An answer is one line of UTF-8, such as {"moves":["end"]}. Logs belong on standard error'],
  ['{"guesses":[{"digger":NaN}]}', "not JSON (Unexpected token 'N'"],
  ['"end"', 'expected object'],
  ['{"move":"end"}', 'Unrecognized key: "move"'],
  ['{"moves":"end"}', 'moves: Invalid input: expected array'],
  ['{"moves":[]}', 'named no move'],
  ['{"moves":["end"],"after":4}', 'answered another line'],
  ['{"moves":["end"],"format":2}', 'this build reads format 1'],
  ['{"moves":["end"],"guesses":[{"digger":7}]}', 'guesses[0].digger'],
])('the answer %s is nonsense', (text, why) => {
  expect(() => readAnswer(text, ASKED)).toThrow(why);
});

test('null is as good as a key left out, and moves may come neither unasked nor without end', () => {
  expect(() => readAnswer(JSON.stringify({ moves: Array(101).fill('end') }), ASKED)).toThrow('100');
  expect(readAnswer('{"moves":["end"],"claims":null,"match":"2","after":5}', ASKED)).toEqual({ moves: ['end'] });
  expect(() => readAnswer('{"moves":["end"]}', { ...ASKED, moves: [] })).toThrow('none was asked for');
});

test.each([
  ['missing.ts', '--bots: there is no file "missing.ts"'],
  ['bot.py', 'give the command that runs it'],
  ['typo.ts', 'typo.ts:2: '],
])('--bots %s exits 2, says why and writes nothing', (bots, cause) => {
  writeFileSync(join(folder, 'bot.py'), '');
  const outcome = run(CAVE, bots, '--games 1 --export never', { 'typo.ts': '\nexport default {;' });
  expect(outcome).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(cause) });
  expect(existsSync(join(folder, 'never'))).toBe(false);
});
