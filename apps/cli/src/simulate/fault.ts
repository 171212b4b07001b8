import type { Seat } from '@foolsgold/rules';
import { printable } from '../printable.ts';

export type FaultCode = 'hung' | 'died' | 'flooded' | 'nonsense' | 'refused';

/** What a bot did wrong. The message goes on from "The bot NAME". */
export class Misstep extends Error {
  override readonly name = 'Misstep';
  readonly code: FaultCode;

  constructor(code: FaultCode, message: string) {
    super(message);
    this.code = code;
  }
}

/** Why a simulation stopped, and where. */
export interface BotFault {
  readonly code: FaultCode;
  readonly message: string;
  readonly bot: string;
  readonly game: string;
  readonly seed: string;
  /** Which game of the run, from 1. */
  readonly match: string;
  readonly seat: Seat;
  /** Which move of the match was due, from 1. */
  readonly move: number;
  /** The start of the line that it last wrote, if that was the trouble. */
  readonly answer: string | null;
  /** The end of its standard error. */
  readonly stderr: string;
  /** The line that it was last sent; `null` for a bot with no process of its own. */
  readonly asked: object | null;
}

export function faultText(
  { message, bot, game, seed, match, seat, move, answer, stderr }: BotFault,
  games: number,
): string {
  const logged = stderr.trimEnd().replaceAll('\t', '  ').split(/\r?\n/);
  const lines = [
    `The bot ${JSON.stringify(bot)} ${message}`,
    `  Where:  ${game}, seed ${JSON.stringify(seed)}, game ${match} of ${games}, seat ${seat}, move ${move}`,
    ...(answer === null ? [] : [`  Wrote:  ${answer}`]),
    ...(stderr.trim() === ''
      ? ['  Its standard error is empty.']
      : ['  Its standard error ends:', ...logged.map((line) => `  | ${line}`)]),
  ];
  return lines.map(printable).join('\n');
}
