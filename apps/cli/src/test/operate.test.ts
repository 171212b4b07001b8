import { execFile } from 'node:child_process';
import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { lookUpTable } from '@foolsgold/protocol/api';
import { expect, test } from '@jest/globals';
import { startServer } from '../../../server/src/server.ts';
import { becomes, play, shows, site } from '../../../server/src/test/site.ts';
import { afterwards, scratchFolder } from '../../../server/src/test/stage.ts';
import { greeting } from '../greeting.ts';

const MAIN = fileURLToPath(new URL('../../dist/main.js', import.meta.url));

/** Does not block, since the server that the command talks to is in this process. */
function foolsgold(DATA_DIR: string, words: string[], input?: Buffer) {
  return new Promise<{ status: number; text: string; bytes: Buffer }>((resolve) => {
    const options = { env: { DATA_DIR }, encoding: 'buffer' } as const;
    execFile(process.execPath, [MAIN, ...words], options, (error, bytes, errors) =>
      resolve({ status: Number(error?.code ?? 0), text: `${bytes.toString()}${errors.toString()}`, bytes }),
    ).stdin!.end(input);
  });
}

test('on a live server, tables are listed and one is closed, while another plays on', async () => {
  const home = await site();
  const { folder } = home.stage;
  const [kept, doomed] = [await home.playing(), await home.playing({ people: 1, bots: 1, clock: 30 })];
  const [{ code }] = doomed.tickets;
  const [status, listed] = await Promise.all([foolsgold(folder, ['status']), foolsgold(folder, ['tables'])]);
  expect(status).toMatchObject({ status: 0, text: `Ready at ${home.url}\n` });
  expect(listed.text).toContain(`${code}  vault  playing  1/1     1     2030-01-31  Ann\n`);
  expect(statSync(join(folder, 'server.json')).mode & 0o777).toBe(0o600);

  expect(await foolsgold(folder, ['close', code.toLowerCase(), 'BBBBBB'])).toMatchObject({
    status: 1,
    text: `Closed ${code}.\nThere is no table BBBBBB.\n`,
  });
  await becomes(doomed.tabs[0], 'gone');
  await expect(lookUpTable(home.url, code)).rejects.toMatchObject({ code: 'no-such-table' });
  expect([await play(kept.tabs[0], 'pass'), await play(kept.tabs[1], 'pass')]).toEqual(['ok', 'ok']);
  expect(await home.metrics()).not.toContain('foolsgold_faults_total{');
});

test("a club's commands act on a live server, and on a stopped one, whose tables then catch up", async () => {
  const home = await site();
  // A command goes by the machine's clock, and the log forgets what is a year old.
  home.stage.skew = Date.now() - home.stage.date();
  const run = (...words: string[]) => foolsgold(home.stage.folder, words);
  const post = async (path: string, body: object, token = '') =>
    (await home.post(`api/${path}`, body, { authorization: `Bearer ${token}` })).json();
  const [ann, bob] = [await post('players', { name: 'Ann' }), await post('players', { name: 'Bob' })];
  const { code } = await post('tables', { name: 'Ann', game: 'vault' }, ann.token);
  await post(`tables/${code}/places`, { name: 'Bob' }, bob.token);
  const nobody = '0'.repeat(32);
  const [link, renamed] = await Promise.all([run('admin'), run('rename', nobody, 'Nobody')]);
  expect(link.bytes.toString().replace(/[\w-]{32}\n$/, '')).toBe(`${home.url}#/operator/`);
  expect(renamed).toMatchObject({ status: 1, text: `${nobody}: There is no such player.\n` });

  await home.server.close();
  expect(await run('ban', bob.id, '--reason', 'Spam')).toMatchObject({ status: 0, text: `Banned ${bob.id}.\n` });
  await home.start();
  expect((await lookUpTable(home.url, code)).names).toEqual(['Ann']);
  await run('close', code);
  const { text } = await run('log');
  expect(text).toMatch(/command +ban +Bob +Spam/);
  expect(text).toMatch(new RegExp(`command +close-table +${code}`));
});

test('on a stopped server too', async () => {
  const home = await site();
  const { folder } = home.stage;
  const [kept, [doomed]] = [await home.playing(), await home.tickets()];
  await home.server.close();
  expect((await foolsgold(folder, ['close', doomed.code])).status).toBe(0);
  expect((await foolsgold(folder, ['status'])).status).toBe(1);
  expect(JSON.parse((await foolsgold(folder, ['tables', '--json'])).text).tables).toMatchObject([
    { code: kept.tickets[0].code, phase: 'playing', players: ['Ann', 'Bob'], online: 0 },
  ]);
  await home.start();
  expect(await play(kept.tabs[0], 'pass')).toBe('ok');
});

