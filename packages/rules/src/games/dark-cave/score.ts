import type { Outcome, Standing } from '../../game.ts';
import { at } from '../../list.ts';
import type { Seat } from '../../seat.ts';
import { CLANS, isSaboteur, rivalOf, worksFor } from './roles.ts';
import type { Board, Clan, Ending, State } from './types.ts';

export interface ClanSum {
  readonly workers: readonly Seat[];
  /** What its workers carried out. */
  readonly gold: number;
  /** How many seats work for the other clan. */
  readonly rivals: number;
  readonly score: number;
}

export interface Tally {
  readonly clans: Readonly<Record<Clan, ClanSum>>;
  readonly winner: Clan | null;
  /** The scores were level, and the first dwarf out decided. */
  readonly byTieBreak: boolean;
}

/** The final sum, worked out. Before the end it counts only the clan cards that are face up. */
export function tally({ dwarfs, escaped }: Board): Tally {
  const sides = dwarfs.map(({ role }) => role && worksFor(role));
  const workersOf = (clan: Clan): Seat[] => sides.flatMap((side, seat) => (side === clan ? [seat] : []));
  const sumOf = (clan: Clan): ClanSum => {
    const workers = workersOf(clan);
    const gold = workers.reduce((sum, seat) => sum + (escaped.includes(seat) ? at(dwarfs, seat).gold : 0), 0);
    const rivals = workersOf(rivalOf(clan)).length;
    return { workers, gold, rivals, score: gold * rivals };
  };
  const clans = { yellow: sumOf('yellow'), blue: sumOf('blue') };
  const lead = clans.yellow.score - clans.blue.score;
  if (lead !== 0) return { clans, winner: lead > 0 ? 'yellow' : 'blue', byTieBreak: false };
  const [first] = escaped;
  const winner = first === undefined ? null : (sides[first] ?? null);
  return { clans, winner, byTieBreak: winner !== null };
}

export function outcomeOf({ board }: State): Outcome | undefined {
  if (board.ending === null) return undefined;
  const { clans, winner } = tally(board);
  return {
    winners: winner ? clans[winner].workers : [],
    scores: { yellow: clans.yellow.score, blue: clans.blue.score },
  };
}

/** The two clans play alike, so the role leaves the colour out. The score is that of the clan that the seat worked for. */
export function standingOf({ board, roles }: State, seat: Seat): Standing {
  const role = at(roles, seat);
  return { role: isSaboteur(role) ? 'saboteur' : 'loyal', score: tally(board).clans[worksFor(role)].score };
}

export function isClanOut({ board, roles }: Pick<State, 'board' | 'roles'>): boolean {
  return CLANS.some((clan) => {
    const workers = board.dwarfs.filter((_, seat) => worksFor(at(roles, seat)) === clan);
    return workers.length > 0 && workers.every(({ space }) => space === null);
  });
}

/** The game is over, and every clan card is shown. */
export function ended(state: State, ending: Ending): State {
  const { board, roles } = state;
  const dwarfs = board.dwarfs.map((dwarf, seat) => ({ ...dwarf, role: at(roles, seat) }));
  return { ...state, board: { ...board, dwarfs, ending, turn: { ...board.turn, steps: 0, attacks: [] } } };
}
