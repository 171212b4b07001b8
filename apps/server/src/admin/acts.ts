// All that the operator and the moderators can do. The page and the commands both come through `perform`.
import { ApiError, type FailureCode } from '@foolsgold/protocol';
import type { Act, ActResult } from '@foolsgold/protocol/admin';
import type { Step } from '../db/database.ts';
import { announcementStep, dealsStep } from '../players/policy.ts';
import { closeReportStep } from '../players/reports.ts';
import { isId } from '../players/secrets.ts';
import { isoOf } from '../players/services.ts';
import { parseName } from '../players/text.ts';
import { endSeason, listSeasons, renameSeason, startSeason } from '../ratings/seasons.ts';
import { MINUTE } from '../settings/clock.ts';
import { refuse } from '../settings/failures.ts';
import { codeIn } from '../tables/code.ts';
import { tablesOf } from '../tables/sanctions.ts';
import { type Access, accessOfPlayer } from './access.ts';
import { openHandles } from './handles.ts';
import { admitAll, admitStep, invite, revoke } from './invitations.ts';
import type { Actor, Deed } from './log.ts';
import { type Office, store } from './office.ts';
import { makeOperatorLink } from './operator-links.ts';

const RANKS = ['moderator', 'operator', 'command'] as const;

/** The lowest rank that may do each. */
const NEEDS: Readonly<Record<Act['type'], Actor['role']>> = {
  'close-table': 'moderator',
  'close-report': 'moderator',
  ban: 'moderator',
  unban: 'moderator',
  rename: 'moderator',
  'free-name': 'moderator',
  announce: 'moderator',
  'end-announcement': 'moderator',
  'stop-deals': 'moderator',
  'allow-deals': 'moderator',
  invite: 'moderator',
  revoke: 'moderator',
  admit: 'moderator',
  'admit-all': 'operator',
  'start-season': 'operator',
  'rename-season': 'operator',
  'end-season': 'operator',
  'name-moderator': 'operator',
  'unname-moderator': 'operator',
  'delete-match': 'command',
  'delete-player': 'command',
  'admin-link': 'command',
};

type OnSeason = Extract<Act, { type: `${string}-season` }>;
type OnPlayer = Exclude<Extract<Act, { player: string }>, { type: 'delete-player' }>;

/** For an act that is a transaction of its own. It stands even if the disk has no room for its entry. */
async function logAfterwards(office: Office, actor: Actor, deed: Deed): Promise<void> {
  await store(office, actor, deed, []).catch((error: unknown) => office.report(error));
}

async function closeTable(office: Office, actor: Actor, table: string): Promise<void> {
  const { db } = office;
  // A moderator who could try codes here would find out which are in use.
  const named = isId(table) ? (await openHandles(db)).codeOf(table) : actor.role === 'moderator' ? '' : table;
  const code = codeIn(named) ?? refuse('no-such-table');
  if (actor.role === 'moderator') {
    const operators = db.selectFrom('staff').select('player_id').where('role', '=', 'operator');
    const places = db.selectFrom('places').select('person').where('code', '=', code).where('seat', 'is not', null);
    if (await places.where('player_id', 'in', operators).executeTakeFirst()) refuse('operator-only');
    // Closing calls a rated match off, which would spare them a loss, also one for having left it.
    const dealt = db.selectFrom('tables').innerJoin('match_seats', 'match_seats.match_id', 'tables.match_id');
    const own = dealt.select('seat').where('code', '=', code).where('player_id', '=', actor.id);
    if (await own.where('match_seats.ended_at', 'is', null).executeTakeFirst()) refuse('operator-only');
  }
  if (!(await office.closeTable(code))) refuse('no-such-table');
  await logAfterwards(office, actor, { type: 'close-table', detail: code });
}

async function closeReport(office: Office, actor: Actor, id: string): Promise<void> {
  const { db, clock } = office;
  const open = db.selectFrom('reports').select('player_id').where('id', '=', id).where('closed_at', 'is', null);
  const { player_id: player } = (await open.executeTakeFirst()) ?? refuse('no-such-report');
  if (actor.role === 'moderator' && player && (await accessOfPlayer(db, player))?.staff) refuse('operator-only');
  // The entry has no subject: it would tell that player, in their download, when they were reported.
  await store(office, actor, { type: 'close-report' }, [closeReportStep(db, id, clock.date())]);
}

