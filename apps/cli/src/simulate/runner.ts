// The process in which a file's bot or a mod's plays one seat. It speaks the same lines as any other program.
import { createInterface } from 'node:readline';
import { inspect } from 'node:util';
import { type Bot, sightOf } from '@foolsgold/bots';
import { botFrom } from '@foolsgold/bots/host';
import { type Game, seededChance } from '@foolsgold/rules';
import { findGame } from '@foolsgold/rules/games';
import { asWritten, loadBot } from './bot-file.ts';
import type { Briefing } from './briefing.ts';
import type { GameAtHand } from './game.ts';
import type { Answer, SeatLine } from './lines.ts';

// The bot may print as it likes: standard output is kept for the answers.
const write = process.stdout.write.bind(process.stdout);
process.stdout.write = process.stderr.write.bind(process.stderr);

function textOf(game: Game, move: unknown): string {
  try {
    const text: unknown = game.makeMove(move);
    if (typeof text === 'string' && !(move instanceof Promise)) return text;
  } catch {
    // What the rules trip over in something that is no move would not help its author.
  }
  throw new TypeError(`move() gave ${inspect(move)}, which is no move. Give one of game.moves(view).`);
}

function answerOf(game: Game, bot: Bot, line: SeatLine, wantsGuesses: boolean): Answer {
  if (line.result) return { moves: [] };
  const [sight, chance] = [sightOf(line), seededChance(line.seed)];
  if (line.moves.length === 0) return { moves: [], claims: bot.speak(sight, chance) };
  const guesses = wantsGuesses ? bot.guess?.(sight) : undefined;
  return { moves: [textOf(game, bot.move(sight, chance))], guesses, follow: true };
}

/** Reports what the bot throws by its own files and lines. Our frames would only bury those. */
function dieOfErrors({ file }: Briefing, atHand: GameAtHand | undefined): void {
  const isOurs = (line: string): boolean =>
    /^\s+at /.test(line) && !/foolsgold-bot|node_modules\/(?!foolsgold)/.test(line);
  process.on('uncaughtException', (error) => {
    const lines = inspect(error)
      .replace(/data:text\/javascript[\w;,+/=]+/g, 'the bot')
      .split('\n');
    const text = lines.filter((line) => !isOurs(line)).join('\n');
    console.error(file ? asWritten(file, text) : (atHand?.traceToMod(error) ?? text));
    process.exit(1);
  });
}

async function prepare(briefing: Briefing): Promise<(line: SeatLine) => Answer> {
  const { name, file, flags, guesses } = briefing;
  const atHand = flags && (await (await import('./game.ts')).gameAtHand(flags));
  const game = atHand?.game ?? findGame(briefing.game);
  if (!game) throw new RangeError(`There is no game ${briefing.game}.`);
  dieOfErrors(briefing, atHand);
  // From here on, the time is the bot's own.
  write('ready\n');
  const given = file ? await loadBot(file) : atHand?.brought.find((each) => each.name === name)?.given;
  const bot = botFrom(file ? `The default export of ${name}` : name, given, game);
  return (line) => answerOf(game, bot, line, guesses);
}

let answer: ((line: SeatLine) => Answer) | undefined;
for await (const text of createInterface({ input: process.stdin })) {
  if (answer) write(`${JSON.stringify(answer(JSON.parse(text) as SeatLine))}\n`);
  else answer = await prepare(JSON.parse(text) as Briefing);
}
// A timer of the bot's must not keep the command waiting.
process.exit();
