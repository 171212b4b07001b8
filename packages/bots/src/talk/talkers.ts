import type { Game } from '@foolsgold/rules';
import { talker as cave } from '../games/dark-cave/talker.ts';
import { talker as mine } from '../games/saboteur/talker.ts';
import type { Talker } from './talker.ts';

const TALKERS = new Map<string, Talker>([
  ['dark-cave', cave],
  ['saboteur', mine],
  ['saboteur-2', mine],
]);

/** Only the games with hidden roles have one. */
export function talkerFor({ id }: Game): Talker | undefined {
  return TALKERS.get(id);
}

/** Whether the built-in bot of this name talks. `random` has no side to argue for. */
export function isTalkative(bot: string | null): boolean {
  return bot === 'sharp' || bot === 'steady' || bot === 'deep';
}
