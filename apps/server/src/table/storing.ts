import type { ChatLine, MatchExport } from '@foolsgold/protocol';
import { CHAT_HISTORY, claimSchema, isAlike } from '@foolsgold/protocol/server';
import { commitmentOf, parseRecord, replay } from '@foolsgold/rules';
import * as z from 'zod';
import { DAY } from '../clock.ts';
import { holdupOf } from '../mods/at-table.ts';
import { refuse, report, type Services } from '../services.ts';
import type { Append, MatchWrite, Numbered, StoredMatch, Write } from '../store/store.ts';
import { bareClaim, type LiveMatch, liven } from './live-match.ts';
import { makeTableBody, parseTableBody, type Sitting } from './record.ts';
import { toLobby } from './seating.ts';
import { type TableState, withRecord } from './state.ts';
import { Trail } from './trail.ts';

const namesSchema = z.object({ names: z.array(z.string()) });
const storedClaimSchema = claimSchema.extend({ by: z.int(), after: z.int() });
const lineSchema = z.object({ id: z.int(), by: z.int(), name: z.string(), text: z.string() });

function numbered<Item>(items: readonly Item[] | Trail<Item>, from: number, write: (item: Item) => string): Numbered[] {
  return items.slice(from).map((item, index) => ({ number: from + index, text: write(item) }));
}

function matchWrite(
  { settings, clock }: Services,
  before: TableState | undefined,
  after: TableState,
): MatchWrite | undefined {
  const { live } = after;
  const expiresAt = clock.date() + settings.MATCH_DAYS * DAY;
  if (!live) {
    const id = before?.record.sitting?.match;
    return id !== undefined && after.record.setAside ? { id, status: 'set-aside', expiresAt } : undefined;
  }
  if (live === before?.live) return undefined;
  const stored = before?.live?.id === live.id ? before.live : undefined;
  return {
    id: live.id,
    status: live.result ? 'over' : 'playing',
    // An unfinished match is of no use without its table.
    expiresAt: live.result ? expiresAt : 0,
    head: stored?.names === live.names ? undefined : JSON.stringify({ ...live.match.head, names: live.names }),
    log: numbered(live.log, stored?.log.length ?? 0, (entry) => entry),
    claims: numbered(live.claims, stored?.claims.length ?? 0, ({ truth: _truth, ...claim }) => JSON.stringify(claim)),
  };
}

/** What the store must take to get from one state of a table to the next. */
export function writeOf(
  services: Services,
  revision: number,
  before: TableState | undefined,
  after: TableState,
): Write {
  const { settings, clock } = services;
  const { record, chat } = after;
  const lastStored = before?.chat.at(-1)?.id ?? 0;
  const lines = chat
    .filter(({ id }) => id > lastStored)
    .map((line) => ({ number: line.id, text: JSON.stringify(line) }));
  return {
    code: record.code,
    revision,
    body: makeTableBody(record, { revision: revision + 1, length: after.live?.log.length ?? 0 }),
    expiresAt: clock.date() + (record.everDealt ? settings.TABLE_DAYS : settings.LOBBY_DAYS) * DAY,
    currentMatch: record.sitting?.match ?? null,
    match: matchWrite(services, before, after),
    chat: lines.length > 0 ? { lines, dropBefore: lastStored + lines.length - CHAT_HISTORY + 1 } : undefined,
  };
}

/** The same in its cheap form, if all that has changed is that a match has gone on. */
export function appendOf(revision: number, before: TableState, { record, live, chat }: TableState): Append | undefined {
  const isOnlyMoves = record === before.record && chat === before.chat && live?.claims === before.live?.claims;
  if (!isOnlyMoves || !live || !before.live || live.log.length === before.live.log.length) return undefined;
  return {
    code: record.code,
    revision,
    match: live.id,
    log: numbered(live.log, before.live.log.length, (entry) => entry),
  };
}

/** Throws if the stored match is damaged. */
export function exportOf({ head, log, claims }: StoredMatch): MatchExport {
  const parsed = z.looseObject({}).parse(JSON.parse(head));
  return {
    ...parseRecord({ ...parsed, log }),
    ...namesSchema.parse(parsed),
    claims: claims.map((text) => storedClaimSchema.parse(JSON.parse(text))),
  };
}

function revive({ mods }: Services, sitting: Sitting, length: number, stored: StoredMatch | undefined): LiveMatch {
  if (!stored) throw new RangeError('The match is missing.');
  const { names, claims, ...record } = exportOf(stored);
  if (record.log.length !== length) throw new RangeError('The log is not as long as it was.');
  if (commitmentOf(record.seed) !== sitting.commitment)
    throw new RangeError('The seed is not the one that was promised.');
  const game = mods.shelf.rulesOf(record);
  if (!game) throw new RangeError('This build lacks the rules of the match.');
  // The game's own content needs no second check, and no copy for each table.
  const content = isAlike(record.content, game.content.standard) ? game.content.standard : record.content;
  const { start, steps, end } = replay(game, { ...record, content });
  return liven({
    id: sitting.match,
    names,
    match: end,
    log: Trail.from(record.log),
    events: Trail.from(steps.flatMap(({ events }) => events)),
    claims: claims.map((claim) => {
      const { state } = steps[claim.after - 1]?.match ?? start;
      return { ...claim, truth: game.isTrue(state, bareClaim(claim)) };
    }),
  });
}

/** Runs `read` on stored text. Damage is reported, and costs only the thing that is damaged. */
function unlessDamaged<Value>(services: Services, code: string, read: () => Value): Value | undefined {
  try {
    return read();
  } catch (error) {
    report(services, 'record', error, code);
    return undefined;
  }
}

export interface Loaded {
  readonly revision: number;
  /** With a sitting but no live match if that match is damaged. */
  readonly state: TableState;
}

function holdupIn(services: Services, stored: StoredMatch | undefined): ReturnType<typeof holdupOf> {
  try {
    return stored && holdupOf(services, parseRecord({ ...(JSON.parse(stored.head) as object), log: [] }));
  } catch {
    // Damage is for `revive` to report.
    return undefined;
  }
}

/** Refuses a table whose match waits for a mod, and leaves it as it is. */
export async function load(services: Services, code: string): Promise<Loaded | undefined> {
  const stored = await services.store.readTable(code);
  const body = stored && unlessDamaged(services, code, () => parseTableBody(stored.body));
  if (!body) return undefined;
  const { record, written } = body;
  const length = written.length + stored.revision - written.revision;
  const match = record.sitting ? await services.store.readMatch(record.sitting.match) : undefined;
  const holdup = holdupIn(services, match);
  if (holdup && match?.status !== 'over') refuse(...holdup);
  const { sitting } = record;
  const live =
    (!holdup && sitting && unlessDamaged(services, code, () => revive(services, sitting, length, match))) || null;
  const chat = stored.chat.flatMap<ChatLine>(
    (text) => unlessDamaged(services, code, () => lineSchema.parse(JSON.parse(text))) ?? [],
  );
  const state = { record, live, chat };
  // A finished match keeps its link, and need not keep its table from the lobby.
  return {
    revision: stored.revision,
    state: holdup ? withRecord(toLobby(state), { lastMatch: sitting?.match }) : state,
  };
}