test('whichever of two servers on one folder stops or is killed, the commands reach the other', async () => {
  const home = await site();
  const { folder } = home.stage;
  const another = async () => {
    const server = await startServer(await home.stage.services());
    afterwards(() => server.close());
    return server;
  };
  const shared = join(folder, 'server.json');
  const status = async () => (await foolsgold(folder, ['status'])).text;
  await (await another()).close();
  expect([await status(), JSON.parse(readFileSync(shared, 'utf8')).url]).toEqual([`Ready at ${home.url}\n`, home.url]);

  // All that a killed server leaves is its notes.
  const killed = await another();
  const notes = readdirSync(folder).filter((name) => name.endsWith('.json'));
  const texts = notes.map((name) => readFileSync(join(folder, name)));
  await killed.close();
  for (const [index, name] of notes.entries()) writeFileSync(join(folder, name), texts[index]);
  expect(await status()).toBe(`Ready at ${home.url}\n`);

  const last = await another();
  await home.server.close();
  expect(await status()).toBe(`Ready at ${last.url}\n`);
  await last.close();
  expect((await foolsgold(folder, ['status'])).status).toBe(1);
});

test('a server that has only server.json, as those of 0.1.0 do, is reached before and after a second one', async () => {
  const home = await site();
  const { folder } = home.stage;
  for (const name of readdirSync(folder)) if (name.startsWith('server-')) rmSync(join(folder, name));
  expect((await foolsgold(folder, ['status'])).text).toBe(`Ready at ${home.url}\n`);
  await (await startServer(await home.stage.services())).close();
  expect((await foolsgold(folder, ['status'])).text).toBe(`Ready at ${home.url}\n`);
});

test('a backup of a live server, once restored, resumes the game where it stood', async () => {
  const home = await site();
  const { folder } = home.stage;
  const file = join(scratchFolder(), "Ann's backup.sqlite");
  const { tabs } = await home.playing({ options: { rounds: 3 } });
  await play(tabs[0], 'pass');
  expect((await foolsgold(folder, ['backup', file])).text).toBe('Backed up 1 table and 1 match.\n');
  expect(statSync(file).mode & 0o777).toBe(0o600);
  await play(tabs[1], 'yield');
  expect(await foolsgold(folder, ['restore', file])).toMatchObject({
    status: 2,
    text: expect.stringContaining('A server is using'),
  });

  await home.server.close();
  expect((await foolsgold(folder, ['restore', file])).text).toMatch(/^Restored 1 table and 1 match.\n.*replaced-/);
  await home.start();
  await shows(tabs[1], ({ match }) => match!.played === 0);
  expect([await play(tabs[1], 'pass'), await play(tabs[0], 'pass')]).toEqual(['ok', 'ok']);
  await shows(tabs[1], ({ table }) => table.phase === 'over');
});

test('a backup goes through a pipe to another machine, and over a database that is ruined', async () => {
  const [from, to] = [await site(), await site()];
  const { tickets } = await from.playing();
  const { bytes } = await foolsgold(from.stage.folder, ['backup', '-']);
  await to.server.close();
  writeFileSync(join(to.stage.folder, 'foolsgold.sqlite'), 'ruined'.repeat(1000));
  expect((await foolsgold(to.stage.folder, ['restore', '-'], bytes)).status).toBe(0);
  await to.start();
  expect(await play(to.open(tickets[0]), 'pass')).toBe('ok');
});

test('a bad backup or a wrong path is refused in one line, and changes nothing', async () => {
  const home = await site();
  const { folder } = home.stage;
  await home.playing();
  await home.server.close();
  const database = join(folder, 'foolsgold.sqlite');
  const good = readFileSync(database);
  const newer = Buffer.from(good);
  newer.writeUInt32BE(999, 60);
  const cases = [
    [folder, ['restore', '-'], 'not a sound', good.subarray(0, good.length / 2)],
    [folder, ['restore', '-'], 'not a sound', Buffer.alloc(0)],
    [folder, ['restore', '-'], 'A newer build', newer],
    [folder, ['restore', '-'], 'PowerShell 5', Buffer.from(`\ufeff${good.toString('latin1')}`, 'utf16le')],
    [folder, ['restore', join(folder, 'none')], 'No such file'],
    [folder, ['backup', database], 'replaces no file'],
    [join(folder, 'none'), ['tables'], 'Set DATA_DIR'],
  ] as const;
  const answers = await Promise.all(cases.map(([where, words, , input]) => foolsgold(where, [...words], input)));
  expect(answers).toMatchObject(
    cases.map(([, , why]) => ({ status: 2, text: expect.stringMatching(`^.*${why}.*\n$`) })),
  );
  expect(readFileSync(database).equals(good)).toBe(true);
  expect(readdirSync(folder).filter((name) => !name.startsWith('foolsgold.sqlite'))).toEqual([]);
});

test('the greeting has a QR code of the address that a phone can open, if there is one', () => {
  const [url, nearby, publicUrl] = ['http://localhost:2567/', 'http://192.168.1.7:2567/', 'https://example.org/'];
  const qrOf = (addresses) => greeting({ url, network: [], ...addresses }).replace(/[^█▀▄]/g, '');
  expect(greeting({ url, network: [nearby] })).toContain(`On your network:  ${nearby}`);
  expect(qrOf({})).toBe('');
  expect(qrOf({ network: [nearby] })).not.toBe('');
  expect(qrOf({ network: [nearby], publicUrl })).toBe(qrOf({ network: [publicUrl] }));
});
