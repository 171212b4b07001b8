import { parseCode } from '@foolsgold/protocol/api';
import { InputError } from '@foolsgold/rules';
import type * as Operator from '@foolsgold/server/admin';
import { Command, InvalidArgumentError } from 'commander';
import { printMatches } from '../match-list.ts';
import { printable } from '../printable.ts';

interface Flags {
  readonly json: boolean;
}

const FILE_FAULTS: Readonly<Record<string, string>> = {
  ENOENT: 'No such file or folder',
  EACCES: 'Permission denied',
  EISDIR: 'That is a folder, not a file',
  ENOSPC: 'The disk is full',
};

const CONNECTION_FAULTS = /^(ECONN|ENOTFOUND|EAI_|EHOST|ETIMEDOUT)/;

/** Runs `work` on the storage that the settings name. Whatever stops it is told in one line. */
export async function operate<Value>(
  work: (operator: typeof Operator, storage: Operator.Storage) => Promise<Value>,
): Promise<Value> {
  const operator = await import('@foolsgold/server/admin');
  try {
    return await work(operator, operator.readStorage(process.env));
  } catch (error) {
    const { code = '', path, message } = error as NodeJS.ErrnoException;
    if (CONNECTION_FAULTS.test(code))
      throw new InputError([], `Cannot reach the PostgreSQL of DATABASE_URL (${code}).`);
    const place = path === undefined ? '' : `: ${JSON.stringify(path.replace(/.\.draft-.*/, ''))}`;
    throw new InputError([], code in FILE_FAULTS ? `${FILE_FAULTS[code]}${place}.` : message);
  }
}

export function counted(count: number, one: string, many: string): string {
  return `${count} ${count === 1 ? one : many}`;
}

function contentsText({ tables, matches }: Operator.Contents): string {
  return `${counted(tables, 'table', 'tables')} and ${counted(matches, 'match', 'matches')}`;
}

export function columnsText(heads: string[], rows: readonly string[][]): string {
  const widths = heads.map((head, column) =>
    rows.reduce((widest, row) => Math.max(widest, row[column]?.length ?? 0), head.length),
  );
  const line = (row: string[]): string => row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join('  ');
  return [heads, ...rows].map((row) => printable(line(row).trimEnd())).join('\n');
}

function tablesText(tables: readonly Operator.TableLine[]): string {
  if (tables.length === 0) return 'There are no tables.';
  const heads = ['CODE', 'GAME', 'PHASE', 'ONLINE', 'BOTS', 'EXPIRES', 'PLAYERS'];
  const rows = tables.map(({ code, game, phase, online, players, bots, expires }) => {
    return [
      code,
      game ?? '?',
      phase,
      `${online}/${players.length}`,
      `${bots}`,
      expires.slice(0, 10),
      players.join(', '),
    ];
  });
  return columnsText(heads, rows);
}

function playersText(players: readonly Operator.PlayerLine[]): string {
  if (players.length === 0) return 'No player was found.';
  const rows = players.map(({ id, name, createdAt, seenAt, tables }) => [
    id,
    createdAt.slice(0, 10),
    seenAt.slice(0, 10),
    name || '(being deleted)',
    tables.map((place) => (place.name === name ? place.code : `${place.code} as ${place.name}`)).join(', '),
  ]);
  return columnsText(['ID', 'MADE', 'SEEN', 'NAME', 'TABLES'], rows);
}

export function morePlayerIds(text: string, earlier: readonly string[] = []): string[] {
  const id = text.trim().toLowerCase();
  if (!/^[0-9a-f]{32}$/.test(id))
    throw new InvalidArgumentError("Expected a player's id of 32 hex digits. `foolsgold players NAME` finds it.");
  return [...earlier, id];
}

function moreCodes(text: string, earlier: readonly string[] = []): string[] {
  const code = parseCode(text);
  if (code === undefined) throw new InvalidArgumentError("Expected a table's code, or its link.");
  return [...earlier, code];
}

