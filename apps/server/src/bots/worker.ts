import { findGame } from '@foolsgold/rules/games';
import { type Question, thisThread } from './thinker.ts';

/** A question as it crosses to a thread, which has its own copy of the games. */
export interface Job extends Omit<Question, 'game'> {
  readonly task: 'move' | 'speak';
  readonly id: string;
  readonly version: number;
}

export default function answer({ task, id, version, ...question }: Job): Promise<unknown> {
  const game = findGame(id, version);
  if (!game) throw new RangeError(`The thread has no ${id} of version ${version}.`);
  return thisThread[task]({ ...question, game });
}
