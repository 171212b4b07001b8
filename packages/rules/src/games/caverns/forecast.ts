import { foes, inForce, isAlive } from './board.ts';
import { actionNamed, attackNamed, type Parts, type Swing } from './parts.ts';
import type { Blow, Creature, Shared } from './types.ts';

export interface Forecast {
  readonly stack: readonly Blow[];
  readonly creatures: readonly Creature[];
}

/** How damage to a creature is shared out: a barrier takes it first, and the excess gets through. */
export function shares(creatures: readonly Creature[], target: Creature, damage: number): [Creature, number][] {
  const barrier = creatures.find(({ guards, life }) => guards === target.id && life > 0);
  if (!barrier) return [[target, damage]];
  const taken = Math.min(damage, barrier.life);
  return [
    [barrier, taken],
    [target, damage - taken],
  ];
}

function damageOf(parts: Parts, swing: Swing): number {
  const { board, blow, earlier } = swing;
  const card = attackNamed(parts, blow.card);
  if (!card || blow.foiled !== null || !isAlive(board, blow.seat)) return 0;
  const before = earlier.at(-1);
  const factors = [
    card.factor?.(swing),
    before?.foiled === null ? attackNamed(parts, before.card)?.nextFactor : 1,
    ...blow.marks.map((mark) => actionNamed(parts, mark)?.factor),
  ];
  let damage = factors.reduce((product: number, factor = 1) => product * factor, card.damage);
  for (const [hooks, holder] of inForce(parts, board)) damage = hooks.damage?.(damage, swing, holder) ?? damage;
  return Math.floor(damage);
}

/** What the revealed blows will do if nobody answers. A blow whose creature is dead goes to the first that lives. */
export function forecast(parts: Parts, board: Shared): Forecast {
  let { creatures } = board;
  const stack: Blow[] = [];
  for (const blow of board.stack) {
    if (blow.landed || blow.face === 'down') {
      stack.push(blow);
      continue;
    }
    const left = foes({ creatures });
    const target = left.find(({ id }) => id === blow.aim.creature) ?? left[0];
    const damage = target ? damageOf(parts, { board, blow, target, creatures, earlier: stack }) : 0;
    for (const [creature, share] of target ? shares(creatures, target, damage) : []) {
      creatures = creatures.with(creature.id - 1, { ...creature, life: Math.max(0, creature.life - share) });
    }
    stack.push({ ...blow, target: target?.id ?? null, damage, kills: foes({ creatures }).length < left.length });
  }
  return { stack, creatures };
}
