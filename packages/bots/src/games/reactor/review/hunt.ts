import { at, type Seat } from '@foolsgold/rules';
import { distance, type Hex, type Reactor, seekingSide, type State, WALKABLE } from '@foolsgold/rules/reactor';
import { best } from '../../../best.ts';
import type { Course } from '../../../review/course.ts';
import { suspicionOf } from '../suspicion.ts';

/** The hall as it stood when a round was played out. */
export interface HuntRound extends Pick<State, 'round' | 'charges' | 'destroyed'> {
  readonly position: number;
  /** For each Casket, how much of its trail it had walked. */
  readonly walked: readonly number[];
  /** The centres of this round's scans. */
  readonly scans: readonly Hex[];
  /** Where a bot in the seeker's place last expected someone, by the public moves. Empty if nobody hid in this round. */
  readonly expected: readonly (readonly [Hex, number])[];
  /** Who was nearest to the seeker, and how many hexes away. */
  readonly nearest: Seat;
  readonly gap: number;
  /** Who ceased to be hidden in this round. */
  readonly revealed: readonly Seat[];
}

export interface Hunt {
  readonly seeker: Seat;
  readonly rounds: readonly HuntRound[];
}

export function seekerIn(state: State): Seat {
  return state.caskets.findIndex(({ side }) => side === seekingSide(state));
}

/** Those who hide, and where. */
export function hidersIn({ stage, caskets }: State): { seat: Seat; hex: Hex }[] {
  return caskets.flatMap(({ hidden, body }, seat) =>
    stage === 'play' && hidden && body ? [{ seat, hex: body.hex }] : [],
  );
}

/** It is read just before a move, since the round's last one either finds someone or lets them move on. */
function expectedIn(course: Course<Reactor>, positions: readonly number[]): HuntRound['expected'] {
  const position = positions.findLast((each) => hidersIn(course.stateAt(each - 1)).length > 0);
  if (position === undefined) return [];
  const { shared, events } = course.knownAt(position - 1, 'spectator');
  return suspicionOf(shared, events).flatMap((chance, place) =>
    chance > 0 ? [[at(WALKABLE, place), chance] as const] : [],
  );
}

function roundOf(course: Course<Reactor>, round: number, positions: readonly number[]): HuntRound {
  const position = at(positions, positions.length - 1);
  const state = course.stateAt(position);
  const { caskets, charges, destroyed } = state;
  const events = positions.flatMap((each) => at(course.steps, each - 1).events.map(({ event }) => event));
  const seeker = seekerIn(state);
  const hexOf = (seat: Seat): Hex => at(caskets, seat).trail.at(-1)?.hex ?? at(WALKABLE, 0);
  const gapTo = (seat: Seat): number => distance(hexOf(seat), hexOf(seeker));
  const others = [...caskets.keys()].filter((seat) => seat !== seeker);
  const nearest = best(others, (seat) => -gapTo(seat)) ?? seeker;
  return {
    round,
    position,
    charges,
    destroyed,
    walked: caskets.map(({ trail }) => trail.length),
    scans: events.flatMap((event) => (event.type === 'scanned' ? [event.hex] : [])),
    expected: expectedIn(course, positions),
    nearest,
    gap: gapTo(nearest),
    revealed: events.flatMap((event) => (event.type === 'revealed' ? [event.seat] : [])),
  };
}

/** The true routes against the search, round by round. */
export function huntOf(course: Course<Reactor>): Hunt {
  const rounds = new Map<number, number[]>();
  for (let position = 1; position <= course.last; position++) {
    const { stage, round } = course.stateAt(position - 1);
    if (stage === 'play') rounds.set(round, [...(rounds.get(round) ?? []), position]);
  }
  return {
    seeker: seekerIn(course.stateAt(course.last)),
    rounds: [...rounds].map(([round, positions]) => roundOf(course, round, positions)),
  };
}
