import { workerData } from 'piscina';
import { rehearse } from '@foolsgold/bots/host';
import type { ModStamp } from '@foolsgold/rules';
import { findGame, games } from '@foolsgold/rules/games';
import { broughtBotIn, type Edition, readCodeMod, Shelf } from '@foolsgold/rules/mod-host';
import { type Bundle, runBundle } from '../mods/script.ts';
import { localMind, type Question } from './thinker.ts';

/** A question as it crosses to a thread, which has its own copy of the games. */
export interface Job extends Omit<Question, 'game' | 'brought'> {
  readonly task: 'move' | 'speak';
  readonly edition: Edition;
  /** Whether the bot is a mod's. */
  readonly isBrought?: boolean;
}

/** Warms `deep` up for a game. It plays the standard rules, so no mod's code runs. */
export interface Rehearsal {
  readonly task: 'rehearse';
  readonly game: string;
}

/** The code of a mod as the server loaded it. A thread that read the file again might find another. */
export interface ModCode {
  readonly stamp: ModStamp;
  readonly bundle: Bundle;
  readonly isKept: boolean;
}

async function stock(): Promise<Shelf> {
  const shelf = new Shelf(games);
  for (const { stamp, bundle, isKept } of (workerData ?? []) as readonly ModCode[]) {
    const shelved = { stamp, mod: readCodeMod(stamp.id, await runBundle(stamp.id, bundle)) };
    if (isKept) shelf.keep(shelved);
    else shelf.add(shelved);
  }
  return shelf;
}

let stocked: Promise<Shelf> | undefined;

/** With no job it only loads the mods, and so says when the thread is ready. */
export default async function answer(job: Job | Rehearsal | null): Promise<unknown> {
  const shelf = await (stocked ??= stock());
  if (!job) return null;
  if (job.task === 'rehearse') {
    const standard = findGame(job.game);
    return standard && rehearse(standard);
  }
  const { task, edition, isBrought, ...question } = job;
  const game = shelf.rulesOf(edition);
  if (!game) throw new RangeError(`The thread has no ${edition.game} of version ${edition.version}.`);
  const brought = isBrought ? broughtBotIn(shelf, edition, question.bot) : undefined;
  return localMind[task]({ ...question, game, brought });
}
