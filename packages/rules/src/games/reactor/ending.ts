import { at, type Outcome, type Seat, type Standing } from '../../index.ts';
import type { Draft } from './draft.ts';
import { isManhunt, MISSIONS, otherSide, seekingSide, SIDES } from './options.ts';
import type { Cause, Side, State } from './types.ts';

export function ended(state: State, cause: Cause, winner: Side | null, perfect = false): State {
  return state.ending ? state : { ...state, question: null, ending: { cause, winner, perfect } };
}

export function finish(draft: Draft, cause: Cause, winner: Side | null, perfect = false): void {
  if (draft.state.ending) return;
  draft.state = ended(draft.state, cause, winner, perfect);
  draft.announce({ type: 'ended', ending: { cause, winner, perfect } });
}

/** Ends the game if a side has fallen or been found out. */
export function judge(draft: Draft): void {
  const { caskets, mission } = draft.state;
  const seeking = seekingSide(draft.state);
  const standing = SIDES.filter((side) => caskets.some((casket) => casket.side === side && !casket.fallen));
  const hiders = caskets.filter(({ side }) => side !== seeking);
  const isFound =
    mission === 'reversed'
      ? hiders.every(({ hidden }) => !hidden)
      : isManhunt(draft.state) && hiders.every(({ caught }) => caught);
  if (standing.length < SIDES.length) finish(draft, standing[0] ? 'killed' : 'both-fell', standing[0] ?? null);
  else if (isFound) finish(draft, 'caught', seeking);
}

/** Where the seeker has to catch someone, time is on the side that hides. */
export function timeUp(draft: Draft): void {
  const { mission } = draft.state;
  const seeking = seekingSide(draft.state);
  finish(draft, 'time', mission === 'reversed' || mission === 'two-saboteurs' ? otherSide(seeking) : seeking);
}

export function outcomeOf({ ending, caskets, mission }: State): Outcome | undefined {
  if (!ending) return undefined;
  return {
    winners: caskets.slice(0, MISSIONS[mission]).flatMap(({ side }, seat) => (side === ending.winner ? [seat] : [])),
    scores: Object.fromEntries(SIDES.map((side) => [side, Number(side === ending.winner)])),
  };
}

/** A draw is better than a loss. */
export function payoffFor({ ending, caskets }: State, seat: Seat): number {
  return ending?.winner ? Number(ending.winner === at(caskets, seat).side) : 1 / 2;
}

export function standingOf({ ending, caskets }: State, seat: Seat): Standing {
  const { side } = at(caskets, seat);
  return { role: side, score: Number(side === ending?.winner) };
}
