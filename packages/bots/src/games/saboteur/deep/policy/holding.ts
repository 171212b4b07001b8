import { at } from '@foolsgold/rules';
import { promiseOf } from '../../hand.ts';
import { FRONT, HINDRANCES, type Kind } from '../model/kinds.ts';
import type { Menu } from './menu.ts';
import type { Situation } from './situation.ts';
import { GROUP, TRAIT } from './traits.ts';

const MOST_DISCARDS = 3;

function hasTwin(hand: readonly Kind[], place: number): boolean {
  const { sort } = at(hand, place);
  for (let other = 0; other < hand.length; other++) if (other !== place && hand[other]?.sort === sort) return true;
  return false;
}

/** Adds that the card at this place in the hand is played. */
export function addPlay(menu: Menu, { round }: Situation, place: number): void {
  const hand = at(round.hands, round.mover);
  menu.add(GROUP.play + at(hand, place).sort);
  if (hasTwin(hand, place)) menu.add(TRAIT.playTwin);
}

/** Whether nothing that a card could take away is on the table or still to come. */
function isStale({ round: { stock, fronts } }: Situation, { removes }: Kind): boolean {
  for (let bit = 1; bit <= removes; bit <<= 1) if (removes & bit && stock.harms(bit) > 0) return false;
  return removes !== 0 && fronts.every((front) => (front & removes) === 0);
}

function addDiscards(menu: Menu, situation: Situation, cards: number): void {
  const { round, part, likeliest } = situation;
  const { works, mover } = round;
  const hand = at(round.hands, mover);
  for (let place = 0; cards >> place !== 0; place++) {
    if ((cards & (1 << place)) === 0) continue;
    const kind = at(hand, place);
    menu.add(GROUP.discard + kind.sort);
    if (hasTwin(hand, place)) menu.add(TRAIT.discardTwin);
    if (kind.hasCrystal) menu.add(TRAIT.discardCrystal);
    if (kind.door & part.rivalPass) menu.add(TRAIT.discardOwnDoor);
    if (kind.door & part.pass) menu.add(TRAIT.discardRivalDoor);
    if (kind.removes & at(round.fronts, mover) & HINDRANCES) menu.add(TRAIT.discardCure);
    if (isStale(situation, kind)) menu.add(TRAIT.discardStale);
    if (kind.pieces.length > 0 && works.extends(likeliest, works.endsFor(likeliest, part.pass), kind)) {
      menu.add(TRAIT.discardWanted);
    }
  }
}

function offerDiscard(menu: Menu, situation: Situation, cards: number): void {
  const { round } = situation;
  menu.offer('discard', cards, round.mover);
  addDiscards(menu, situation, cards);
  if (round.canDig(round.mover)) menu.add(TRAIT.idle);
}

function offerShed(menu: Menu, situation: Situation, cards: number): void {
  const { fronts, mover } = situation.round;
  const front = at(fronts, mover) & HINDRANCES;
  // The trap comes first, and of several broken tools none is worth two cards.
  const removes = front & FRONT.trap || ((front & (front - 1)) === 0 ? front : 0);
  if (removes === 0) return;
  menu.offer('shed', cards, mover, removes);
  addDiscards(menu, situation, cards);
  menu.add(removes === FRONT.trap ? TRAIT.shedTrap : TRAIT.shedTool);
}

/** The places of the lowest `count` of these values, as bits. */
function lowest(values: readonly number[], count: number): number {
  let cards = 0;
  for (let taken = 0; taken < count; taken++) {
    let least = -1;
    for (let place = 0; place < values.length; place++) {
      if ((cards & (1 << place)) === 0 && (least < 0 || at(values, place) < at(values, least))) least = place;
    }
    cards |= 1 << least;
  }
  return cards;
}

/** Offers each card alone. In Saboteur 2 also the worst two and three, by their own scores and by their promise. */
export function offerDiscards(menu: Menu, situation: Situation): void {
  const { round, part, golds, likeliest } = situation;
  const hand = at(round.hands, round.mover);
  const worths: number[] = [];
  for (let place = 0; place < hand.length; place++) {
    const first = hand.indexOf(at(hand, place));
    if (first === place) offerDiscard(menu, situation, 1 << place);
    worths.push(first === place ? -at(menu.offers, menu.count - 1).score : at(worths, first));
  }
  if (!round.isSecondEdition) return;
  const promises = hand.map(({ name }) => promiseOf(part.role, name, golds[likeliest] === 1));
  for (let count = 2; count <= Math.min(MOST_DISCARDS, hand.length); count++) {
    const [worst, least] = [lowest(worths, count), lowest(promises, count)];
    for (const cards of worst === least ? [worst] : [worst, least]) {
      offerDiscard(menu, situation, cards);
      menu.add(count === 2 ? TRAIT.discardTwo : TRAIT.discardThree);
      if (count === 2) offerShed(menu, situation, cards);
    }
  }
}
