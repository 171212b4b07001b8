import { at } from '@foolsgold/rules';
import type { Piece } from '../../pieces.ts';
import { placeIn } from '../model/act.ts';
import { FRONT, HINDRANCES, type Kind } from '../model/kinds.ts';
import { exposureOf, keepOf, promiseOf, reliefOf } from './habit.ts';
import type { Menu } from './menu.ts';
import type { Situation } from './situation.ts';
import { GROUP, TRAIT } from './traits.ts';

const MOST_DISCARDS = 3;
/** A discard that `sharp` would not choose starts this far behind the one that it would. */
const UNUSUAL = 0.05;

function hasTwin(hand: readonly Kind[], place: number): boolean {
  const { sort } = at(hand, place);
  for (let other = 0; other < hand.length; other++) if (other !== place && hand[other]?.sort === sort) return true;
  return false;
}

/** Offers to play the card at this place in the hand. `worth` is `sharp`'s, before it counts the loss of the card. */
export function offerPlay(
  menu: Menu,
  situation: Situation,
  place: number,
  target: number,
  worth: number,
  removes = 0,
  piece?: Piece,
): void {
  const hand = at(situation.round.hands, situation.round.mover);
  const keep = keepOf(situation, at(hand, place));
  menu.offer(piece ? 'lay' : 'action', 1 << place, target, worth - keep, removes, piece);
  if (situation.isPlain) return;
  menu.add(TRAIT.keep, keep);
  menu.add(GROUP.play + at(hand, place).sort);
  if (hasTwin(hand, place)) menu.add(TRAIT.playTwin);
}

/** Whether nothing that a card could take away is on the table or still to come. */
function isStale({ round: { stock, fronts } }: Situation, { removes }: Kind): boolean {
  for (let bit = 1; bit <= removes; bit <<= 1) if (removes & bit && stock.harms(bit) > 0) return false;
  return removes !== 0 && fronts.every((front) => (front & removes) === 0);
}

function addDiscards(menu: Menu, situation: Situation, cards: number): void {
  const { round, part, front, isPlain } = situation;
  const hand = at(round.hands, round.mover);
  for (let place = 0; !isPlain && cards >> place !== 0; place++) {
    if ((cards & (1 << place)) === 0) continue;
    const kind = at(hand, place);
    menu.add(TRAIT.keep, keepOf(situation, kind));
    menu.add(GROUP.discard + kind.sort);
    if (hasTwin(hand, place)) menu.add(TRAIT.discardTwin);
    if (kind.hasCrystal) menu.add(TRAIT.discardCrystal);
    if (kind.door & part.rivalPass) menu.add(TRAIT.discardOwnDoor);
    if (kind.door & part.pass) menu.add(TRAIT.discardRivalDoor);
    if (kind.removes & at(round.fronts, round.mover) & HINDRANCES) menu.add(TRAIT.discardCure);
    if (isStale(situation, kind)) menu.add(TRAIT.discardStale);
    if (front.main.extends(front.main.ends, kind)) menu.add(TRAIT.discardWanted);
  }
}

/** `keep` is what `sharp` would think lost. */
function offerDiscard(menu: Menu, situation: Situation, cards: number, count: number, keep: number): void {
  const { round } = situation;
  const canDig = round.canDig(round.mover);
  const exposure = canDig ? exposureOf(situation, round.repute.fits.pass(count)) : 0;
  menu.offer('discard', cards, round.mover, -exposure - keep);
  addDiscards(menu, situation, cards);
  menu.add(TRAIT.exposure, 4 * exposure);
  if (canDig) menu.add(TRAIT.idle);
  if (count > 1) menu.add(count === 2 ? TRAIT.discardTwo : TRAIT.discardThree);
}

function offerShed(menu: Menu, situation: Situation, cards: number): void {
  const { fronts, hands, mover } = situation.round;
  const front = at(fronts, mover) & HINDRANCES;
  // The trap comes first, and of several broken tools none is worth two cards.
  const removes = front & FRONT.trap || ((front & (front - 1)) === 0 ? front : 0);
  if (removes === 0) return;
  const keep = (bits: number): number => keepOf(situation, at(at(hands, mover), placeIn(bits)));
  menu.offer('shed', cards, mover, reliefOf(situation, removes) - 1 - keep(cards) - keep(cards & -cards), removes);
  addDiscards(menu, situation, cards);
  menu.add(removes === FRONT.trap ? TRAIT.shedTrap : TRAIT.shedTool);
}

/** The place of the lowest of these values that is not `taken`. Among equals it is the card whose name comes first. */
function lowest(hand: readonly Kind[], values: readonly number[], taken: number): number {
  let least = -1;
  for (let place = 0; place < values.length; place++) {
    if (taken & (1 << place)) continue;
    const lead = least < 0 ? 1 : at(values, least) - at(values, place);
    if (lead > 0 || (lead === 0 && at(hand, place).name < at(hand, least).name)) least = place;
  }
  return least;
}

/** Offers `sharp`'s discard, and each card alone. In Saboteur 2 also the worst two and three, by score and by promise. */
export function offerDiscards(menu: Menu, situation: Situation): void {
  const { round, part, isPlain } = situation;
  const hand = at(round.hands, round.mover);
  const promises = hand.map((kind) => promiseOf(situation, kind));
  const worst = lowest(hand, promises, 0);
  const leastKeep = keepOf(situation, at(hand, worst));
  const keepAt = (place: number): number => Math.max(leastKeep, keepOf(situation, at(hand, place))) + UNUSUAL;
  const most = round.isSecondEdition ? Math.min(MOST_DISCARDS, hand.length) : 1;
  const spare = round.pile.length > 2 ? (part.zeal < -0.2 ? 0.5 : 0.3) : 0;
  let usualCount = 0;
  for (const promise of promises) if (promise < spare) usualCount += 1;
  usualCount = Math.max(1, Math.min(most, usualCount));

  const losses: number[] = [];
  for (let place = 0; place < hand.length; place++) {
    const first = hand.indexOf(at(hand, place));
    const isUsual = place === worst && usualCount === 1;
    if (first < place) losses.push(losses[first] ?? 0);
    else if (isUsual || !isPlain) {
      offerDiscard(menu, situation, 1 << place, 1, isUsual ? leastKeep : keepAt(place));
      losses.push(-at(menu.offers, menu.count - 1).score);
    }
  }
  let byPromise = 1 << worst;
  let byScore = isPlain || most === 1 ? 0 : 1 << lowest(hand, losses, 0);
  for (let count = 2; count <= most; count++) {
    const next = lowest(hand, promises, byPromise);
    byPromise |= 1 << next;
    if (count === usualCount) offerDiscard(menu, situation, byPromise, count, leastKeep);
    else if (!isPlain) offerDiscard(menu, situation, byPromise, count, keepAt(next));
    if (count === 2) offerShed(menu, situation, byPromise);
    if (isPlain) continue;
    const other = lowest(hand, losses, byScore);
    byScore |= 1 << other;
    if (byScore === byPromise) continue;
    offerDiscard(menu, situation, byScore, count, keepAt(other));
    if (count === 2) offerShed(menu, situation, byScore);
  }
}
