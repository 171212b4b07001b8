import type { Seat } from '@foolsgold/rules';
import { attackNamed, type Blow, foes, forecast, type Shared } from '@foolsgold/rules/caverns';
import type { Suit } from './art/index.ts';
import { edition } from './edition.ts';

export function suitOf(card: string): Suit {
  const kind = edition.rules.parts.get(card)?.kind;
  return kind === 'attack' || kind === 'action' ? kind : 'item';
}

/** What is printed on an attack. */
export function damageOf(card: string): number | undefined {
  return attackNamed(edition.rules.parts, card)?.damage;
}

export function faceDown(id: number, seat: Seat): Blow {
  const unknown = { card: null, aim: {}, target: null, damage: 0, kills: false, marks: [], foiled: null };
  return { id, seat, face: 'down', landed: false, ...unknown };
}

/**
 * What a card that is set now would deal if nobody meddled, where that is not what it says.
 * With no creature named, it must be the same for all of them.
 */
export function damageHere(shown: Shared, seat: Seat | null, card: string, creature?: number): number | undefined {
  const { prompt } = shown;
  const isBlow = prompt?.type === 'set' && (prompt.purpose === 'attack' || prompt.purpose === 'counter');
  if (!isBlow || seat === null || suitOf(card) !== 'attack') return undefined;
  const targets = creature === undefined ? foes(shown).map(({ id }) => id) : [creature];
  const [damage, ...others] = targets.map((id) => {
    const blow: Blow = { ...faceDown(-1, seat), face: 'up', card, aim: { creature: id } };
    const stack = [...shown.stack.filter(({ landed }) => landed), blow];
    return forecast(edition.rules.parts, { ...shown, stack }).stack.at(-1)?.damage;
  });
  return damage !== damageOf(card) && others.every((other) => other === damage) ? damage : undefined;
}

/** A hand as it is held: attacks from weak to strong, then actions. Each card keeps its place in the true hand. */
export function fanned(hand: readonly string[]): [index: number, card: string][] {
  const weight = (card: string): number => damageOf(card) ?? Number.MAX_SAFE_INTEGER;
  return [...hand.entries()].sort(([, a], [, b]) => weight(a) - weight(b) || a.localeCompare(b, 'en'));
}
