import { type Bot, botsFor, type Estimate, simulate, type SimulationResult } from '@foolsgold/bots';
import { reporterFor } from '@foolsgold/bots/host';
import { type Game, InputError } from '@foolsgold/rules';
import { Command } from 'commander';
import { gameFor, jsonValue, wholeNumber } from '../arguments.ts';
import { modOption, modsAtHand } from '../mod/at-hand.ts';

interface Flags {
  readonly game: string;
  readonly players: number;
  readonly games: number;
  readonly seed: string;
  readonly bots?: string;
  readonly mod?: readonly string[];
  readonly side?: string;
  readonly guesses: boolean;
  readonly options?: unknown;
  readonly json: boolean;
}

function botsNamed(game: Game, { bots: list, players }: Flags): Bot[] {
  const roster = botsFor(game);
  const names = list?.split(',').map((name) => name.trim().toLowerCase()) ?? [roster[0].name];
  if (names.length > players) throw new InputError([], `--bots: ${names.length} bots do not fit ${players} seats`);
  return names.map((name) => {
    const bot = roster.find((each) => each.name === name);
    if (bot) return bot;
    const known = roster.map((each) => each.name).join(', ');
    throw new InputError([], `--bots: there is no bot ${JSON.stringify(name)}; ${game.id} has ${known}`);
  });
}

function checkSide(game: Game, { side, games }: Flags, bots: readonly Bot[]): void {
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

function report(result: SimulationResult, seconds: number, flags: Flags, [first, second]: readonly Bot[]): string {
  const { games, finished, moves, unwon, length, goldByRole, side } = result;
  const unplayed = Object.keys(result.played).filter((card) => result.played[card] === 0);
  return [
    `${finished} of ${games} games finished, in ${moves} moves and ${seconds} s. Nobody won ${unwon} of them.`,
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
    .option('--bots <a,b,...>', "repeated to fill the table, and rotated through the seats (default: the game's best)")
    .option('--side <name>', 'play each deal twice: this side by the first of two bots, then by the second')
    .option('--guesses', "mark the bots' guesses at hidden roles", false)
    .option('--options <json>', "the game's options", jsonValue)
    .addOption(modOption('play with this mod'))
    .option('--json', 'print the result as JSON', false)
    .action(async (flags: Flags) => {
      const { shelf, chosen } = await modsAtHand(flags.mod);
      const parent = gameFor(flags.game, flags.players, shelf.games);
      const game = shelf.combine(
        parent,
        chosen.filter((name) => name !== parent.mods?.[0]?.id),
      );
      const bots = botsNamed(game, flags);
      checkSide(game, flags, bots);
      const began = performance.now();
      const result = simulate({ ...flags, game, bots, onProgress: progress(flags.games) });
      const seconds = Math.round(performance.now() - began) / 1000;
      console.log(flags.json ? JSON.stringify({ ...result, seconds }) : report(result, seconds, flags, bots));
      if (result.finished < result.games) process.exitCode = 1;
    });
}
