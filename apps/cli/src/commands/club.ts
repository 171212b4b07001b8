import type { Act, ActResult, AdminPlayer, AdminReport, Invitation, LogEntry } from '@foolsgold/protocol/admin';
import type * as Operator from '@foolsgold/server/admin';
import { Command } from 'commander';
import { wholeNumber } from '../arguments.ts';
import { columnsText, morePlayerIds, operate, tryEach, withStorageHelp } from './operate.ts';

type PlayerAct = 'unban' | 'free-name' | 'admit' | 'name-moderator' | 'unname-moderator';

function act(wanted: Act): Promise<ActResult> {
  return operate((operator, storage) => operator.act(storage, wanted));
}

function minuteOf(iso: string): string {
  return `${iso.slice(0, 10)} ${iso.slice(11, 16)}`;
}

function actOnEach(ids: readonly string[], actOf: (id: string) => Act, done: string): Promise<void> {
  return tryEach(ids, done, async ({ refusalOf }, storage, id) => {
    const refusal = await refusalOf(storage, actOf(id));
    return refusal === undefined ? undefined : `${id}: ${refusal}`;
  });
}

function onPlayers(type: PlayerAct, description: string, done: string): Command {
  return new Command(type)
    .description(description)
    .argument('<id...>', "a player's id", morePlayerIds)
    .action((ids: string[]) => actOnEach(ids, (player) => ({ type, player }), done));
}

function onServer(type: 'end-announcement' | 'stop-deals' | 'allow-deals', description: string, done: string): Command {
  return new Command(type).description(description).action(async () => {
    await act({ type });
    console.log(done);
  });
}

interface List<Item> {
  readonly description: string;
  readonly read: (operator: typeof Operator, storage: Operator.Storage) => Promise<Item[]>;
  readonly heads: string[];
  readonly row: (item: Item) => string[];
  readonly none: string;
}

function list<Item>(name: string, { description, read, heads, row, none }: List<Item>): Command {
  return new Command(name)
    .description(description)
    .option('--json', 'print JSON', false)
    .action(async ({ json }: { json: boolean }) => {
      const items = await operate(read);
      if (json) console.log(JSON.stringify({ [name]: items }));
      else console.log(items.length === 0 ? none : columnsText(heads, items.map(row)));
    });
}

/** Only the link goes to standard output, so that it can be piped. */
async function printLink(wanted: Act, route: string, advice: string): Promise<void> {
  const { link } = await act(wanted);
  if (!link) return;
  console.log(`${link.base ?? ''}#/${route}/${link.secret}`);
  if (link.base === null)
    console.error("No server is running and PUBLIC_URL is not set: put the server's address first.");
  console.error(`${advice} It works until ${minuteOf(link.expiresAt)} UTC.`);
}

function staffCommands(): Command[] {
  return [
    new Command('admin')
      .description('print a link that opens the admin page as the operator, once')
      .action(() =>
        printLink({ type: 'admin-link' }, 'operator', 'Open this in your own browser, and show it to nobody.'),
      ),
    onPlayers('name-moderator', 'make players moderators', 'Named'),
    onPlayers('unname-moderator', "take players off the staff, the operator's own too", 'Unnamed'),
    list<AdminPlayer>('staff', {
      description: 'list the operator and the moderators',
      read: ({ listStored }, storage) => listStored(storage, 'staff'),
      heads: ['ID', 'ROLE', 'NAME'],
      row: ({ id, staff, name }) => [id, staff ?? '', name],
      none: 'Nobody is on the staff. `foolsgold admin` makes you the operator.',
    }),
    list<LogEntry>('log', {
      description: 'list what the operator and the moderators have done, the newest first',
      read: ({ listActs }, storage) => listActs(storage),
      heads: ['UTC', 'BY', 'ACT', 'PLAYER', 'DETAIL'],
      row: ({ at, role, actor, type, subject, detail }) => [
        minuteOf(at),
        actor ? `${actor.name} (${role})` : role,
        type,
        subject?.name ?? '',
        detail,
      ],
      none: 'Nothing has been done.',
    }),
  ];
}

