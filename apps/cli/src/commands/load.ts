import { Command, InvalidArgumentError } from 'commander';
import { gameFor, wholeNumber } from '../arguments.ts';
import type { LoadResult } from '../load/run.ts';
import { printable } from '../printable.ts';

interface Flags {
  readonly url: string;
  readonly game: string;
  readonly players: number;
  readonly tables: number;
  readonly pace: number;
  readonly patience: number;
  readonly json: boolean;
}

function webAddress(text: string): string {
  const url = text.replace(/^ws/i, 'http');
  if (URL.canParse(url) && /^https?:\/\//i.test(url)) return url;
  throw new InvalidArgumentError("Expected the front page's address, as in http://localhost:2567/.");
}

function describe({ tables, finished, moves, seconds, lost, doubled, rejoins, p50, p99 }: LoadResult): string {
  return [
    `${finished} of ${tables} tables finished, in ${moves} moves and ${seconds} s.`,
    `A move was answered in ${p50} ms (median) and ${p99} ms (99th percentile).`,
    `${lost} moves were lost and ${doubled} doubled, over ${rejoins} rejoins.`,
  ].join('\n');
}

export function loadCommand(): Command {
  return new Command('load')
    .description('play whole games against a server of your own, over real sockets')
    .requiredOption('--url <url>', "the server's front page", webAddress)
    .requiredOption('--game <id>', 'which game')
    .requiredOption('--players <n>', 'seats at each table, each with a socket', wholeNumber(1, 64))
    .requiredOption('--tables <t>', 'how many tables play at once', wholeNumber(1, 10_000))
    .option('--pace <ms>', 'how long a player thinks before each move, on average', wholeNumber(0, 60_000), 0)
    .option('--patience <seconds>', 'give up on a table that stands still this long', wholeNumber(1, 3600), 60)
    .option('--json', 'print the result as JSON', false)
    .addHelpText('after', '\nIf the server has a HOST_PASSWORD, set it here too.')
    .action(async (flags: Flags) => {
      const { runLoad } = await import('../load/run.ts');
      const result = await runLoad({
        ...flags,
        game: gameFor(flags.game, flags.players),
        password: process.env.HOST_PASSWORD,
        patienceMs: flags.patience * 1000,
      });
      console.log(flags.json ? JSON.stringify(result) : describe(result));
      for (const [why, count] of Object.entries(result.faults))
        console.error(printable(`${count} did not finish: ${why}`));
      if (result.finished < result.tables || result.lost + result.doubled > 0) process.exitCode = 1;
    });
}
