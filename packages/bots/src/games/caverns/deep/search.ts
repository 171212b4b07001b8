import { at, type Chance } from '@foolsgold/rules';
import type { Caverns, CavernsGame, Move } from '@foolsgold/rules/caverns';
import type { Sight } from '../../../bot.ts';
import { bestChallenger, type Placing } from '../../../search/contest.ts';
import { luckFrom, quickChance } from '../../../search/luck.ts';
import { copyOf } from './model/fight.ts';
import { fightOn } from './model/rounds.ts';
import { prospectsOf } from './prospects.ts';
import { stageOf } from './stage.ts';
import { tryMove } from './trying.ts';
import { worldsOf } from './worlds.ts';

/** The best of `moves` other than `first`, and how it compares with that. `work` is counted in imagined rounds. */
export type Search = (first: Move, moves: readonly Move[], work: number) => Placing<Move> | undefined;

/** Tries moves by playing the encounter to its end, and judging the camp that follows. */
export function searchOf(game: CavernsGame, sight: Sight<Caverns>, chance: Chance): Search {
  const { seat, shared: board } = sight.view;
  const stage = stageOf(board);
  let drawWorld: ReturnType<typeof worldsOf> | undefined;
  return (first, moves, work) => {
    const text = game.makeMove(first);
    let spent = 0;
    return bestChallenger({
      candidates: [first, ...moves.filter((move) => game.makeMove(move) !== text)],
      draw() {
        drawWorld ??= worldsOf(game, sight, quickChance(luckFrom(chance)));
        const world = drawWorld();
        spent += 1;
        return (move) => {
          const fight = copyOf(world);
          const me = at(fight.heroes, seat);
          tryMove(fight, me, board, move);
          spent += stage === 'rest' || stage === 'trial' ? 1 : fightOn(fight, stage);
          return prospectsOf(fight, me);
        };
      },
      hasSpent: (share) => spent >= share * work,
    });
  };
}
