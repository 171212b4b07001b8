import { createHash } from 'node:crypto';
import type { Bot, Sight } from '@foolsgold/bots';
import { SimulatedGame } from '@foolsgold/bots/host';
import { at, type Claim, isRefusal, playMove, playText, type Refusal, type Seat, type Step } from '@foolsgold/rules';
import type { BotProcess } from './bot-process.ts';
import type { Entrant, Program } from './entrants.ts';
import type { Export } from './export.ts';
import { type BotFault, Misstep } from './fault.ts';
import { guarded } from './in-process.ts';
import { type Answer, LINES_FORMAT, readAnswer, type SeatLine } from './lines.ts';
import type { Plan } from './plan.ts';
import type { Processes } from './processes.ts';

const QUOTED_MOVES = 5;
const QUOTED_LENGTH = 80;

/** A bot at a seat, for one game. */
interface Seated {
  readonly seat: Seat;
  readonly entrant: Entrant;
  process?: BotProcess;
  asked?: SeatLine;
  follows?: boolean | undefined;
}

const quoted = (text: string): string => JSON.stringify(text.slice(0, QUOTED_LENGTH));

/** Plays one game of a simulation: tells each bot what its seat may know, and holds its answers to the rules. */
export class Referee {
  readonly simulated: SimulatedGame<Entrant>;
  readonly #plan: Plan;
  readonly #id: string;
  readonly #processes: Processes;
  readonly #export: Export | undefined;
  readonly #seated: Seated[] = [];
  readonly #log: string[] = [];
  /** How many moves each seat has made. */
  readonly #played: number[];
  /** Whose answer is being awaited or played. */
  #current: Seated | undefined;

  constructor(plan: Plan, number: number, processes: Processes, exported: Export | undefined) {
    this.simulated = new SimulatedGame(plan, number);
    this.#plan = plan;
    this.#id = String(number + 1);
    this.#processes = processes;
    this.#export = exported;
    this.#played = Array.from({ length: plan.players }, () => 0);
  }

  /** Gives the fault that cut the game short, if any. */
  async play(): Promise<BotFault | undefined> {
    const { simulated } = this;
    try {
      for (let seat = simulated.nextSeat(); seat !== undefined; seat = simulated.nextSeat()) {
        const sight = simulated.playout.sightOf(seat);
        const entrant = simulated.playerOf(sight);
        const seated = (this.#current = this.#seat(seat, entrant));
        if ('move' in entrant) this.#letBotMove(guarded(entrant, this.#plan), sight);
        else await this.#letProgramMove(seated, entrant, sight);
      }
      const isOver = simulated.playout.nextSeat(simulated.chance) === undefined;
      for (const seated of this.#seated) if (isOver && seated.follows) await this.#ask(seated, false);
      return undefined;
    } catch (error) {
      if (!(error instanceof Misstep) || !this.#current) throw error;
      return await this.#faultOf(error, this.#current);
    } finally {
      const { playout } = simulated;
      this.#export?.addMatch({
        id: this.#id,
        match: playout.match,
        log: this.#log,
        claims: playout.said,
        names: this.#played.map((_, seat) => simulated.playerOf(playout.sightOf(seat)).name),
      });
    }
  }

  #seat(seat: Seat, entrant: Entrant): Seated {
    const known = this.#seated.find((each) => each.seat === seat && each.entrant === entrant);
    return known ?? at(this.#seated, this.#seated.push({ seat, entrant }) - 1);
  }

  #letBotMove(bot: Bot, sight: Sight): void {
    const { playout, chance } = this.simulated;
    const { seat } = sight.view;
    this.simulated.examine(bot, sight);
    const move = bot.move(sight, chance);
    this.#take(seat, bot.name, playMove(playout.match, seat, move), () => this.#plan.game.makeMove(move));
    playout.hear(seat, bot.speak(playout.sightOf(seat), chance));
  }

