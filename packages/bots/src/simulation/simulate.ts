import {
  at,
  type Chance,
  type Game,
  type Seat,
  seededChance,
  seatsFrom,
  seededHead,
  startMatch,
} from '@foolsgold/rules';
import type { Bot, Sight } from '../bot.ts';
import { Playout } from '../playout.ts';
import { reporterFor } from '../roster.ts';
import { floorIn } from '../talk/floor.ts';
import { remarkOf } from '../talk/remark.ts';
import { isTalkative, talkerFor } from '../talk/talkers.ts';
import { Examiner } from './guesses.ts';
import { Ledger, type Played, SideLedger, type SimulationResult } from './ledger.ts';
import type { Account, Reporter } from './reporter.ts';

export interface Simulation {
  readonly game: Game;
  readonly players: number;
  readonly games: number;
  readonly seed: string;
  readonly options?: unknown;
  /** Repeated to fill the table. Each deal is played once for each bot, the list moving on by one seat each time. */
  readonly bots: readonly Bot[];
  /** With two bots: each deal is played twice, this side by the first bot and then by the second, against the second. */
  readonly side?: string | undefined;
  /** Whether to mark the bots' guesses at hidden roles. */
  readonly guesses?: boolean;
  /** Whether the built-in bots accuse, vouch and answer, as they do at a server's tables. */
  readonly talk?: boolean;
  /** Told after each game how many are done. */
  readonly onProgress?: (games: number) => void;
}

/** A game that is still going after this many moves counts as not finished. */
const MOST_MOVES = 20_000;

/** A simulation whose bots are asked by someone else, and of which only their names matter here. */
type Plan<Player> = Omit<Simulation, 'bots'> & { readonly bots: readonly Player[] };

/** One game of a simulation: its deal, who plays which seat, and what came of it. */
export class SimulatedGame<Player extends Pick<Bot, 'name'>> {
  readonly playout: Playout;
  /** For the order of seats that are waited for together, and for the bots. It is no part of the deal. */
  readonly chance: Chance;
  /** Games from the same deal share a block. */
  readonly block: number;
  readonly #plan: Plan<Player>;
  readonly #number: number;
  readonly #reporter: Reporter;
  readonly #starter: Seat;
  readonly #examiner: Examiner | undefined;

  constructor(plan: Plan<Player>, number: number) {
    const { game, players, seed, options, bots, guesses } = plan;
    this.#plan = plan;
    this.#number = number;
    this.#reporter = reporterFor(game);
    this.#examiner = guesses ? new Examiner(this.#reporter) : undefined;
    this.block = Math.floor(number / bots.length);
    this.playout = new Playout(startMatch(game, seededHead(game, players, `${seed}/${this.block}`, options)));
    this.chance = seededChance(`${seed}/${this.block}/bots`);
    this.#starter = at(game.waiting(this.playout.match.state), 0);
  }

  /** Nobody, once the game is over or has gone on for too long. Any table talk comes first. */
  nextSeat(): Seat | undefined {
    if (this.#plan.talk) this.#letTalk();
    return this.playout.match.length < MOST_MOVES ? this.playout.nextSeat(this.chance) : undefined;
  }

  /** A side can change from round to round, so this is asked anew for each move. */
  playerOf({ view }: Sight): Player {
    return this.#playerAt(view.seat, this.#reporter.sideOf(view));
  }

  /** Call it before the bot's move is played. */
  examine(bot: Pick<Bot, 'name' | 'guess'>, sight: Sight): void {
    this.#examiner?.examine(this.playout.match, bot, sight);
  }

  get played(): Played {
    const { game, state, length, head } = this.playout.match;
    const outcome = game.outcome(state);
    return {
      block: this.block,
      players: head.seats,
      starter: this.#starter,
      outcome,
      moves: length,
      account: outcome ? this.#reporter.describe(game.shared(state)) : { deals: [], played: {} },
      marks: this.#examiner?.late ?? [],
      botOf: (seat, side) => this.#playerAt(seat, side).name,
    };
  }

  /** Talk has chance of its own, so the bots that pay it no heed play the same games with it and without. */
  #letTalk(): void {
    const { playout } = this;
    const { game, players, seed } = this.#plan;
    const talker = talkerFor(game);
    if (!talker) return;
    const seats = seatsFrom(0, players);
    const names = seats.map((seat) => this.playerOf(playout.sightOf(seat)).name);
    const talkers = seats.filter((seat) => isTalkative(at(names, seat)));
    const { minutes } = playout;
    const floor = floorIn(talker, minutes, { talkers, people: seats.filter((seat) => !talkers.includes(seat)) });
    if (!floor) return;
    const chance = seededChance(`${seed}/${this.block}/talk/${minutes.moves}`);
    const remark = remarkOf(talker, minutes, floor, playout.sightOf(floor.seat), chance);
    if (remark) playout.hear(floor.seat, [remark]);
  }

  #playerAt(seat: Seat, its: string): Player {
    const { bots, side, players } = this.#plan;
    if (side === undefined) return at(bots, ((seat + this.#number) % players) % bots.length);
    return at(bots, its === side ? this.#number % bots.length : 1);
  }
}

/** Adds up the games of a simulation, in their order. */
export class Tally {
  readonly #ledger = new Ledger();
  readonly #trial: SideLedger | undefined;
  /** The first of a pair of games from one deal. */
  #first: Account | undefined;

  constructor(side: string | undefined) {
    this.#trial = side === undefined ? undefined : new SideLedger(side);
  }

  add(played: Played): void {
    this.#ledger.add(played);
    if (this.#first) this.#trial?.add(played.block, this.#first, played.account);
    this.#first = this.#first ? undefined : played.account;
  }

  get result(): SimulationResult {
    return { ...this.#ledger.result, ...(this.#trial && { side: this.#trial.result }) };
  }
}

/** The same arguments give the same result. */
export function simulate(simulation: Simulation): SimulationResult {
  const { games, bots, side, onProgress } = simulation;
  if (side !== undefined && bots.length !== 2) throw new RangeError('A side is tried with exactly two bots.');
  const tally = new Tally(side);
  for (let number = 0; number < games; number++) {
    const game = new SimulatedGame(simulation, number);
    for (let seat = game.nextSeat(); seat !== undefined; seat = game.nextSeat()) {
      const sight = game.playout.sightOf(seat);
      const bot = game.playerOf(sight);
      game.examine(bot, sight);
      game.playout.letMove(seat, bot, game.chance);
    }
    tally.add(game.played);
    onProgress?.(number + 1);
  }
  return tally.result;
}
