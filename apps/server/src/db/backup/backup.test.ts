import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test } from '@jest/globals';
import { scratchFolder } from '../../test/stage.ts';
import { useStrictDisk } from '../../test/strict-disk.ts';
import { DATABASE_FILE, openSqlite } from '../sqlite.ts';
import { Store, tableWrite } from '../../tables/test/store-suite.ts';

const disk = useStrictDisk();
const [link, rename] = [disk.link.getMockImplementation()!, disk.rename.getMockImplementation()!];
const { backUp, restore } = await import('./backup.ts');
const { swapIn } = await import('./swap.ts');

afterEach(() => {
  disk.link.mockImplementation(link);
  disk.rename.mockImplementation(rename);
});

async function folderWith(code: string): Promise<string> {
  const folder = scratchFolder();
  const store = new Store(await openSqlite(folder));
  await store.write(tableWrite(code, 0)).finally(() => store.close());
  return folder;
}

async function codesIn(folder: string): Promise<string[]> {
  const store = new Store(await openSqlite(folder));
  return (await store.listTables('', 9).finally(() => store.close())).map(({ code }) => code);
}

function contentsOf(folder: string) {
  const read = (entry) => (entry.isFile() ? readFileSync(join(folder, entry.name), 'utf8') : 'a folder');
  return Object.fromEntries(readdirSync(folder, { withFileTypes: true }).map((entry) => [entry.name, read(entry)]));
}

test('neither a backup nor a restore renames or deletes a file that is open', async () => {
  const file = join(scratchFolder(), 'backup.sqlite');
  await backUp({ DATA_DIR: await folderWith('NEW') }, file);
  const DATA_DIR = await folderWith('OLD');
  const { aside } = await restore({ DATA_DIR }, file);
  expect([await codesIn(DATA_DIR), await codesIn(aside!)]).toEqual([['NEW'], ['OLD']]);
  expect(disk.rename).toHaveBeenCalledWith(expect.anything(), file);
});

test.each([
  ['has', 3],
  ['lacks', 4],
])('on a disk that %s hard links, whichever step of a restore fails, the old files stay', async (links, steps) => {
  if (links === 'lacks') disk.link.mockRejectedValue(new Error('EPERM'));
  const [folder, draft] = [scratchFolder(), join(scratchFolder(), 'draft')];
  writeFileSync(draft, 'new');
  for (const end of ['', '-wal', '-shm']) writeFileSync(join(folder, DATABASE_FILE + end), `old${end}`);
  const old = contentsOf(folder);
  for (let failing = 0; failing < steps; failing++) {
    let step = 0;
    disk.rename.mockImplementation(async (from, to) => {
      // A crash here must not leave a folder in which a server would start an empty database.
      expect(links === 'lacks' || existsSync(join(folder, DATABASE_FILE))).toBe(true);
      return step++ === failing ? Promise.reject(new Error('EIO')) : rename(from, to);
    });
    await expect(swapIn(draft, folder)).rejects.toThrow('EIO');
    expect(contentsOf(folder)).toEqual(old);
  }
  disk.rename.mockImplementation(rename);
  expect(contentsOf((await swapIn(draft, folder))!)).toEqual(old);
  expect(readFileSync(join(folder, DATABASE_FILE), 'utf8')).toBe('new');
});

test('if the old files cannot be put back either, they are kept, and the error says where', async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, `${DATABASE_FILE}-wal`), 'old');
  disk.rename.mockRejectedValue(new Error('EIO')).mockImplementationOnce(rename);
  await expect(swapIn(join(folder, 'draft'), folder)).rejects.toThrow(/Move the files in .*replaced-/);
  expect(contentsOf(join(folder, readdirSync(folder)[0]))).toEqual({ [`${DATABASE_FILE}-wal`]: 'old' });
});
