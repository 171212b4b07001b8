import { statSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { type Bot, botsFor } from '@foolsgold/bots';
import { InputError } from '@foolsgold/rules';
import { type BotFile, compileBot } from './bot-file.ts';
import type { Launch } from './bot-process.ts';
import type { Briefing } from './briefing.ts';
import type { GameAtHand, GameFlags } from './game.ts';

const RUNNER = fileURLToPath(new URL('./runner.js', import.meta.url));

const SCRIPT = /\.[cm]?[jt]s$/i;
/** A comma parts two bots, unless it stands in quotes or after a backslash. */
const ENTRY = /(?<=^|,)(?:"(?:\\.|[^"\\])*"|'[^']*'|\\.|[^,])*/gs;
const MOST_LENGTH = 10_000;

/** A bot that runs in processes of its own. */
export interface Program extends Launch {
  readonly name: string;
}

export type Entrant = Bot | Program;

interface Flags extends GameFlags {
  readonly bots?: string;
  readonly guesses: boolean;
}

function fail(reason: string): never {
  throw new InputError([], `--bots: ${reason}`);
}

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

async function entrantOf(entry: string, { game, brought }: GameAtHand, flags: Flags): Promise<Entrant> {
  function inRunner(name: string, file?: BotFile): Program {
    const withMods = (game.mods || !file) && { flags: { game: game.id, players: flags.players, mod: flags.mod } };
    const briefing: Briefing = { name, file, game: game.id, guesses: flags.guesses, ...withMods };
    return { name, words: [process.execPath, RUNNER], briefing: JSON.stringify(briefing) };
  }

  const roster = botsFor(game);
  const name = entry.toLowerCase();
  const builtIn = roster.find((bot) => bot.name === name);
  if (builtIn) return builtIn;
  if (brought.some((bot) => bot.name === name)) return inRunner(name);
  if (SCRIPT.test(entry) && isFile(entry)) return inRunner(entry, await compileBot(entry));

  if (/\s/.test(entry)) return { name: entry, words: ['/bin/sh', '-c', entry] };
  if (isFile(entry)) {
    if (statSync(entry).mode & 0o111) return { name: entry, words: [entry.includes('/') ? entry : `./${entry}`] };
    fail(
      `${entry} is neither JavaScript, TypeScript nor executable; give the command that runs it, as in "python3 bot.py"`,
    );
  }
  if (/[./]/.test(entry)) fail(`there is no file ${JSON.stringify(entry)}`);
  const known = [...roster, ...brought].map((bot) => bot.name).join(', ');
  return fail(`there is no bot ${JSON.stringify(entry)}; ${game.id} has ${known}. A file or a command will do too`);
}

/** The bots of `--bots`: names, files and commands. Nothing is started yet. Throws an `InputError`. */
export async function entrantsNamed(atHand: GameAtHand, flags: Flags): Promise<Entrant[]> {
  const { bots: list = botsFor(atHand.game)[0].name, players } = flags;
  if (list.length > MOST_LENGTH) fail(`at most ${MOST_LENGTH} characters`);
  const entries = Array.from(list.matchAll(ENTRY), ([entry]) => entry.trim());
  if (entries.length > players) fail(`${entries.length} bots do not fit ${players} seats`);
  const entrants = new Map<string, Entrant>();
  for (const entry of new Set(entries)) entrants.set(entry, await entrantOf(entry, atHand, flags));
  return entries.flatMap((entry) => entrants.get(entry) ?? []);
}
