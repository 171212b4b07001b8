import type { Outcome, Seat } from '@foolsgold/rules';
import { type Estimate, Ratio, Ratios } from './estimate.ts';
import type { Mark } from './guesses.ts';
import type { Account } from './reporter.ts';

type Estimates = Readonly<Record<string, Estimate>>;

/** How often one side won when the first bot played it and when the second did, and the difference, deal by deal. */
export interface SideTrial {
  readonly first: Estimate;
  readonly second: Estimate;
  readonly difference: Estimate;
}

export interface SimulationResult {
  readonly games: number;
  readonly finished: number;
  readonly moves: number;
  /** Finished games that nobody won. */
  readonly unwon: number;
  /** For each bot's name, the share of its seats that won. */
  readonly winRate: Readonly<Record<string, number>>;
  /** The same, with intervals. */
  readonly winsByBot: Estimates;
  /** In the order of play: the first is the seat that moved first. */
  readonly winsBySeat: readonly Estimate[];
  /** By `role/bot`, for each deal of the roles. */
  readonly winsByRole: Estimates;
  readonly goldByRole: Estimates;
  /** In moves. */
  readonly length: Estimate & { readonly shortest: number; readonly longest: number };
  /** The share of deals that ended in each way, and of which each fact held. */
  readonly endings: Readonly<Record<string, number>>;
  readonly facts: Estimates;
  /** How often each card is played face up in a deal. */
  readonly played: Readonly<Record<string, number>>;
  readonly side?: SideTrial;
  /** For each bot that guesses: its Brier score, the prior's, and by what share it is lower. */
  readonly brier?: Readonly<
    Record<string, { readonly score: number; readonly prior: number; readonly gain: Estimate }>
  >;
}

export interface Played {
  /** Games from the same deal share a block. */
  readonly block: number;
  readonly players: number;
  readonly starter: Seat;
  readonly moves: number;
  readonly outcome: Outcome | undefined;
  readonly account: Account;
  readonly marks: readonly Mark[];
  botOf(seat: Seat, side: string): string;
}

function meansOf({ estimates }: Ratios): Record<string, number> {
  return Object.fromEntries(Object.entries(estimates).map(([name, { mean }]) => [name, mean]));
}

/** Adds games up as they finish, in constant memory. */
export class Ledger {
  private readonly totals = { games: 0, finished: 0, moves: 0, unwon: 0 };
  private readonly range = { shortest: Infinity, longest: 0 };
  private readonly length = new Ratio();
  private readonly bots = new Ratios();
  private readonly seats = new Ratios();
  private readonly roles = new Ratios();
  private readonly gold = new Ratios();
  private readonly facts = new Ratios();
  private readonly cards = new Ratios();
  private readonly scores = new Ratios();
  private readonly priors = new Ratios();
  private readonly gains = new Ratios();
  private readonly endings = new Map<string, number>();

  add(game: Played): void {
    const { block, players, starter, moves, outcome, account } = game;
    const { totals, range } = this;
    totals.games += 1;
    totals.moves += moves;
    totals.finished += outcome ? 1 : 0;
    totals.unwon += outcome?.winners.length === 0 ? 1 : 0;
    [range.shortest, range.longest] = [Math.min(range.shortest, moves), Math.max(range.longest, moves)];
    this.length.add(block, moves);
    for (let seat = 0; seat < players; seat++) {
      const won = outcome?.winners.includes(seat) ?? false;
      this.bots.add(game.botOf(seat, account.deals.at(-1)?.parts[seat]?.side ?? ''), block, won);
      this.seats.add(String((seat - starter + players) % players), block, won);
    }
    for (const { ending, parts, facts } of account.deals) {
      this.endings.set(ending, (this.endings.get(ending) ?? 0) + 1);
      for (const [fact, holds] of Object.entries(facts)) this.facts.add(fact, block, holds);
      parts.forEach(({ role, side, won, gold }, seat) => {
        const name = `${role}/${game.botOf(seat, side)}`;
        this.roles.add(name, block, won);
        this.gold.add(name, block, gold);
      });
    }
    for (const [card, count] of Object.entries(account.played)) this.cards.add(card, block, count);
    for (const { bot, score, prior } of game.marks) {
      this.scores.add(bot, block, score);
      this.priors.add(bot, block, prior);
      this.gains.add(bot, block, prior - score, prior);
    }
  }

  get result(): SimulationResult {
    const deals = [...this.endings.values()].reduce((sum, count) => sum + count, 0);
    const [scores, priors] = [meansOf(this.scores), meansOf(this.priors)];
    const brier = Object.entries(this.gains.estimates).map(
      ([bot, gain]) => [bot, { score: scores[bot] ?? 0, prior: priors[bot] ?? 0, gain }] as const,
    );
    return {
      ...this.totals,
      winRate: meansOf(this.bots),
      winsByBot: this.bots.estimates,
      // Keys that are whole numbers come in their numeric order.
      winsBySeat: Object.values(this.seats.estimates),
      winsByRole: this.roles.estimates,
      goldByRole: this.gold.estimates,
      length: { ...this.length.estimate, ...this.range },
      endings: Object.fromEntries([...this.endings].map(([ending, count]) => [ending, count / deals])),
      facts: this.facts.estimates,
      played: meansOf(this.cards),
      ...(brier.length > 0 && { brier: Object.fromEntries(brier) }),
    };
  }
}

/** Adds up one side's wins over pairs of games from the same deal. */
export class SideLedger {
  private readonly first = new Ratio();
  private readonly second = new Ratio();
  private readonly difference = new Ratio();
  private readonly side: string;

  constructor(side: string) {
    this.side = side;
  }

  /** A pair counts if the side was dealt to somebody in both of its games. */
  add(block: number, ...pair: [Account, Account]): void {
    const [first, second] = pair.map((account) => this.shareWon(account));
    if (first === undefined || second === undefined) return;
    this.first.add(block, first);
    this.second.add(block, second);
    this.difference.add(block, first - second);
  }

  get result(): SideTrial {
    return { first: this.first.estimate, second: this.second.estimate, difference: this.difference.estimate };
  }

  private shareWon({ deals }: Account): number | undefined {
    const teams = deals
      .map(({ parts }) => parts.filter(({ side }) => side === this.side))
      .filter((team) => team.length > 0);
    return teams.length === 0 ? undefined : teams.filter((team) => team.some(({ won }) => won)).length / teams.length;
  }
}
