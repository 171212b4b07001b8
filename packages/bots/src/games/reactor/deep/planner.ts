import type { Chance } from '@foolsgold/rules';
import { type Move, type Reactor, reactor } from '@foolsgold/rules/reactor';
import type { Sight } from '../../../bot.ts';
import type { Improvement, Planner } from '../../../search/planner.ts';
import { sharp } from '../pilot.ts';
import { endOf, movesOf } from './moves.ts';
import { isModelled } from './position.ts';
import { BLUNDER, Thought } from './thought.ts';

/** Another's move is judged in an even mood. */
const EVEN = 0.5;

function plans({ view: { shared } }: Sight<Reactor>): boolean {
  return !shared.question && isModelled(shared);
}

function move(sight: Sight<Reactor>, chance: Chance): Move {
  if (!plans(sight)) return sharp.move(sight, chance);
  const thought = new Thought(sight);
  const { line } = thought.bestTurn();
  // SP that the turn does not need are spent first, on cards that may give a better one.
  const spare = line.position.me.sp - line.saved;
  const draw = thought.position.me.hand.find((card) => card.draw > 0 && card.cost <= spare);
  if (draw && line.position.ending === undefined) return { type: 'play', card: draw.name, hex: null };
  return movesOf(line, 1 - sight.view.seat)[0] ?? endOf(thought.position);
}

function improve(sight: Sight<Reactor>, made: Move, chance: Chance): Improvement<Reactor> | undefined {
  if (!plans(sight)) return undefined;
  const thought = new Thought(sight, EVEN);
  const better = thought.betterThan(made, chance);
  if (!better || better.gain < BLUNDER) return undefined;
  const moves = movesOf(better.line, 1 - sight.view.seat);
  const [first = endOf(thought.position)] = moves;
  if (reactor.makeMove(first) === reactor.makeMove(made)) return undefined;
  // What comes after an attack or a scan depends on how it turns out.
  const last = moves.findIndex(({ type }) => type === 'attack' || type === 'scan');
  return { moves: [first, ...moves.slice(1, last < 0 ? undefined : last + 1)], gain: Math.min(1, better.gain) };
}

/** Plans the turns of the duel and of Time bomb. The set-up, the questions and the other missions are left to `sharp`. */
export const deep: Planner<Reactor> = { name: 'deep', move, speak: () => [], improve };
