// How a table and its match come back from the store.
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { ChatLine, MatchExport } from '@foolsgold/protocol';
import { claimSchema, isAlike } from '@foolsgold/protocol/server';
import { type Addressed, commitmentOf, isRefusal, parseRecord, playEntry, startMatch } from '@foolsgold/rules';
import * as z from 'zod';
import type { StoredMatch } from '../matches/store.ts';
import { AppendOnlyList } from '../matches/append-only-list.ts';
import { bareClaim, type JudgedClaim, type LiveMatch, makeLiveMatch } from '../matches/live-match.ts';
import { holdupOf } from '../mods/at-table.ts';
import { refuse, report } from '../settings/failures.ts';
import { weightOf } from '../settings/limits/address-limits.ts';
import { toLobby } from './commands/seating.ts';
import { parseTableBody, type CurrentMatch } from './record.ts';
import type { Services } from './services.ts';
import { type TableState, withRecord } from './state.ts';

/** After this many entries of a replay, other tables get their turn. */
export const REPLAY_SLICE = 25;

const namesSchema = z.object({ names: z.array(z.string()) });
const storedClaimSchema = claimSchema.extend({ by: z.int(), after: z.int() });
const lineSchema = z.object({ id: z.int(), by: z.int(), name: z.string(), text: z.string() });

/** Throws if the stored match is damaged. */
export function exportOf({ head, log, claims }: StoredMatch): MatchExport {
  const parsed = z.looseObject({}).parse(JSON.parse(head));
  return {
    ...parseRecord({ ...parsed, log }),
    ...namesSchema.parse(parsed),
    claims: claims.map((text) => storedClaimSchema.parse(JSON.parse(text))),
  };
}

/** Plays the log again. It keeps no position but the latest, so a claim is judged as the replay passes it. */
async function replay(
  { mods }: Services,
  currentMatch: CurrentMatch,
  length: number,
  stored: StoredMatch | undefined,
): Promise<LiveMatch> {
  if (!stored) throw new RangeError('The match is missing.');
  const { names, claims, log, ...head } = exportOf(stored);
  if (log.length !== length) throw new RangeError('The log is not as long as it was.');
  if (commitmentOf(head.seed) !== currentMatch.commitment)
    throw new RangeError('The seed is not the one that was promised.');
  const game = mods.shelf.rulesOf(head);
  if (!game) throw new RangeError('This build lacks the rules of the match.');
  // The game's own content needs no second check, and no copy for each table.
  const content = isAlike(head.content, game.content.standard) ? game.content.standard : head.content;
  let match = startMatch(game, { ...head, content });
  const events: Addressed<unknown>[] = [];
  const judged: JudgedClaim[] = [];
  const judgeUpTo = (length: number): void => {
    for (let claim = claims[judged.length]; claim && claim.after <= length; claim = claims[judged.length])
      judged.push({ ...claim, truth: game.isTrue(match.state, bareClaim(claim)) });
  };
  for (const entry of log) {
    judgeUpTo(match.length);
    const step = playEntry(match, entry);
    if (isRefusal(step)) throw new RangeError('The log has an entry that the rules refuse.');
    ({ match } = step);
    events.push(...step.events);
    if (match.length % REPLAY_SLICE === 0) await nextTurn();
  }
  judgeUpTo(Infinity);
  return makeLiveMatch({
    id: currentMatch.match,
    names,
    match,
    log: AppendOnlyList.from(log),
    events: AppendOnlyList.from(events),
    claims: judged,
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
  /** The size of the stored record. */
  readonly bodyBytes: number;
  /** With a current match but no live match if that match is damaged. */
  readonly state: TableState;
}

function holdupIn(services: Services, stored: StoredMatch | undefined): ReturnType<typeof holdupOf> {
  try {
    return stored && holdupOf(services, parseRecord({ ...(JSON.parse(stored.head) as object), log: [] }));
  } catch {
    // Damage is for `replay` to report.
    return undefined;
  }
}

/** A match, charged to the address that wants it. */
export async function readMatch(
  { store, limits }: Services,
  id: string,
  address: string,
): Promise<StoredMatch | undefined> {
  limits.requests.checkDebt(address);
  const stored = await store.readMatch(id);
  limits.requests.of(address).charge(weightOf('entries', stored?.log.length ?? 0));
  return stored;
}

/** The table with its match, which is missing if it is damaged. Refuses if the match waits for a mod. */
async function withMatch(services: Services, state: TableState, length: number, address: string): Promise<TableState> {
  const { currentMatch, code } = state.record;
  if (!currentMatch) return state;
  return services.limits.inTurn(address, async () => {
    const stored = await readMatch(services, currentMatch.match, address);
    const holdup = holdupIn(services, stored);
    if (holdup && stored?.status !== 'over') refuse(...holdup);
    // A finished match keeps its link, and need not keep its table from the lobby.
    if (holdup) return withRecord(toLobby(state), { lastMatch: currentMatch.match });
    try {
      return { ...state, live: await replay(services, currentMatch, length, stored) };
    } catch (error) {
      report(services, 'record', error, code);
      return state;
    }
  });
}

/** Changes nothing in the store, but for marking a table whose record is damaged. */
export async function load(services: Services, code: string, address: string): Promise<Loaded | undefined> {
  const stored = await services.store.readTable(code);
  const body = stored && unlessDamaged(services, code, () => parseTableBody(stored.body));
  if (stored && !body) await services.store.markDamaged(code);
  if (!body) return undefined;
  const { record, written } = body;
  const length = written.length + stored.revision - written.revision;
  const chat = stored.chat.flatMap<ChatLine>(
    (text) => unlessDamaged(services, code, () => lineSchema.parse(JSON.parse(text))) ?? [],
  );
  const state = await withMatch(services, { record, live: null, chat }, length, address);
  return { revision: stored.revision, bodyBytes: Buffer.byteLength(stored.body), state };
}
