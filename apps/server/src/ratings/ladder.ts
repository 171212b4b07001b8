// One game's ratings in memory, and what a rated match does to them. It is pure arithmetic: no clock, chance or store.
import { at, type Standing } from '@foolsgold/rules';
import { type Contestant, rateContest, UNKNOWN_EDGE } from './contest.ts';
import { ALL_TIME, makeFacet, OVERALL } from './facets.ts';
import { NEWCOMER, type Skill } from './scale.ts';

export interface RatedSeat extends Standing {
  readonly entrant: string;
  readonly won: boolean;
  readonly forfeit: boolean;
}

export interface RatedMatch {
  /** What the game calls the rules that it was played by. */
  readonly rules: string;
  readonly season: number | null;
  /** If not, it counts for nothing but its forfeits. */
  readonly isPlayedOut: boolean;
  /** The winners were a team, and so were the others. Otherwise each seat played for its own score. */
  readonly isBySide: boolean;
  readonly seats: readonly RatedSeat[];
}

export interface Line {
  readonly season: number;
  readonly facet: string;
  readonly entrant: string;
}

/** One entrant's line on one board. */
export interface Entry extends Line, Skill {
  readonly played: number;
  readonly won: number;
}

/** What a match did to an entrant's rating for all time. */
export interface Change {
  readonly entrant: string;
  readonly before: Skill;
  readonly after: Skill;
}

/** A seat in one contest, which is a whole match or one round. */
interface Part extends Omit<Contestant, 'skill'> {
  readonly entrant: string;
  readonly facet: string;
  readonly won: boolean;
}

function keyOf({ season, facet, entrant }: Line): string {
  return `${season} ${entrant} ${facet}`;
}

function bySide(won: boolean): Pick<Part, 'team' | 'rank' | 'won'> {
  return { team: Number(won), rank: Number(!won), won };
}

/** A winner is ahead of the others whatever the scores say: in some games the dead keep theirs. */
function isAhead(one: RatedSeat, other: RatedSeat): boolean {
  return one.won === other.won ? !one.won && (one.score ?? 0) > (other.score ?? 0) : one.won;
}

function wholeMatch({ rules, seats, isBySide, isPlayedOut }: RatedMatch): Part[] {
  return seats.map((seat, team) => {
    const roles = seat.rounds?.map(({ role }) => role) ?? (seat.role === undefined ? [] : [seat.role]);
    const alone = { team, rank: seats.filter((other) => isAhead(other, seat)).length, won: seat.won };
    return {
      entrant: seat.entrant,
      forfeit: seat.forfeit,
      facet: OVERALL,
      edges: roles.map((role) => `match ${seats.length} ${rules} ${role}`),
      ...(isPlayedOut ? (isBySide ? bySide(seat.won) : alone) : bySide(false)),
    };
  });
}

/** Where roles are dealt anew, a side's rating is that of the rounds played on it. */
function eachRound({ rules, seats }: RatedMatch): Part[][] {
  const length = Math.min(...seats.map(({ rounds }) => rounds?.length ?? 0));
  return Array.from({ length }, (_, round) =>
    seats.map(({ entrant, forfeit, rounds = [] }) => {
      const { role, won } = at(rounds, round);
      const edges = [`round ${seats.length} ${rules} ${role}`];
      return { entrant, forfeit, facet: makeFacet({ side: role }), edges, ...bySide(won) };
    }),
  );
}

/** The contests of a match for the boards of its sides, if it had any. */
function sideContests(match: RatedMatch, whole: readonly Part[]): Part[][] {
  const { seats, isPlayedOut } = match;
  if (!isPlayedOut) return [];
  if (seats.some(({ rounds }) => rounds)) return eachRound(match);
  if (seats.some(({ role }) => role === undefined)) return [];
  return [whole.map((part, seat) => ({ ...part, facet: makeFacet({ side: at(seats, seat).role }) }))];
}

export class Ladder {
  readonly #entries: Map<string, Entry>;
  readonly #edges: Map<string, Skill>;
  readonly #changed = new Set<string>();

  /** It needs the entries of those whose matches it is to be given, and no others. */
  constructor(entries: readonly Entry[] = [], edges: Iterable<readonly [string, Skill]> = []) {
    this.#entries = new Map(entries.map((entry) => [keyOf(entry), entry]));
    this.#edges = new Map(edges);
  }

  /** What each role is worth, by the rules and the size of the table. */
  get edges(): ReadonlyMap<string, Skill> {
    return this.#edges;
  }

  /** The entries that its matches have made or changed. */
  get changed(): Entry[] {
    return [...this.#changed].flatMap((key) => this.#entries.get(key) ?? []);
  }

  entryOf(line: Line): Entry {
    return this.#entries.get(keyOf(line)) ?? { ...line, ...NEWCOMER, played: 0, won: 0 };
  }

  /** Rates a match on every board that it belongs to. Edges are learned once, from the boards for all time. */
  add(match: RatedMatch): Change[] {
    const whole = wholeMatch(match);
    const bySize = whole.map((part) => ({ ...part, facet: makeFacet({ seats: whole.length }) }));
    const sides = sideContests(match, whole);
    const hasRounds = match.seats.some(({ rounds }) => rounds);
    const overall = (): Entry[] =>
      whole.map(({ entrant }) => this.entryOf({ season: ALL_TIME, facet: OVERALL, entrant }));
    const before = overall();
    for (const parts of [bySize, ...sides, whole]) {
      if (match.season !== null) this.#rate(match, match.season, parts);
      const learned = this.#rate(match, ALL_TIME, parts);
      if (parts === whole || (hasRounds && parts !== bySize))
        for (const [name, edge] of learned) this.#edges.set(name, edge);
    }
    return overall().flatMap((after, seat) =>
      after.played > at(before, seat).played ? [{ entrant: after.entrant, before: at(before, seat), after }] : [],
    );
  }

  #rate({ isPlayedOut }: RatedMatch, season: number, parts: readonly Part[]): ReadonlyMap<string, Skill> {
    const entries = parts.map(({ facet, entrant }) => this.entryOf({ season, facet, entrant }));
    const { skills, edges } = rateContest(
      parts.map((part, index) => {
        const { mu, sigma } = at(entries, index);
        return { ...part, skill: { mu, sigma } };
      }),
      (name) => this.#edges.get(name) ?? UNKNOWN_EDGE,
    );
    const isWalkover = parts.every(({ forfeit, won }) => forfeit || !won) && parts.some(({ won }) => won);
    for (const [index, entry] of entries.entries()) {
      const { won, forfeit, rank } = at(parts, index);
      if (!isPlayedOut && !forfeit) continue;
      // If all the winners had left, the best of those who stayed have won.
      const hasWon = !forfeit && (won || (isWalkover && parts.every((other) => other.forfeit || other.rank >= rank)));
      const next = { ...entry, ...at(skills, index), played: entry.played + 1, won: entry.won + Number(hasWon) };
      this.#entries.set(keyOf(entry), next);
      this.#changed.add(keyOf(entry));
    }
    return edges;
  }
}
