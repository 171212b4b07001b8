import type { Shared } from '@foolsgold/rules/saboteur';
import { useEffect, useState } from 'preact/hooks';

export interface Summary {
  /** The round that is being looked back on. */
  readonly round: number | undefined;
  readonly open: (round: number) => void;
  readonly close: () => void;
}

/** Nobody dismisses anything on a TV, so there it stays for as long as the table rests. */
const ON_TV_MS = 10_000;

/** In a replay, or for a spectator, a summary makes way as soon as there is a move to see. */
export type Audience = 'player' | 'onlooker' | 'tv';

/** A round's summary opens when the next round is dealt, and stays until it is dismissed. The last is the reveal's. */
export function useSummary(match: string, { round, turn, results, ending }: Shared, audience: Audience): Summary {
  // Whoever comes in later in a round is not sent back to the one before.
  const arrival = { match, read: turn.number === 1 ? round - 1 : round, asked: 0, askedIn: 0 };
  const [kept, keep] = useState(arrival);
  const state = kept.match === match ? kept : arrival;
  if (state !== kept) keep(state);

  const isDue = round > Math.max(1, state.read) && ending === null && !(audience === 'onlooker' && turn.number > 1);
  // A round that ends while an older one is being read takes its place.
  const asked = state.askedIn === round && state.asked <= results.length ? state.asked : undefined;
  const close = (): void => keep({ match, read: round, asked: 0, askedIn: 0 });
  useEffect(() => {
    const timer = isDue && audience === 'tv' ? setTimeout(close, ON_TV_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isDue, round, audience]);

  return {
    round: asked ?? (isDue ? round - 1 : undefined),
    open: (wanted) => keep({ ...state, asked: wanted, askedIn: round }),
    close,
  };
}
