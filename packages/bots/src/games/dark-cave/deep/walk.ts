import { STEP } from '../terrain.ts';
import { PLOT } from './cave-graph.ts';
import { GOBLIN, LINDWORM, RAT } from './deck.ts';
import { GOALS } from './distances.ts';
import { type Miner, UNSURE } from './miner.ts';
import type { Model } from './model.ts';
import type { Style } from './style.ts';

/** The goal that a dwarf makes for: a likely one, a near one, and in a duel one where it would be first. */
export function aimOf(model: Model, miner: Miner, style: Style): number {
  if (miner.aim !== UNSURE) return miner.aim;
  const { distances, miners } = model;
  const { hopes, node, seat } = miner;
  const rival = miners.length === 2 ? model.miner(1 - seat).node : 0;
  let likeliest = 0;
  for (const hope of hopes) likeliest = Math.max(likeliest, hope);
  let most = -Infinity;
  for (let each = 0; each < GOALS; each++) {
    // Each seat leans to another corner when all are as far, so that the dwarfs spread out.
    const goal = (seat + each) % GOALS;
    const hope = hopes[goal] ?? 0;
    if (hope < likeliest / 4) continue;
    const length = distances.cost(goal, node) / STEP;
    const lead = rival === 0 ? 0 : Math.max(-8, Math.min(8, distances.cost(goal, rival) / STEP - length));
    const worth = hope * (style.wrongGoal + style.aimAhead * lead) - length;
    if (worth <= most + 1e-6) continue;
    most = worth;
    miner.aim = goal;
  }
  return miner.aim;
}

/** The node that the mover steps onto next by habit, or none if it stops. */
export function nextStep(model: Model, style: Style): number {
  const { mover, cave, lairs } = model;
  if (model.steps <= 0) return 0;
  const next = model.distances.next(aimOf(model, mover, style), mover.node);
  if (next === 0 || cave.has(next, PLOT) || cave.webAt(mover.node, cave.sideTo(mover.node, next)) > mover.axes)
    return 0;
  const isFeared =
    lairs[LINDWORM] === next || lairs[RAT] === next || (lairs[GOBLIN] === next && model.miners.length > 2);
  return isFeared ? 0 : next;
}

export function walk(model: Model, style: Style): void {
  for (let next = nextStep(model, style); next !== 0; next = nextStep(model, style)) model.step(next);
}
