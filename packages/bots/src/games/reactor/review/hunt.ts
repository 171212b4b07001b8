import { at, type Seat } from '@foolsgold/rules';
import { distance, type Hex, type Reactor, seekingSide, type State, WALKABLE } from '@foolsgold/rules/reactor';
import { best } from '../../../best.ts';
import type { Course } from '../../../review/course.ts';
import { suspicionOf } from '../suspicion.ts';

/** The search as it stood when a round was played out, or when the last who hid was found. */
export interface HuntRound extends Pick<State, 'charges' | 'destroyed'> {
  readonly round: number;
  readonly position: number;
  /** For each Casket, every hex that it had stood on. */
  readonly routes: readonly (readonly Hex[])[];
  /** The centres of this round's scans. */
  readonly scans: readonly Hex[];
  /** Where a bot in the seeker's place expected someone, by the public moves. */
  readonly expected: readonly (readonly [Hex, number])[];
  /** Who hid nearest to the seeker, and how many hexes away. */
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

function roundOf(course: Course<Reactor>, round: number, positions: readonly number[]): HuntRound {
  const position = Math.max(...positions);
  const [before, state] = [course.stateAt(position - 1), course.stateAt(position)];
  const events = positions.flatMap((each) => at(course.steps, each - 1).events.map(({ event }) => event));
  const hexOf = (seat: Seat): Hex => at(state.caskets, seat).body?.hex ?? '';
  const gapTo = (seat: Seat): number => distance(hexOf(seat), hexOf(seekerIn(state)));
  const nearest = best(hidersIn(before), ({ seat }) => -gapTo(seat))?.seat ?? 0;
  // The round's last move either finds someone or lets them move on, so what was expected is read just before it.
  const known = course.knownAt(position - 1, 'spectator');
  return {
    round,
    position,
    charges: state.charges,
    destroyed: state.destroyed,
    routes: state.caskets.map(({ trail }) => trail.map(({ hex }) => hex)),
    scans: events.flatMap((event) => (event.type === 'scanned' ? [event.hex] : [])),
    expected: suspicionOf(known.shared, known.events).flatMap((chance, place) =>
      chance > 0 ? [[at(WALKABLE, place), chance] as const] : [],
    ),
    nearest,
    gap: gapTo(nearest),
    revealed: events.flatMap((event) => (event.type === 'revealed' ? [event.seat] : [])),
  };
}

/** The true routes against the search, round by round, for as long as anyone hid. */
export function huntOf(course: Course<Reactor>): Hunt {
  const rounds = new Map<number, number[]>();
  for (let position = 1; position <= course.last; position++) {
    const before = course.stateAt(position - 1);
    if (hidersIn(before).length > 0) rounds.set(before.round, [...(rounds.get(before.round) ?? []), position]);
  }
  return {
    seeker: seekerIn(course.stateAt(course.last)),
    rounds: [...rounds].map(([round, positions]) => roundOf(course, round, positions)),
  };
}
