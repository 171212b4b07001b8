import type { Estimate, SimulationResult } from '@foolsgold/bots';
import { reporterFor } from '@foolsgold/bots/host';
import { type Game, InputError, seededHead, startMatch } from '@foolsgold/rules';
import { Command } from 'commander';
import { jsonValue, wholeNumber } from '../arguments.ts';
import { modOption } from '../mod/at-hand.ts';
import { type Entrant, entrantsNamed } from '../simulate/entrants.ts';
import { Export } from '../simulate/export.ts';
import { faultText } from '../simulate/fault.ts';
import { gameAtHand } from '../simulate/game.ts';
import { runSimulation } from '../simulate/run.ts';

interface Flags {
  readonly game: string;
  readonly players: number;
  readonly games: number;
  readonly seed: string;
  readonly bots?: string;
  readonly mod?: readonly string[];
  readonly side?: string;
  readonly guesses: boolean;
  readonly talk: boolean;
  readonly options?: unknown;
  readonly timeout: number;
  readonly showStderr: boolean;
  readonly export?: string;
  readonly json: boolean;
}

function checkSide(game: Game, { side, games }: Flags, bots: readonly Entrant[]): void {
  if (side === undefined) return;
  const { sides } = reporterFor(game);
  if (!sides.includes(side)) {
    throw new InputError(
      [],
      `--side: there is no side ${JSON.stringify(side)}; ${game.id} has ${sides.join(', ') || 'none'}`,
    );
  }
  if (bots.length !== 2) throw new InputError([], '--side: name two bots to compare, as in --bots sharp,steady');
  if (games % 2 !== 0) throw new InputError([], '--side: each deal is played twice, so --games must be even');
}

/** A terminal gets one line that is rewritten with each hundredth; a log gets a line for each tenth. */
function progress(games: number): (done: number) => void {
  const { isTTY } = process.stderr;
  const stride = Math.ceil(games / (isTTY ? 100 : 10));
  return (done) => {
    if (done % stride !== 0 && done < games) return;
    const line = `${done} of ${games} games`;
    process.stderr.write(isTTY ? `\r${done < games ? line : '\u001B[K'}` : `${line}\n`);
  };
}

function figure({ mean, margin }: Estimate, scale = 1, digits = 2, unit = ''): string {
  return `${(mean * scale).toFixed(digits)}${unit}${margin === null ? '' : ` ± ${(margin * scale).toFixed(digits)}`}`;
}

const percent = (estimate: Estimate): string => figure(estimate, 100, 1, '%');

function section(title: string, rows: readonly (readonly [string, string])[]): string[] {
  const width = Math.max(0, ...rows.map(([name]) => name.length));
  return rows.length === 0 ? [] : ['', title, ...rows.map(([name, text]) => `  ${name.padEnd(width)}  ${text}`)];
}

function rowsOf<Value>(
  record: Readonly<Record<string, Value>>,
  text: (value: Value, name: string) => string,
): [string, string][] {
  return Object.entries(record).map(([name, value]) => [name, text(value, name)]);
}

function report(result: SimulationResult, seconds: number, flags: Flags, [first, second]: readonly Entrant[]): string {
  const { games, finished, moves, unwon, length, goldByRole, side } = result;
  const unplayed = Object.keys(result.played).filter((card) => result.played[card] === 0);
  return [
    `${finished} of ${games} games finished, in ${moves} moves and ${seconds} s. ${unwon} had no winner.`,
    `A game took ${length.mean.toFixed(0)} moves, from ${length.shortest} to ${length.longest}. Each ± is a 95% interval.`,
    `Cards never played: ${unplayed.join(', ') || 'none'}.`,
    ...section('Wins by bot', rowsOf(result.winsByBot, percent)),
    ...section(
      'Wins by seat, in the order of play',
      result.winsBySeat.map((wins, seat) => [String(seat + 1), percent(wins)]),
    ),
    ...section(
      'Wins and gold by role',
      rowsOf(result.winsByRole, (wins, name) => `${percent(wins).padEnd(14)} ${figure(goldByRole[name] ?? wins)} gold`),
    ),
    ...section('Endings', [
      ...rowsOf(result.endings, (mean) => percent({ mean, margin: null })),
      ...rowsOf(result.facts, percent),
    ]),
    ...section(
      `Wins of the side ${flags.side}, against ${second?.name}`,
      side
        ? [
            [`as ${first?.name}`, percent(side.first)],
            [`as ${second?.name}`, percent(side.second)],
            ['difference', percent(side.difference)],
          ]
        : [],
    ),
    ...section(
      'Brier score on hidden roles, in the last third',
      rowsOf(
        result.brier ?? {},
        ({ score, prior, gain }) => `${score.toFixed(3)}, the prior ${prior.toFixed(3)}: lower by ${percent(gain)}`,
      ),
    ),
  ].join('\n');
}

export function simulateCommand(): Command {
  return new Command('simulate')
    .description('let bots play whole games, without a server')
    .requiredOption('--game <id>', 'which game')
    .requiredOption('--players <n>', 'seats at the table', wholeNumber(1, 64))
    .requiredOption('--games <k>', 'how many games', wholeNumber(1, 10_000_000))
    .option('--seed <s>', 'any text; the same seed gives the same games', '1')
    .option(
      '--bots <a,b,...>',
      "names, files of your own, or commands that speak JSON lines; repeated to fill the table, and rotated through the seats (default: the game's best)",
    )
    .option('--side <name>', 'play each deal twice: this side by the first of two bots, then by the second')
    .option('--guesses', "mark the bots' guesses at hidden roles", false)
    .option('--talk', "let the built-in bots accuse, vouch and answer, as they do at a server's tables", false)
    .option('--options <json>', "the game's options", jsonValue)
    .addOption(modOption('play with this mod'))
    .option('--timeout <seconds>', 'how long a bot of your own may take for an answer', wholeNumber(1, 86_400), 10)
    .option('--show-stderr', 'pass on what your own bots write to standard error', false)
    .option('--export <dir>', 'write the matches, and what each seat saw before each move, to a new or empty folder')
    .option('--json', 'print the result as JSON', false)
    .action(async (flags: Flags) => {
      const atHand = await gameAtHand(flags);
      const { game } = atHand;
      const bots = await entrantsNamed(atHand, flags);
      checkSide(game, flags, bots);
      // Options that do not suit are refused before anything is started or written.
      startMatch(game, seededHead(game, flags.players, flags.seed, flags.options));

      const plan = { ...flags, ...atHand, bots, onProgress: progress(flags.games) };
      const exported = flags.export === undefined ? undefined : new Export(flags.export, plan);
      const began = performance.now();
      const { result, fault } = await runSimulation(plan, exported).finally(() => exported?.close());
      const seconds = Math.round(performance.now() - began) / 1000;
      if (flags.json) console.log(JSON.stringify({ ...result, seconds, fault }));
      else if (result) console.log(report(result, seconds, flags, bots));
      if (fault) console.error(`\n${faultText(fault, flags.games)}`);
      if (fault || !result || result.finished < result.games) process.exitCode = 1;
    });
}
