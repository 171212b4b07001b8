import type { MatchInfo } from '@foolsgold/protocol';
import {
  canonicalJson,
  commitmentOf,
  eventsFor,
  faultAgainst,
  type Game,
  InputError,
  logHashOf,
  type MatchRecord,
  parseRecord,
  type Receipt,
  type ReceiptFault,
  type Replay,
  replay,
  type Viewer,
} from '@foolsgold/rules';

export type Fault = ReceiptFault | 'illegal' | 'differs';
/**
 * Without a receipt, a record can be sound and still have had its seed chosen. With `end-unseen` the deal is proved, but
 * this device never saw the hash of the whole log.
 */
export type Finding = 'verified' | 'end-unseen' | 'unwitnessed' | Fault;

/** What this device was told while the match was played. */
export interface Witnessed extends Pick<MatchInfo, 'commitment' | 'shared' | 'events' | 'result'> {
  readonly viewer: Viewer;
}

export interface Evidence {
  readonly receipt?: Receipt | undefined;
  /** What a receipt would say of the deal, on a device that missed the end. */
  readonly deal?: Omit<Receipt, 'format' | 'logHash'> | undefined;
  readonly witnessed?: Witnessed;
}

const same = (a: unknown, b: unknown): boolean => canonicalJson(a) === canonicalJson(b);

/** Hashes alone would pass a server that kept an honest record while it showed the players other cards. */
function faultAgainstSight(record: MatchRecord, { steps, end }: Replay, seen: Witnessed): Fault | undefined {
  const { game, state } = end;
  const { viewer } = seen;
  if (commitmentOf(record.seed) !== seen.commitment) return 'seed-changed';
  if (logHashOf(record) !== seen.result?.logHash) return 'log-changed';
  const told = steps.flatMap(({ events }) => eventsFor(events, viewer));
  const replayed = [game.outcome(state), game.shared(state), told];
  return same(replayed, [seen.result.outcome, seen.shared, seen.events]) ? undefined : 'differs';
}

/** Plays an exported match again, and holds it against all that this device knows. */
export function audit(rules: Game, exported: unknown, { receipt, deal, witnessed }: Evidence): Finding {
  try {
    const record = parseRecord(exported);
    const promised = receipt ?? (deal && { format: 1 as const, ...deal, logHash: logHashOf(record) });
    const forged = promised && faultAgainst(record, promised);
    if (forged) return forged;
    const replayed = replay(rules, record);
    if (!rules.outcome(replayed.end.state)) return 'illegal';
    const sound = receipt ? 'verified' : deal ? 'end-unseen' : 'unwitnessed';
    return (witnessed && faultAgainstSight(record, replayed, witnessed)) ?? sound;
  } catch (error) {
    if (error instanceof InputError) return 'illegal';
    throw error;
  }
}
