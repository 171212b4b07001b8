import type { Seat } from '@foolsgold/rules';
import type { Cell } from '@foolsgold/rules/tunnels';
import type { HeardClaim } from '../bot.ts';

/** The goals as one seat sees them. One of them is the prize: the exit, or the gold. */
export interface Goals {
  readonly seat: Seat;
  readonly cells: readonly Cell[];
  /** `undefined` if this seat has not seen that goal. */
  isPrize(cell: Cell): boolean | undefined;
  readonly peeks: readonly { readonly by: Seat; readonly at: Cell | Seat }[];
}

/** What a view shows of the goals: those that lie face up, and those that its seat has looked at. */
interface GoalsInView<Goal> {
  readonly seat: Seat;
  readonly shared: { readonly goals: Readonly<Record<Cell, Goal | null>>; readonly peeks: Goals['peeks'] };
  readonly own: { readonly goals: Readonly<Record<Cell, Goal>> };
}

export function goalsIn<Goal>({ seat, shared, own }: GoalsInView<Goal>, isPrize: (goal: Goal) => boolean): Goals {
  return {
    seat,
    cells: Object.keys(shared.goals),
    peeks: shared.peeks,
    isPrize(cell) {
      const goal = shared.goals[cell] ?? own.goals[cell];
      return goal === undefined ? undefined : isPrize(goal);
    },
  };
}

/** A claim about a goal by someone who has looked at it. Anyone else only guesses. */
export interface Report {
  readonly by: Seat;
  readonly cell: Cell;
  readonly isPrize: boolean;
}

export function reportsOn({ peeks }: Goals, claims: readonly HeardClaim[]): Report[] {
  return claims.flatMap(({ by, about, says }) =>
    typeof about === 'string' && peeks.some((peek) => peek.by === by && peek.at === about)
      ? [{ by, cell: about, isPrize: !says.startsWith('not-') }]
      : [],
  );
}

/** The goals where the prize can be, by what this seat has seen itself. */
export function possibleGoals(goals: Goals): Cell[] {
  const prize = goals.cells.find((cell) => goals.isPrize(cell));
  return prize === undefined ? goals.cells.filter((cell) => goals.isPrize(cell) === undefined) : [prize];
}

/** How often a saboteur is taken to lie about a goal, and how often anyone else is. */
const LIES = { saboteur: 0.5, loyal: 0.15 };

/** The chance that the prize is at each goal where it can be, given each seat's chance of being a saboteur. */
export function prizeChances(
  goals: Goals,
  claims: readonly HeardClaim[],
  saboteurs: readonly number[],
): Map<Cell, number> {
  const cells = possibleGoals(goals);
  const reports = cells.length > 1 ? reportsOn(goals, claims).filter(({ by }) => by !== goals.seat) : [];
  const oddsOf = (cell: Cell): number =>
    reports.reduce((odds, report) => {
      if (report.cell !== cell) return odds;
      const lies = LIES.loyal + (LIES.saboteur - LIES.loyal) * (saboteurs[report.by] ?? 0);
      return report.isPrize ? (odds * (1 - lies)) / lies : (odds * lies) / (1 - lies);
    }, 1);
  const odds = cells.map((cell) => [cell, oddsOf(cell)] as const);
  const total = odds.reduce((sum, [, each]) => sum + each, 0);
  return new Map(odds.map(([cell, each]) => [cell, each / total]));
}
