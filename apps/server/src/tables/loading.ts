// How a table and its match come back from the store.
import { commitmentOf } from '@foolsgold/rules';
import type { LiveMatch } from '../matches/live-match.ts';
import { exportOf, holdupIn, replayMatch } from '../matches/replay.ts';
import type { StoredMatch } from '../matches/store.ts';
import { refuse, report } from '../settings/failures.ts';
import { weightOf } from '../settings/limits/address-limits.ts';
import { toLobby } from './commands/seating.ts';
import { parseTableBody, type CurrentMatch } from './record.ts';
import type { Services } from './services.ts';
import { type TableState, withRecord } from './state.ts';
import { parseChatLine, type StoredLine } from './stored-chat.ts';

/** Throws unless the stored match is the one that the table's record speaks of. */
function replayCurrent(
  { mods }: Services,
  currentMatch: CurrentMatch,
  length: number,
  stored: StoredMatch,
): Promise<LiveMatch> {
  const exported = exportOf(stored);
  if (exported.log.length !== length) throw new RangeError('The log is not as long as it was.');
  if (commitmentOf(exported.seed) !== currentMatch.commitment)
    throw new RangeError('The seed is not the one that was promised.');
  return replayMatch(mods, currentMatch.match, exported);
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
  /** With a current match but no live match if that match is damaged or deleted. */
  readonly state: TableState;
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

/** The table with its match, which is missing if it is damaged or deleted. Refuses if the match waits for a mod. */
async function withMatch(services: Services, state: TableState, length: number, address: string): Promise<TableState> {
  const { currentMatch, code } = state.record;
  if (!currentMatch) return state;
  return services.limits.inTurn(address, async () => {
    const stored = await readMatch(services, currentMatch.match, address);
    // The operator has deleted it.
    if (!stored) return state;
    const holdup = holdupIn(services, stored);
    if (holdup && stored.status !== 'over') refuse(...holdup);
    // A finished match keeps its link, and need not keep its table from the lobby.
    if (holdup) return withRecord(toLobby(state), { lastMatch: currentMatch.match });
    try {
      return { ...state, live: await replayCurrent(services, currentMatch, length, stored) };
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
  const chat = stored.chat.flatMap<StoredLine>(
    (text) => unlessDamaged(services, code, () => parseChatLine(text)) ?? [],
  );
  const state = await withMatch(services, { record, live: null, chat }, length, address);
  return { revision: stored.revision, bodyBytes: Buffer.byteLength(stored.body), state };
}
