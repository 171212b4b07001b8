// What a player has missed, as the positions that they would have seen had they stayed.
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Recap, RecapFrame } from '@foolsgold/protocol';
import { isAlike } from '@foolsgold/protocol/server';
import { eventsFor, isRefusal, playEntry, type Seat, startMatch } from '@foolsgold/rules';
import { refuse } from '../settings/failures.ts';
import { weightOf } from '../settings/limits/address-limits.ts';
import { REPLAY_SLICE } from '../matches/replay.ts';
import type { Services } from './services.ts';
import { seatOf, type TableState } from './state.ts';

/** A longer absence is shown by its last part. */
const MOST_FRAMES = 100;
/** What a recap counts as, in requests: it replays the match, and its answer is large. */
const WEIGHT = 20;

async function framesOf({ live }: TableState, seat: Seat, from: number): Promise<RecapFrame[]> {
  if (!live) return [];
  const { game, head } = live.match;
  const frames: RecapFrame[] = [];
  let match = startMatch(game, head);
  let events = 0;
  const look = (): void => {
    if (match.length < from) return;
    const { state } = match;
    const frame = { shared: game.shared(state), own: game.own(state, seat), waiting: game.waiting(state), events };
    // A move that the seat cannot notice makes no frame, so their number tells nothing.
    if (!isAlike(frames.at(-1), frame) && frames.push(frame) > MOST_FRAMES) frames.shift();
  };
  look();
  for (const entry of live.log) {
    const step = playEntry(match, entry);
    if (isRefusal(step)) throw new RangeError('The log has an entry that the rules refuse.');
    ({ match } = step);
    events += eventsFor(step.events, seat).length;
    look();
    if (match.length % REPLAY_SLICE === 0) await nextTurn();
  }
  return frames;
}

export function recapOf({ limits }: Services, state: TableState, id: number, address: string): Promise<Recap> {
  const { record, live } = state;
  if (!live) refuse('no-match');
  const seat = seatOf(record, id);
  if (seat === null || seat >= live.names.length) refuse('players-only');
  return limits.inTurn(address, async () => {
    limits.requests.checkDebt(address);
    limits.requests.of(address).charge(WEIGHT + weightOf('entries', live.log.length));
    return { match: live.id, frames: await framesOf(state, seat, record.currentMatch?.movedAt?.[seat] ?? 0) };
  });
}
