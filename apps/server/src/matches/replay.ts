// How a stored match comes back to life.
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { MatchExport } from '@foolsgold/protocol';
import { claimSchema, isAlike } from '@foolsgold/protocol/server';
import { type Addressed, isRefusal, parseRecord, playEntry, startMatch } from '@foolsgold/rules';
import * as z from 'zod';
import { holdupOf } from '../mods/at-table.ts';
import type { ServerMods } from '../mods/open.ts';
import { bareClaim, type JudgedClaim, type LiveMatch, makeLiveMatch } from './live-match.ts';
import type { StoredMatch } from './store.ts';

/** After this many entries of a replay, other work gets its turn. */
export const REPLAY_SLICE = 25;

const namesSchema = z.object({ names: z.array(z.string()) });
const reasonSchema = z.object({ kind: z.string(), event: z.int().optional(), claim: z.int().optional() });
const storedClaimSchema = claimSchema.extend({ by: z.int(), after: z.int(), reason: reasonSchema.optional() });

/** Throws if the stored match is damaged. */
export function exportOf({ head, log, claims }: StoredMatch): MatchExport {
  const parsed = z.looseObject({}).parse(JSON.parse(head));
  return {
    ...parseRecord({ ...parsed, log }),
    ...namesSchema.parse(parsed),
    claims: claims.map((text) => storedClaimSchema.parse(JSON.parse(text))),
  };
}

/** The mods that a stored match waits for, as a refusal. Damage is for the replay to find. */
export function holdupIn(services: { readonly mods: ServerMods }, { head }: StoredMatch): ReturnType<typeof holdupOf> {
  try {
    return holdupOf(services, parseRecord({ ...(JSON.parse(head) as object), log: [] }));
  } catch {
    return undefined;
  }
}

/**
 * Plays the log again, and throws if that cannot be done. It keeps no position but the latest, so a claim is judged as
 * the replay passes it.
 */
export async function replayMatch(
  { shelf }: ServerMods,
  id: string,
  { names, claims, log, ...head }: MatchExport,
  giveWay: () => Promise<unknown> = nextTurn,
): Promise<LiveMatch> {
  const game = shelf.rulesOf(head);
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
    if (match.length % REPLAY_SLICE === 0) await giveWay();
  }
  judgeUpTo(Infinity);
  return makeLiveMatch({
    id,
    names,
    match,
    log,
    events,
    claims: judged,
  });
}
