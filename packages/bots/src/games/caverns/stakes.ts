import { at, type Seat } from '@foolsgold/rules';
import { FULL_LIFE, heroAt, living, rivalsOf, type Shared } from '@foolsgold/rules/caverns';

/** What things are worth to one seat, all in its own prestige. */
export interface Stakes {
  readonly seat: Seat;
  /** 0 when the party can take all that is still to come, and 1 when it looks like dying of it. */
  readonly danger: number;
  /** A point of prestige for each seat: 1 for its own, and against it for a rival, the more so the further ahead. */
  prestige(seat: Seat): number;
  /** A change of a seat's life. */
  life(seat: Seat, change: number): number;
}

/** About what an encounter costs each hero who started. */
const TOLL = 10;
/** A story does not say how long it is. */
const USUAL_LENGTH = 10;

export function encountersLeft({ length, number }: Shared): number {
  return Math.max(0, (length ?? USUAL_LENGTH) - number);
}

export function leaderAmong(board: Shared, seats: readonly Seat[]): Seat | undefined {
  return seats.toSorted((a, b) => heroAt(board, b).prestige - heroAt(board, a).prestige)[0];
}

export function stakesOf(board: Shared, me: Seat): Stakes {
  const rivals = rivalsOf(board, me);
  const threats = board.heroes.map(({ prestige }, seat) => (rivals.includes(seat) ? Math.exp(prestige / 4) : 0));
  const all = threats.reduce((sum, threat) => sum + threat, 0) || 1;
  const life = living(board).reduce((sum, seat) => sum + heroAt(board, seat).life, 0);
  const danger = Math.min(1, ((encountersLeft(board) + 1) * TOLL * board.heroes.length) / (1.5 * life)) ** 2;
  const prestige = (seat: Seat): number => (seat === me ? 1 : -at(threats, seat) / all);
  const health = (left: number): number => (left <= 0 ? -6 : 9 * Math.sqrt(Math.min(1, left / FULL_LIFE)));
  return {
    seat: me,
    danger,
    prestige,
    life(seat, change) {
      const now = heroAt(board, seat).life;
      const care = seat === me ? 1 : 0.45 * danger + 0.35 * prestige(seat);
      return care * (health(now + change) - health(now));
    },
  };
}