function moderationCommands(): Command[] {
  return [
    new Command('ban')
      .description('take players from their tables, and keep them out')
      .argument('<id...>', "a player's id", morePlayerIds)
      .option('--reason <text>', 'what they are told, in up to 200 characters')
      .action((ids: string[], { reason }: { reason?: string }) =>
        actOnEach(ids, (player) => ({ type: 'ban', player, reason }), 'Banned'),
      ),
    onPlayers('unban', 'let banned players back in', 'Unbanned'),
    list<AdminPlayer>('bans', {
      description: 'list the banned players',
      read: ({ listStored }, storage) => listStored(storage, 'banned'),
      heads: ['ID', 'SINCE', 'NAME', 'REASON'],
      row: ({ id, ban, name }) => [id, ban?.at.slice(0, 10) ?? '', name, ban?.reason ?? ''],
      none: 'Nobody is banned.',
    }),
    new Command('rename')
      .description('give a player a name that they cannot change')
      .argument('<id>', "a player's id", morePlayerIds)
      .argument('<name>', 'their new name')
      .action((ids: string[], name: string) =>
        actOnEach(ids, (player) => ({ type: 'rename', player, name }), 'Renamed'),
      ),
    onPlayers('free-name', 'let renamed players choose their names again', 'Freed the name of'),
    list<AdminReport>('reports', {
      description: 'list the open reports, the oldest first',
      read: ({ listOpenReports }, storage) => listOpenReports(storage),
      heads: ['ID', 'UTC', 'PLAYER', 'NAME', 'BY', 'LINE'],
      row: ({ id, createdAt, player, name, reporter, lines }) => [
        id,
        minuteOf(createdAt),
        player?.id ?? '',
        name,
        reporter?.name ?? '',
        lines.flatMap(({ isReported, text }) => (isReported ? [text ?? '(shown when the match ends)'] : [])).join(),
      ],
      none: 'Nothing is reported.',
    }),
    new Command('close-report')
      .description('mark reports as dealt with')
      .argument('<id...>', 'an id from `foolsgold reports`')
      .action((ids: string[]) => actOnEach(ids, (report) => ({ type: 'close-report', report }), 'Closed')),
  ];
}

function serverCommands(): Command[] {
  return [
    new Command('announce')
      .description('show a line on every page')
      .argument('<text>', 'up to 200 characters')
      .option('--minutes <number>', 'how long it stays', wholeNumber(1, 43_200), 15)
      .action(async (text: string, { minutes }: { minutes: number }) => {
        await act({ type: 'announce', text, minutes });
        console.log('Announced.');
      }),
    onServer('end-announcement', 'take the announcement down', 'Nothing is announced now.'),
    onServer(
      'stop-deals',
      'let no new match start, as before an upgrade',
      'No match starts until `foolsgold allow-deals`, also after a restart.',
    ),
    onServer('allow-deals', 'let matches start again', 'Matches can start.'),
  ];
}

function memberCommands(): Command[] {
  return [
    new Command('invite')
      .description('print a link that makes members')
      .option('--uses <number>', 'how many people it admits', wholeNumber(1, 1000), 1)
      .option('--days <number>', 'how long it works', wholeNumber(1, 365), 7)
      .option('--label <text>', 'a note for the staff, in up to 60 characters')
      .action((flags: { uses: number; days: number; label?: string }) =>
        printLink({ type: 'invite', ...flags }, 'join', `This admits ${flags.uses}, and cannot be shown again.`),
      ),
    list<Invitation>('invitations', {
      description: 'list the invitations',
      read: ({ listStoredInvitations }, storage) => listStoredInvitations(storage),
      heads: ['ID', 'STATE', 'USED', 'EXPIRES', 'LABEL'],
      row: ({ id, state, used, uses, expiresAt, label }) => [
        id,
        state,
        `${used}/${uses}`,
        expiresAt.slice(0, 10),
        label,
      ],
      none: 'There are no invitations.',
    }),
    new Command('revoke')
      .description('end invitations; those who came by them stay')
      .argument('<id...>', 'an id from `foolsgold invitations`')
      .action((ids: string[]) => actOnEach(ids, (invitation) => ({ type: 'revoke', invitation }), 'Revoked')),
    onPlayers('admit', 'make players members without an invitation', 'Admitted'),
    new Command('admit-all').description('make a member of every player who is not banned').action(async () => {
      console.log(`New members: ${(await act({ type: 'admit-all' })).count}.`);
    }),
  ];
}

/** All that the admin page can do, and the way into it. */
export function clubCommands(): Command[] {
  return [...staffCommands(), ...moderationCommands(), ...serverCommands(), ...memberCommands()].map(withStorageHelp);
}
