import type { Seat } from '@foolsgold/rules';

/** A move that the server said it had taken. */
export interface Acknowledged {
  readonly seat: Seat;
  /** How many moves the seat had made before it. */
  readonly number: number;
  readonly text: string;
}

export interface Audit {
  /** Acknowledged moves that are not in the log under their number. */
  readonly lost: number;
  /** Moves in the log beyond those acknowledged: counted twice, or made by a stand-in. */
  readonly doubled: number;
}

/** Holds a finished match's log against what its players were told. */
export function audit(log: readonly string[], acknowledged: readonly Acknowledged[]): Audit {
  const counts = new Map<string, number>();
  const unclaimed = new Set(
    log.map((entry) => {
      const [seat = ''] = entry.split(' ', 1);
      const number = counts.get(seat) ?? 0;
      counts.set(seat, number + 1);
      return `${number}: ${entry}`;
    }),
  );
  const lost = acknowledged.filter(({ seat, number, text }) => !unclaimed.delete(`${number}: ${seat} ${text}`)).length;
  return { lost, doubled: unclaimed.size };
}
