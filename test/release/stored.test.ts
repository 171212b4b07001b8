// What a release stored must open whole. If a test here fails, so would somebody's game: add a migration or a rules
// version, and leave the samples as they are.
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { readNotes } from '../../apps/server/src/admin/note.ts';
import { restore } from '../../apps/server/src/admin/index.ts';
import { execute } from '../../apps/server/src/db/backup/database-file.ts';
import { loadMods } from '../../apps/server/src/mods/index.ts';
import { scratchFolder } from '../../apps/server/src/test/stage.ts';
import { foolsgold } from '../../apps/cli/src/test/run.ts';
import { games } from '../../packages/rules/src/games/index.ts';
import { faultAgainst, parseReceipt, parseRecord, replay } from '../../packages/rules/src/index.ts';
import { withProgram } from './api/program.ts';
import { frozen, frozenJson, RELEASES } from './releases.ts';
import { expectTables, onDataOf, serverFor } from './stored.ts';
import { expectResults, scoredMatches, until, UPGRADE_SETTINGS } from './stored-results.ts';

describe.each(RELEASES)('of %s', (release) => {
  const stored = (...path: string[]) => frozen(release, 'stored', ...path);
  const mods = readdirSync(stored('mods'));

  test('a SQLite database opens with every table, mod and match, and plays on', async () => {
    await expectTables(await onDataOf(release), release, 'sqlite');
  });

  test('its finished matches get their results, and its running ones are played to theirs', async () => {
    const site = await onDataOf(release, UPGRADE_SETTINGS);
    await expectResults(site, { DATA_DIR: site.stage.folder }, release, 'sqlite');
  });

  test('a match that cannot be replayed is kept and reported, and is scored once its mod is back', async () => {
    const home = serverFor(release, { MODS_DIR: '' });
    const storage = { DATA_DIR: home.stage.folder };
    cpSync(stored('sqlite/data'), storage.DATA_DIR, { recursive: true });
    const idOf = (name: string): string => frozenJson(release, 'stored/sqlite/tables.json')[name].finished.id;
    const file = join(storage.DATA_DIR, 'foolsgold.sqlite');
    execute(file, `UPDATE moves SET text = '0 dance' WHERE match_id = '${idOf('reactor')}' AND number = 3`);
    const problems = async () =>
      Object.fromEntries((await scoredMatches(storage)).flatMap(({ id, problem }) => (problem ? [[id, problem]] : [])));

    await home.start();
    const needMods = ['code-mod', 'two-mods', 'game-mod'].map((name) => [idOf(name), 'mod-missing']);
    expect(await problems()).toEqual({ ...Object.fromEntries(needMods), [idOf('reactor')]: 'damaged' });
    expect(home.stage.logged.filter((line) => line.includes('match not scored'))).toHaveLength(4);
    expect(home.stage.logged.join()).not.toContain(idOf('reactor'));
    expect((await fetch(`${home.url}api/matches/${idOf('game-mod')}`)).status).toBe(200);
    await home.server.close();

    await serverFor(release, storage).start();
    await until(async () => Object.keys(await problems()).length === 1);
    expect(await problems()).toEqual({ [idOf('reactor')]: 'damaged' });
  });

  test('once this build has started with its mods, they can be edited', async () => {
    const MODS_DIR = join(scratchFolder(), 'mods');
    cpSync(stored('mods'), MODS_DIR, { recursive: true });
    const site = await onDataOf(release, { MODS_DIR });
    await site.server.close();
    for (const entry of mods.map((mod) => join(MODS_DIR, mod, 'mod.ts')).filter((file) => existsSync(file)))
      writeFileSync(entry, '// edited', { flag: 'a' });
    await expectTables(await site.start(), release, 'sqlite');
  });

  test.each(['sqlite', 'postgres'] as const)('a backup of %s is restored whole', async (source) => {
    const site = serverFor(release);
    const backup = join(scratchFolder(), 'backup.sqlite');
    cpSync(stored(source, 'backup.sqlite'), backup);
    await restore({ DATA_DIR: site.stage.folder }, backup);
    await expectTables(await site.start(), release, source);
  });

  test('each export replays to its outcome, and fits its receipt', async () => {
    const { shelf } = await loadMods([stored('mods')], games);
    const finished = Object.entries(frozenJson(release, 'stored/sqlite/tables.json')).filter(
      ([, table]) => table.finished,
    );
    expect(finished.length).toBeGreaterThan(mods.length);
    for (const [name, table] of finished) {
      const record = parseRecord(frozenJson(release, `stored/sqlite/matches/${name}.export.json`));
      const receipt = parseReceipt(frozenJson(release, `stored/sqlite/matches/${name}.receipt.json`));
      const game = shelf.rulesOf(record)!;
      const found = { name, lacks: shelf.lacks(record), fault: faultAgainst(record, receipt) };
      expect(found).toEqual({ name, lacks: [], fault: undefined });
      expect([name, game.outcome(replay(game, record).end.state)]).toMatchObject([name, table.finished.outcome]);
    }
  });

  test("the scenario file, and the mods' own, lead where they did", () => {
    const ofMods = mods.filter((mod) => readdirSync(stored('mods', mod)).includes('scenarios.json'));
    const scenarios = ofMods.flatMap((mod) => {
      const own = JSON.parse(readFileSync(stored('mods', mod, 'scenarios.json'), 'utf8'));
      return [own].flat().map((scenario) => (scenario.game === mod ? scenario : { mods: [mod], ...scenario }));
    });
    const passed = { status: 0, stdout: expect.stringMatching(/^([1-9]\d*) of \1 scenarios are as expected/) };
    expect(foolsgold('scenario - --check', {}, readFileSync(stored('scenarios.json'), 'utf8'))).toMatchObject(passed);
    const folder = join(scratchFolder(), 'mods');
    cpSync(stored('mods'), folder, { recursive: true });
    expect(foolsgold(`scenario - --check --mod ${folder}`, {}, JSON.stringify(scenarios))).toMatchObject(passed);
  });

  test("the mods' rules compile against today's types", () => {
    const entries = mods.map((mod) => stored('mods', mod, 'mod.ts')).filter((file) => existsSync(file));
    expect(entries).not.toEqual([]);
    // As in the folder that `mod new` writes.
    const pictures = join(scratchFolder(), 'pictures.d.ts');
    writeFileSync(pictures, "declare module '*.svg' { const text: string; export default text; }");
    const faultsOf = ({ program }) =>
      program
        .getSourceFileNames()
        .filter((file) => file.includes('/frozen/'))
        .flatMap((file) => program.getSemanticDiagnostics(file).map(({ text }) => `${file}: ${text}`));
    const faults = withProgram([...entries, pictures], faultsOf, { noUncheckedIndexedAccess: false });
    expect(faults).toEqual([]);
  });

  test("the operator's note is read", async () => {
    expect(await readNotes(stored('sqlite'))).toEqual([frozenJson(release, 'stored/sqlite/server.json')]);
  });
});

test('a build that no longer took a stored mod for the same one would be noticed', async () => {
  const MODS_DIR = join(scratchFolder(), 'mods');
  cpSync(frozen('0.1.0', 'stored/mods'), MODS_DIR, { recursive: true });
  writeFileSync(join(MODS_DIR, 'dirty-tricks/mod.ts'), 'export const changed = true;', { flag: 'a' });
  await expect(expectTables(await onDataOf('0.1.0', { MODS_DIR }), '0.1.0', 'sqlite')).rejects.toThrow(
    'code-mod: A mod has changed',
  );
});