function moreMatchIds(text: string, earlier: readonly string[] = []): string[] {
  const id = /(?:^|#\/r\/)([0-9a-f]{32})(?:\/\d*)?$/.exec(text.trim().toLowerCase())?.[1];
  if (id === undefined) throw new InvalidArgumentError("Expected a match's id of 32 hex digits, or its replay's link.");
  return [...earlier, id];
}

async function status(): Promise<void> {
  try {
    console.log(`Ready at ${await operate(({ readyServer }, storage) => readyServer(storage))}`);
  } catch (error) {
    console.error(printable((error as Error).message));
    process.exitCode = 1;
  }
}

async function list({ json }: Flags): Promise<void> {
  const tables = await operate(({ listTables }, storage) => listTables(storage));
  console.log(json ? JSON.stringify({ tables }) : tablesText(tables));
}

/** Tries each id once. It goes on past one for which `attempt` gives a complaint, and then exits with 1. */
export async function tryEach(
  ids: readonly string[],
  done: string,
  attempt: (operator: typeof Operator, storage: Operator.Storage, id: string) => Promise<string | undefined>,
): Promise<void> {
  for (const id of new Set(ids)) {
    const complaint = await operate((operator, storage) => attempt(operator, storage, id));
    if (complaint === undefined) console.log(`${done} ${id}.`);
    else {
      console.error(printable(complaint));
      process.exitCode = 1;
    }
  }
}

function close(codes: readonly string[]): Promise<void> {
  return tryEach(codes, 'Closed', async ({ closeTable }, storage, code) =>
    (await closeTable(storage, code)) ? undefined : `There is no table ${code}.`,
  );
}

async function matches({ json }: Flags): Promise<void> {
  await operate(({ listMatches }, storage) => printMatches(listMatches(storage), json));
}

function deleteMatches(ids: readonly string[]): Promise<void> {
  return tryEach(ids, 'Deleted', async ({ deleteStoredMatch }, storage, id) =>
    (await deleteStoredMatch(storage, id)) ? undefined : `There is no match ${id}.`,
  );
}

async function backup(file: string): Promise<void> {
  if (file === '-' && process.stdout.isTTY)
    throw new InputError([], 'A backup is not text. Send it to a file or a pipe.');
  const contents = await operate(({ backUp }, storage) => backUp(storage, file === '-' ? process.stdout : file));
  console[file === '-' ? 'error' : 'log'](`Backed up ${contentsText(contents)}.`);
}

async function listPlayers(search: string | undefined, { json }: Flags): Promise<void> {
  const players = await operate(({ findPlayers }, storage) => findPlayers(storage, search));
  console.log(json ? JSON.stringify({ players }) : playersText(players));
}

function deletePlayers(ids: readonly string[]): Promise<void> {
  return tryEach(ids, 'Deleted', async ({ deletePlayer }, storage, id) =>
    (await deletePlayer(storage, id)) ? undefined : `There is no player ${id}.`,
  );
}

function tellReplaced(verb: string, { aside, ...contents }: Operator.Restored): void {
  console.log(`${verb} ${contentsText(contents)}.`);
  if (aside !== undefined) console.log(printable(`The database that was there is now in ${aside}`));
}

async function restoreFrom(file: string): Promise<void> {
  tellReplaced(
    'Restored',
    await operate(({ restore }, storage) => restore(storage, file === '-' ? process.stdin : file)),
  );
}

async function move(): Promise<void> {
  tellReplaced('Moved', await operate(({ moveToPostgres }, storage) => moveToPostgres(storage)));
}

export function withStorageHelp(command: Command): Command {
  return command.addHelpText(
    'after',
    "\nDATA_DIR names the server's folder. The default is ./data.\nSet DATABASE_URL too if the server has it.",
  );
}

/** What an operator does to a server, running or stopped. */
export function operatorCommands(): Command[] {
  return [
    new Command('status').description('say whether the server is running and can store a move').action(status),
    new Command('tables').description("list the server's tables").option('--json', 'print JSON', false).action(list),
    new Command('close')
      .description('delete tables, and send their people away')
      .argument('<code...>', "a table's code or link", moreCodes)
      .action(close),
    new Command('matches')
      .description('list the matches that have ended, oldest first')
      .option('--json', 'print JSON', false)
      .action(matches),
    new Command('delete-match')
      .description('delete matches, with their replays and results')
      .argument('<id...>', "a match's id, or its replay's link", moreMatchIds)
      .action(deleteMatches),
    new Command('backup')
      .description('copy the database, also while the server runs')
      .argument('<file>', 'a new file, or - for standard output')
      .action(backup),
    new Command('restore')
      .description('put a backup in place, while the server is stopped')
      .argument('<file>', 'a backup, or - for standard input')
      .action(restoreFrom),
    new Command('move-to-postgres')
      .description('copy the SQLite database of DATA_DIR into DATABASE_URL, while the server is stopped')
      .action(move),
    new Command('players')
      .description('list the players, the last seen first')
      .argument('[search]', "part of a name, a table's code, or an id")
      .option('--json', 'print JSON', false)
      .action(listPlayers),
    new Command('delete-player')
      .description('delete players, and take their names out of tables, chat and matches')
      .argument('<id...>', "a player's id", morePlayerIds)
      .action(deletePlayers),
  ].map(withStorageHelp);
}
