import type { Seat } from '../../index.ts';
import { cardOf } from './content.ts';
import type { Draft } from './draft.ts';
import { HAND_LIMIT, isDark, MOST_ARMOUR, MOST_WOUNDS } from './figures.ts';
import {
  afterArmour,
  armourAgainst,
  bonusFor,
  CRITICAL,
  DEFENCE_ODDS,
  DIE_FACES,
  hindranceOf,
  isHit,
  shotOf,
} from './odds.ts';
import { discardFromHand, drawUpTo, harm, recover } from './piles.ts';
import { reveal } from './stealth.ts';
import type { Card, CardName, Hit, Question } from './types.ts';
import { hpOf } from './view.ts';

function ask(draft: Draft, question: Question): void {
  draft.set({ question, asked: draft.state.asked + 1 });
}

/** Asks whenever some weapon could reach, whatever the hand holds: not asking would show the hand. */
export function offerAttack(draft: Draft, kind: 'alarm' | 'parting', seat: Seat, target: Seat): void {
  const reaches = (weapon: 'melee' | 'ranged'): boolean =>
    !hindranceOf({ kind: weapon, range: Infinity }, draft.body(seat), draft.body(target).hex, isDark(draft.state));
  if (draft.casket(seat).hand.length > 0 && (reaches('melee') || reaches('ranged'))) ask(draft, { kind, seat, target });
}

/** Takes a card from the hand, and does all that it does to its owner. */
export function useCard(draft: Draft, seat: Seat, name: CardName): Card {
  const card = cardOf(draft.state.content, name);
  const { hand } = draft.casket(seat);
  // The draw comes first, so that a reshuffle cannot bring the card itself back.
  if (card.draw > 0) drawUpTo(draft, seat, Math.min(HAND_LIMIT, hand.length - 1 + card.draw) + 1);
  discardFromHand(draft, seat, [name]);
  const { steps, brace, armour } = draft.body(seat);
  draft.setBody(seat, {
    steps: steps + card.steps,
    brace: brace + card.brace,
    armour: Math.min(MOST_ARMOUR, armour + card.armour),
  });
  harm(draft, seat, card.burn, 'burn');
  return card;
}

function wound(draft: Draft, { by, target, card: name }: Hit, points: number): void {
  const card = cardOf(draft.state.content, name);
  const damage = harm(draft, target, points, 'attack');
  if (damage === 0) return;
  if (card.bleed > 0 && !draft.casket(target).fallen) {
    const wounds = Math.min(MOST_WOUNDS, draft.body(target).wounds + card.bleed);
    draft.setBody(target, { wounds });
    draft.tell(target, { type: 'wounded', wounds });
  }
  if (card.slow > draft.body(target).slowed && !draft.casket(target).fallen) {
    draft.setBody(target, { slowed: card.slow });
    draft.tell(target, { type: 'slowed', sp: card.slow });
  }
  const cards = card.drain > 0 ? recover(draft, by, Math.min(card.drain, damage), 'discard') : 0;
  if (cards > 0) draft.tell(by, { type: 'drained', cards, hp: hpOf(draft.casket(by)) });
}

/** Armour, then one defence die for each point that is left. */
export function land(draft: Draft, hit: Hit): void {
  const armour = armourAgainst(cardOf(draft.state.content, hit.card), draft.body(hit.target));
  const points = afterArmour(hit.damage, armour);
  const dice = Array.from({ length: points }, () => draft.roll(DEFENCE_ODDS) === 0);
  draft.tell(hit.target, { type: 'defended', absorbed: hit.damage - points, dice });
  wound(draft, hit, dice.filter((cancels) => !cancels).length);
}

export function react(draft: Draft, hit: Hit, name: CardName): void {
  draft.tell(hit.target, { type: 'reacted', card: name });
  const { block, thorns } = useCard(draft, hit.target, name);
  land(draft, { ...hit, damage: Math.max(0, hit.damage - block) });
  harm(draft, hit.by, thorns, 'thorns');
}

export function attack(draft: Draft, seat: Seat, name: CardName, target: Seat): void {
  reveal(draft, seat, 'attack');
  const shot = shotOf(cardOf(draft.state.content, name), draft.body(seat), draft.body(target), isDark(draft.state));
  const dice = [draft.roll(DIE_FACES), draft.roll(DIE_FACES)] as const;
  const sum = dice[0] + dice[1] - shot.penalty;
  const result = !isHit(shot, sum) ? 'miss' : sum === CRITICAL ? 'critical' : 'hit';
  draft.tell(seat, { type: 'attacked', target, card: name, arc: shot.arc, dice, sum, need: shot.need, result });
  useCard(draft, seat, name);
  if (result === 'miss') return;
  const hit = { by: seat, target, card: name, damage: shot.damage + bonusFor(sum) };
  if (result === 'critical') wound(draft, hit, hit.damage);
  // Asked with or without a reaction in hand, for the same reason as above.
  else if (shot.arc === 'front' && draft.casket(target).hand.length > 0)
    ask(draft, { kind: 'reaction', seat: target, hit });
  else land(draft, hit);
}
