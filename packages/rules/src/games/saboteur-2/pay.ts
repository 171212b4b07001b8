import type { Seat } from '../../seat.ts';
import { cellOf, spacesWith, type Tiles } from '../../tunnels/index.ts';
import { GOLD } from '../saboteur/laying.ts';
import { linkedSpaces } from '../saboteur/link.ts';
import type { Play } from '../saboteur/edition.ts';
import { hasInFront, roleOf } from '../saboteur/play.ts';
import type { Board, Role, Share, Team } from '../saboteur/types.ts';

type Standing = Pick<Share, 'won' | 'why'>;

const RIVAL: Readonly<Record<Team, Team>> = { blue: 'green', green: 'blue' };
/** What the boss and the profiteer get less than other winners. */
const DISCOUNT: Readonly<Partial<Record<Role, number>>> = { boss: 1, profiteer: 2 };

/** Whether some route from the start or a ladder to the gold has no door of the other colour. */
function isOpenFor({ tiles, goals }: Board, team: Team): boolean {
  return [...linkedSpaces(tiles, `${RIVAL[team]}door`)].some((space) => goals[cellOf(space)] === GOLD);
}

export function countCrystals(tiles: Tiles): number {
  return spacesWith(tiles, 'crystal').length;
}

function standingOf(board: Board, role: Role, finisher: Role | null): Standing {
  if (role === 'geologist') return { won: false, why: 'crystals' };
  if (role === 'profiteer') return { won: true, why: 'always-paid' };
  if (finisher === null) return { won: role === 'saboteur', why: 'gold-not-found' };
  if (role !== 'blue' && role !== 'green') return { won: role !== 'saboteur', why: 'gold-found' };
  if (!isOpenFor(board, role)) return { won: false, why: 'shut-out' };
  const isBeaten = finisher === RIVAL[role] && isOpenFor(board, RIVAL[role]);
  return { won: !isBeaten, why: isBeaten ? 'beaten' : 'gold-found' };
}

export function payWinners(play: Play, finisher: Seat | null): Share[] {
  const { state, board, seats } = play;
  const finishedBy = finisher === null ? null : roleOf(state, finisher);
  const standings = seats.map((seat): Standing =>
    hasInFront(board, seat, 'trap')
      ? { won: false, why: 'trapped' }
      : standingOf(board, roleOf(state, seat), finishedBy),
  );
  const prize = Math.max(1, 6 - standings.filter(({ won }) => won).length);
  const geologists = standings.filter(({ why }) => why === 'crystals').length;
  return standings.map(({ won, why }, seat) => {
    const crystals = why === 'crystals' ? Math.floor(countCrystals(board.tiles) / geologists) : 0;
    const gold = won ? Math.max(0, prize - (DISCOUNT[roleOf(state, seat)] ?? 0)) : crystals;
    return { won, why, gold, nuggets: 0 };
  });
}
