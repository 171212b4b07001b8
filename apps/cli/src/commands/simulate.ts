import { type Bot, botsFor, simulate } from '@foolsgold/bots';
import { type Game, InputError } from '@foolsgold/rules';
import { Command, InvalidArgumentError } from 'commander';
import { gameFor, wholeNumber } from '../arguments.ts';

interface Flags {
  readonly game: string;
  readonly players: number;
  readonly games: number;
  readonly seed: string;
  readonly bots?: string;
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

function jsonValue(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new InvalidArgumentError('Expected JSON.');
  }
}

export function simulateCommand(): Command {
  return new Command('simulate')
    .description('let bots play whole games, without a server')
    .requiredOption('--game <id>', 'which game')
    .requiredOption('--players <n>', 'seats at the table', wholeNumber(1, 64))
    .requiredOption('--games <k>', 'how many games', wholeNumber(1, 10_000_000))
    .option('--seed <s>', 'any text; the same seed gives the same games', '1')
    .option('--bots <a,b,...>', "repeated to fill the table, and rotated through the seats (default: the game's best)")
    .option('--options <json>', "the game's options", jsonValue)
    .option('--json', 'print the result as JSON', false)
    .action((flags: Flags) => {
      const game = gameFor(flags.game, flags.players);
      const began = performance.now();
      const result = simulate({ ...flags, game, bots: botsNamed(game, flags) });
      const seconds = Math.round(performance.now() - began) / 1000;
      const { games, finished, moves, unwon, winRate } = result;
      const lines = [
        `${finished} of ${games} games finished, in ${moves} moves and ${seconds} s. Nobody won ${unwon} of them.`,
        ...Object.entries(winRate).map(([name, rate]) => `${name} won ${(rate * 100).toFixed(1)}% of its seats.`),
      ];
      console.log(flags.json ? JSON.stringify({ ...result, seconds }) : lines.join('\n'));
      if (finished < games) process.exitCode = 1;
    });
}
