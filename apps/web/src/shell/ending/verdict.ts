import type { MatchExport, MatchInfo } from '@foolsgold/protocol';
import type { Receipt, Seat } from '@foolsgold/rules';
import { useFetched } from '../fetched.ts';
import type { Session } from '../table/session.ts';
import { audit, type Finding } from './audit.ts';
import { fetchRecord, rulesFor } from './record.ts';

export interface Verdict {
  readonly id: string;
  readonly finding: Finding | 'checking' | 'unavailable';
  readonly record?: MatchExport;
  readonly receipt?: Receipt | undefined;
}

/** Checks a live match as soon as it ends. */
export function useVerdict({ connection, page }: Session, match: MatchInfo, seat: Seat | null): Verdict {
  const { id, result } = match;
  const fetched = useFetched(`${id} ${result?.logHash}`, async (): Promise<Verdict | undefined> => {
    if (!result) return undefined;
    const receipt = connection.receipt();
    const record = await fetchRecord(id);
    const witnessed = { ...match, viewer: seat ?? ('spectator' as const) };
    return { id, record, receipt, finding: audit(await rulesFor(page, record), record, { receipt, witnessed }) };
  });
  if (fetched.state === 'done') return fetched.value ?? { id, finding: 'checking' };
  return fetched.state === 'waiting'
    ? { id, finding: 'checking' }
    : { id, finding: 'unavailable', receipt: connection.receipt() };
}
