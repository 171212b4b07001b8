import { inForce, isAlive, isFoe } from './board.ts';
import { actionNamed, attackNamed, type Parts, type Swing } from './parts.ts';
import type { Blow, Creature, Shared } from './types.ts';

export interface Forecast {
  readonly stack: readonly Blow[];
  readonly creatures: readonly Creature[];
}

/** How damage to a creature is shared out: a barrier takes it first, and the excess gets through. */
export function shares<Of extends Creature>(creatures: readonly Of[], target: Of, damage: number): [Of, number][] {
  const barrier = creatures.find(({ guards, life }) => guards === target.id && life > 0);
  if (!barrier) return [[target, damage]];
  const taken = Math.min(damage, barrier.life);
  return [
    [barrier, taken],
    [target, damage - taken],
  ];
}

function damageOf(parts: Parts, rules: ReturnType<typeof inForce>, swing: Swing): number {
  const { board, blow, earlier } = swing;
  const card = attackNamed(parts, blow.card);
  if (!card || blow.foiled !== null || !isAlive(board, blow.seat)) return 0;
  const before = earlier.at(-1);
  const lift = before?.foiled === null ? attackNamed(parts, before.card)?.nextFactor : undefined;
  let damage = card.damage * (card.factor?.(swing) ?? 1) * (lift ?? 1);
  for (const mark of blow.marks) damage *= actionNamed(parts, mark)?.factor ?? 1;
  for (const [hooks, holder] of rules) damage = hooks.damage?.(damage, swing, holder) ?? damage;
  return Math.floor(damage);
}

/** What the revealed blows will do if nobody answers. A blow whose creature is dead goes to the first that lives. */
export function forecast(parts: Parts, board: Shared): Forecast {
  const rules = inForce(parts, board);
  const creatures = board.creatures.map((creature) => ({ ...creature }));
  const stack: Blow[] = [];
  for (const blow of board.stack) {
    if (blow.landed || blow.face === 'down') {
      stack.push(blow);
      continue;
    }
    const aimed = creatures.find(({ id }) => id === blow.aim.creature);
    const target = aimed && isFoe(aimed) ? aimed : creatures.find(isFoe);
    const damage = target ? damageOf(parts, rules, { board, blow, target, creatures, earlier: stack }) : 0;
    if (target) for (const [hit, share] of shares(creatures, target, damage)) hit.life = Math.max(0, hit.life - share);
    const { id, seat, face, card, aim, marks, foiled } = blow;
    const kills = target?.life === 0;
    // Written out, since bots call this by the thousand and a spread costs several times as much.
    stack.push({ id, seat, face, card, aim, target: target?.id ?? null, damage, kills, landed: false, marks, foiled });
  }
  return { stack, creatures };
}
