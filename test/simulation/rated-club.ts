// A club of bots whose real matches are rated, as docs/developers/ratings.md describes.
import { type Entry, Ladder, type RatedMatch } from '../../apps/server/src/ratings/ladder.ts';
import { ratingOf } from '../../apps/server/src/ratings/scale.ts';
import { botsFor, playOut } from '../../packages/bots/src/index.ts';
import { type Game, seededChance, seededHead, startMatch } from '../../packages/rules/src/index.ts';

export interface Club {
  readonly game: Game;
  readonly options?: object;
  /** Each match has one of these sizes. */
  readonly sizes: readonly number[];
  /** The kind of bot that each member is. */
  readonly members: readonly string[];
  readonly matches: number;
  readonly seed: string;
}

const mean = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

/** Members are drawn for each match at random, and are named by their index. */
function playClub({ game, options = {}, sizes, members, matches, seed }: Club): RatedMatch[] {
  const chance = seededChance(seed);
  return Array.from({ length: matches }, (_, number) => {
    const seated = chance.shuffle([...members.keys()]).slice(0, chance.pick(sizes));
    const bots = seated.map((member) => botsFor(game).find(({ name }) => name === members[member])!);
    let match = startMatch(game, seededHead(game, seated.length, `${seed} ${number}`, options));
    for (const step of playOut(match, bots, chance)) ({ match } = step);
    const { winners, scores } = game.outcome(match.state)!;
    const seats = seated.map((member, seat) => ({
      entrant: String(member),
      won: winners.includes(seat),
      forfeit: false,
      score: Array.isArray(scores) ? scores[seat] : undefined,
      ...game.standing?.(match.state, seat),
    }));
    return { rules: 'standard', season: null, isPlayedOut: true, isBySide: !Array.isArray(scores), seats };
  });
}

function entriesIn(ladder: Ladder, members: number): Entry[] {
  return Array.from({ length: members }, (_, one) => ladder.entryOf({ season: 0, facet: '', entrant: String(one) }));
}

export interface Order {
  /** For each kind of bot: its members' mean rating above a newcomer's, and the share of their matches that they won. */
  readonly means: number[];
  readonly wins: number[];
  /** The share of the pairs of unlike members whose ratings are in the order of the kinds. */
  readonly inOrder: number;
  /** How many matches a member played, on average, until their rating was no longer provisional. */
  readonly settledAfter: number;
}

export function orderIn(club: Club, kinds: readonly string[]): Order {
  const matches = playClub(club);
  const ladder = new Ladder();
  const provisional = matches
    .flatMap((match) => ladder.add(match))
    .filter(({ before }) => ratingOf(before).provisional);
  const entries = entriesIn(ladder, club.members.length);
  const byKind = kinds.map((kind) => entries.filter((_, member) => club.members[member] === kind));
  const pairs = byKind.flatMap((lower, index) =>
    lower.flatMap((one) => byKind.slice(index + 1).flatMap((higher) => higher.map(({ mu }) => Number(mu > one.mu)))),
  );
  return {
    means: byKind.map((its) => mean(its.map(({ mu }) => mu))),
    wins: byKind.map((its) => mean(its.map(({ won, played }) => won / played))),
    inOrder: mean(pairs),
    settledAfter: provisional.length / entries.length,
  };
}

const blinded = (match: RatedMatch): RatedMatch => ({
  ...match,
  seats: match.seats.map(({ role: _role, rounds: _rounds, ...seat }) => seat),
});

/**
 * Equal bots play. Since they are equal, their seats can be shared out afterwards among a club of 24, and unfairly: one
 * half always gets the seats that had most of `role`. This is how far that half ends ahead, with roles and without.
 */
export function luckOf(club: Club, role: string): { rated: number; blind: number } {
  const chance = seededChance(`${club.seed} luck`);
  const HALF = 12;
  const matches = playClub(club).map((match) => {
    const amounts = match.seats.map((seat) => (seat.rounds ?? [seat]).filter((it) => it.role === role).length);
    const halves = [0, HALF].map((first) => chance.shuffle(Array.from({ length: HALF }, (_, one) => first + one)));
    const isDealtIt = (seat: number): boolean => amounts[seat] > mean(amounts);
    // For the first half of the matches the seats go round fairly, as in a club that has been playing for a while.
    const fair = chance.shuffle(halves.flat());
    const shared = (memberAt: (seat: number) => number): RatedMatch => ({
      ...match,
      seats: match.seats.map((seat, index) => ({ ...seat, entrant: String(memberAt(index)) })),
    });
    return { fair: shared((seat) => fair[seat]), unfair: shared((seat) => halves[isDealtIt(seat) ? 0 : 1][seat]) };
  });
  const played = matches.map(({ fair, unfair }, number) => (number < matches.length / 2 ? fair : unfair));
  const lead = (results: readonly RatedMatch[]): number => {
    const ladder = new Ladder();
    for (const match of results) ladder.add(match);
    const ratings = entriesIn(ladder, 2 * HALF).map(({ mu }) => mu);
    return mean(ratings.slice(0, HALF)) - mean(ratings.slice(HALF));
  };
  return { rated: lead(played), blind: lead(played.map(blinded)) };
}
