import { type Seat, without } from '../../index.ts';
import type { Draft } from './draft.ts';
import { reveal } from './stealth.ts';
import type { CardName, Harm } from './types.ts';
import { hpOf } from './view.ts';

/** Hands are kept in order of name, so that a card's place says nothing of when it came. */
export function drawUpTo(draft: Draft, seat: Seat, size: number): void {
  let { draw, hand, discard } = draft.casket(seat);
  while (hand.length < size && draw.length + discard.length > 0) {
    if (draw.length === 0) [draw, discard] = [draft.chance.shuffle(discard), []];
    const wanted = size - hand.length;
    [hand, draw] = [[...hand, ...draw.slice(0, wanted)].sort(), draw.slice(wanted)];
  }
  draft.setCasket(seat, { draw, hand, discard });
}

export function discardFromHand(draft: Draft, seat: Seat, cards: readonly CardName[]): void {
  const { hand, discard } = draft.casket(seat);
  draft.setCasket(seat, { hand: without(hand, cards), discard: [...discard, ...cards].sort() });
}

/** Moves some of the lost cards, by chance, to a pile. Returns how many there were. */
export function recover(draft: Draft, seat: Seat, count: number, pile: 'hand' | 'discard'): number {
  const casket = draft.casket(seat);
  const cards = draft.chance.shuffle(casket.lost).slice(0, count);
  draft.setCasket(seat, { lost: without(casket.lost, cards), [pile]: [...casket[pile], ...cards].sort() });
  return cards.length;
}

function fall(draft: Draft, seat: Seat): void {
  const { faction } = draft.casket(seat);
  const returns = faction && !draft.body(seat).returned ? draft.state.content.factions[faction].returns : 0;
  if (returns > 0) {
    draft.setBody(seat, { returned: true, wounds: 0 });
    draft.tell(seat, { type: 'returned', hp: recover(draft, seat, returns, 'hand') });
    return;
  }
  reveal(draft, seat, 'fall');
  draft.setCasket(seat, { fallen: true, caught: true });
  draft.tell(seat, { type: 'fell' });
}

/** Each point removes a card: from the top of the draw pile, then by chance from the discards, then from the hand. */
export function harm(draft: Draft, seat: Seat, points: number, by: Harm): number {
  const before = draft.casket(seat);
  const damage = Math.min(points, hpOf(before));
  if (damage === 0) return 0;
  const some = (pile: readonly CardName[], count: number): CardName[] =>
    count > 0 ? draft.chance.shuffle(pile).slice(0, count) : [];
  const discards = some(before.discard, damage - before.draw.length);
  const held = some(before.hand, damage - before.draw.length - before.discard.length);
  draft.setCasket(seat, {
    draw: before.draw.slice(damage),
    discard: without(before.discard, discards),
    hand: without(before.hand, held),
    lost: [...before.lost, ...before.draw.slice(0, damage), ...discards, ...held].sort(),
  });
  const hp = hpOf(before) - damage;
  draft.tell(seat, { type: 'harmed', by, damage, hp });
  if (hp === 0) fall(draft, seat);
  return damage;
}
