import { remembered, without } from '@foolsgold/rules';
import {
  berthsOf,
  EXITS,
  type Field,
  type Hex,
  REACTORS,
  WALKABLE,
  walkBetween,
  ZERO_HOUR,
} from '@foolsgold/rules/reactor';

/** What is left of the Saboteur's mission. */
export interface Errand {
  /** The reactors that could still be charged, and how many of them must be. */
  readonly open: readonly number[];
  readonly plants: number;
  readonly leaves: boolean;
}

export function errandOf({ charges, destroyed, options, mission }: Field): Errand {
  const done = [...destroyed, ...charges.map(({ reactor }) => reactor)];
  return {
    open: without(REACTORS, done),
    plants: Math.max(0, options.reactors - done.length),
    leaves: mission !== 'solo',
  };
}

export function afterPlanting(errand: Errand, reactor: number): Errand {
  return { ...errand, open: without(errand.open, [reactor]), plants: errand.plants - 1 };
}

type Walks = ReadonlyMap<Hex, number>;

const solved = remembered((text): Walks => {
  const errand = JSON.parse(text) as Errand;
  const ends = errand.leaves ? EXITS : WALKABLE;
  const stops =
    errand.plants === 0
      ? ends.map((hex) => [hex, 0] as const)
      : errand.open.flatMap((reactor) => {
          const onward = walksFor(afterPlanting(errand, reactor));
          return berthsOf(reactor).map((hex) => [hex, onward.get(hex) ?? 0] as const);
        });
  return new Map(WALKABLE.map((hex) => [hex, Math.min(...stops.map(([stop, rest]) => walkBetween(hex, stop) + rest))]));
});

/** From each hex, the fewest steps that finish an errand. */
export function walksFor({ open, plants, leaves }: Errand): Walks {
  return solved(JSON.stringify({ open: plants === 0 ? [] : open, plants, leaves }));
}

/** The last round in which a detonation still counts. */
export function deadlineOf({ mission, lastRound }: Field): number {
  return mission === 'time-bomb' ? ZERO_HOUR : lastRound;
}
