import type { Shared } from '@foolsgold/rules/saboteur';
import { useState } from 'preact/hooks';

export interface Summary {
  /** The round that is being looked back on. */
  readonly round: number | undefined;
  readonly open: (round: number) => void;
  readonly close: () => void;
}

/** Nobody dismisses anything on a TV, so for those who only watch it goes once this many turns have begun. */
const ONLOOKERS_TURNS = 2;

/** A round's summary opens when the next round is dealt, and stays until it is dismissed. The last is the reveal's. */
export function useSummary(match: string, { round, turn, results, ending }: Shared, watching: boolean): Summary {
  // Whoever comes in later in a round is not sent back to the one before.
  const arrival = { match, read: turn.number === 1 ? round - 1 : round, asked: 0 };
  const [kept, keep] = useState(arrival);
  const state = kept.match === match ? kept : arrival;
  if (state !== kept) keep(state);

  const isDue = round > Math.max(1, state.read) && ending === null && !(watching && turn.number >= ONLOOKERS_TURNS);
  const asked = state.asked > 0 && state.asked <= results.length ? state.asked : undefined;
  return {
    round: asked ?? (isDue ? round - 1 : undefined),
    open: (wanted) => keep({ ...state, asked: wanted }),
    close: () => keep({ match, read: round, asked: 0 }),
  };
}