  async #letProgramMove(seated: Seated, program: Program, sight: Sight): Promise<void> {
    const { simulated } = this;
    const { seat } = seated;
    seated.process ??= this.#processes.lend(program, simulated.block);
    const { moves, guesses, follow } = await this.#ask(seated, true);
    simulated.examine({ name: program.name, guess: () => guesses ?? [] }, sight);
    for (const text of moves) this.#take(seat, program.name, playText(simulated.playout.match, seat, text), () => text);
    seated.follows = follow;
    // The line at the end of the match is sent to all who follow.
    if (follow && !this.#plan.game.outcome(simulated.playout.match.state)) await this.#ask(seated, false);
  }

  /** Sends the seat's line, and has the table hear the answer's claims. */
  async #ask(seated: Seated, wantsMove: boolean): Promise<Answer> {
    const { seat, process } = seated;
    if (!process) throw new RangeError('Only a program is sent lines.');
    this.#current = seated;
    const line = (seated.asked = this.#lineFor(seat, wantsMove));
    const answer = readAnswer(await process.ask(JSON.stringify(line)), line);
    process.check();
    const claims = line.result ? [] : (answer.claims ?? []).map((claim) => this.#offered(claim, line));
    this.simulated.playout.hear(seat, claims);
    return answer;
  }

  /** All that leaves for a bot or for `moves.jsonl` is built here, from the seat's sight. */
  #lineFor(seat: Seat, wantsMove: boolean): SeatLine {
    const { playout, block } = this.simulated;
    const { game, state } = playout.match;
    const { view, events } = playout.sightOf(seat);
    const outcome = game.outcome(state);
    const played = at(this.#played, seat);
    // A hash, since the run's seed would give the deal away.
    const luck = createHash('sha256').update(JSON.stringify([this.#plan.seed, block, seat, played, wantsMove]));
    return {
      format: LINES_FORMAT,
      phase: outcome ? 'over' : 'playing',
      match: this.#id,
      game: game.id,
      version: game.version,
      seat,
      played,
      waiting: game.waiting(state),
      moves: wantsMove ? game.moves(view).map((move) => game.makeMove(move)) : [],
      shared: view.shared,
      own: view.own,
      events,
      eventsFrom: 0,
      stretch: outcome ? null : game.timing(state).stretch,
      claims: playout.said.map(({ after: _, ...claim }) => claim),
      result: outcome ? { outcome } : null,
      seed: luck.digest('hex').slice(0, 32),
    };
  }

  /** The claim as the game spells it. Throws a `Misstep` if the game offers no such claim now. */
  #offered(made: Claim, { shared }: SeatLine): Claim {
    const offered = this.#plan.game.claims(shared);
    const isIt = ({ about, says, round }: Claim): boolean =>
      about === made.about && says === made.says && round === (made.round ?? round);
    const claim = offered.find(isIt);
    if (claim) return claim;
    const example = offered[0] ? `One that can is ${JSON.stringify(offered[0])}.` : 'None can.';
    throw new Misstep(
      'refused',
      `made a claim that cannot be made now: ${quoted(made.says)} about ${quoted(String(made.about))}. ${example}`,
    );
  }

  #take(seat: Seat, bot: string, step: Step | Refusal, text: () => string): void {
    if (isRefusal(step)) {
      const { moves } = this.#lineFor(seat, true);
      const some = moves.slice(0, QUOTED_MOVES).map(quoted).join(', ');
      const legal = moves.length > QUOTED_MOVES ? `${some} and ${moves.length - QUOTED_MOVES} more` : some || 'none';
      throw new Misstep(
        'refused',
        `played ${quoted(text())}, which is refused: ${step.message} Legal moves: ${legal}.`,
      );
    }
    this.#export?.addMove(this.#lineFor(seat, true), bot, step);
    this.simulated.playout.take(step);
    this.#log.push(step.entry);
    this.#played[seat] = at(this.#played, seat) + 1;
  }

  async #faultOf({ code, message }: Misstep, { seat, entrant, process, asked }: Seated): Promise<BotFault> {
    await process?.end();
    const { game, seed } = this.#plan;
    return {
      code,
      message,
      bot: entrant.name,
      game: game.id,
      seed,
      match: this.#id,
      seat,
      move: this.#log.length + 1,
      answer: process?.answer ?? null,
      stderr: process?.stderr ?? '',
      asked: asked ?? null,
    };
  }
}