function changeOf({ db, clock, settings }: Office, act: OnPlayer, target: Access): { steps: Step[]; detail?: string } {
  const row = { player_id: target.id, created_at: clock.date() };
  const drop = (table: 'bans' | 'forced_names' | 'staff'): Step =>
    db.deleteFrom(table).where('player_id', '=', target.id);
  switch (act.type) {
    case 'ban': {
      if (target.staff) refuse('is-staff');
      const { reason = '' } = act;
      return { steps: [drop('bans'), db.insertInto('bans').values({ ...row, reason })], detail: reason };
    }
    case 'unban':
      return { steps: [drop('bans')] };
    case 'rename': {
      const name = parseName(act.name, settings.MAX_NAME_LENGTH);
      const steps = [
        drop('forced_names'),
        db.insertInto('forced_names').values({ ...row, name }),
        db.updateTable('players').set({ name }).where('id', '=', target.id).where('name', '<>', ''),
      ];
      return { steps, detail: `${target.name} → ${name}` };
    }
    case 'free-name':
      return { steps: [drop('forced_names')] };
    case 'admit':
      return { steps: [admitStep(db, target.id, row.created_at)] };
    case 'name-moderator': {
      if (target.ban !== null) refuse('is-banned');
      const naming = db.insertInto('staff').values({ ...row, role: 'moderator' });
      return { steps: [naming.onConflict((old) => old.doNothing())] };
    }
    case 'unname-moderator':
      // Someone who was a member only by being on the staff stays one.
      return { steps: target.staff ? [drop('staff'), admitStep(db, target.id, row.created_at)] : [] };
  }
}

/** Tries every table before it tells of one that failed. Doing the act again finishes it. */
async function enforceEverywhere(office: Office, player: string): Promise<void> {
  const failures: unknown[] = [];
  for (const code of await tablesOf(office.db, player))
    await office.enforce(code).catch((error: unknown) => failures.push(error));
  // A table whose mod is away cannot be opened, and sees to it when it can.
  if (failures.some((error) => !(error instanceof ApiError && error.code.startsWith('mod-')))) refuse('partly-done');
}

async function actOnPlayer(office: Office, actor: Actor, act: OnPlayer): Promise<void> {
  const target = (await accessOfPlayer(office.db, act.player)) ?? refuse('no-such-player');
  if (target.staff && actor.role === 'moderator') refuse('operator-only');
  const { steps, detail } = changeOf(office, act, target);
  await store(office, actor, { type: act.type, subject: target.id, detail }, steps);
  await office.refresh(act.type === 'ban' ? target.id : null);
  if (act.type === 'ban' || act.type === 'rename') await enforceEverywhere(office, target.id);
}

async function setPolicy(office: Office, actor: Actor, deed: Deed, step: Step): Promise<void> {
  await store(office, actor, deed, [step]);
  await office.refresh(null);
}

async function changeSeason(office: Office, actor: Actor, act: OnSeason): Promise<ActResult> {
  const { db, clock } = office;
  const season = await (act.type === 'end-season'
    ? endSeason(db, clock.date())
    : act.type === 'start-season'
      ? startSeason(db, act.name, clock.date())
      : renameSeason(db, (await listSeasons(db))[0]?.id ?? 0, act.name));
  await logAfterwards(office, actor, { type: act.type, detail: season.name });
  return { season };
}

async function carryOut(office: Office, actor: Actor, act: Act): Promise<ActResult | void> {
  const { db, clock } = office;
  const { type } = act;
  switch (act.type) {
    case 'close-table':
      return closeTable(office, actor, act.table);
    case 'close-report':
      return closeReport(office, actor, act.report);
    case 'delete-match':
      // The log does not have the id of either: it is kept for longer than they may be.
      return (await office.deleteMatch(act.match)) ? logAfterwards(office, actor, { type }) : refuse('no-such-match');
    case 'delete-player':
      return (await office.deletePlayer(act.player))
        ? logAfterwards(office, actor, { type })
        : refuse('no-such-player');
    case 'announce': {
      const [text, now] = [act.text, clock.date()];
      const step = announcementStep(db, { text, madeAt: isoOf(now), endsAt: isoOf(now + act.minutes * MINUTE) });
      return setPolicy(office, actor, { type, detail: text }, step);
    }
    case 'end-announcement':
      return setPolicy(office, actor, { type }, announcementStep(db, null));
    case 'stop-deals':
    case 'allow-deals':
      return setPolicy(office, actor, { type }, dealsStep(db, type === 'stop-deals'));
    case 'start-season':
    case 'rename-season':
    case 'end-season':
      return changeSeason(office, actor, act);
    case 'invite':
      return invite(office, actor, act);
    case 'revoke':
      return revoke(office, actor, act.invitation);
    case 'admit-all':
      return admitAll(office, actor);
    case 'admin-link':
      return makeOperatorLink(office, actor);
    default:
      return actOnPlayer(office, actor, act);
  }
}

/** Checks that the actor may, does it, and logs it. Throws an `ApiError` if it is refused. */
export async function perform(office: Office, actor: Actor, act: Act): Promise<ActResult> {
  if (RANKS.indexOf(actor.role) < RANKS.indexOf(NEEDS[act.type])) refuse('operator-only');
  return (await carryOut(office, actor, act)) ?? {};
}

const NOTHING_THERE: readonly string[] = ['no-such-table', 'no-such-match', 'no-such-player'] satisfies FailureCode[];

/** For the deletions, whose commands and routes say whether there was anything to delete. */
export function wasThere(deleting: Promise<unknown>): Promise<boolean> {
  return deleting.then(
    () => true,
    (error: unknown) => {
      if (error instanceof ApiError && NOTHING_THERE.includes(error.code)) return false;
      throw error;
    },
  );
}
