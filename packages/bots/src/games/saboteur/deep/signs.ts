import { at } from '@foolsgold/rules';
import { CARD } from '../pieces.ts';
import { SETBACK } from './model/ends.ts';
import { FRONT, HINDRANCES, type Kind, SORT, SORTS } from './model/kinds.ts';
import { ANYONE } from './model/links.ts';
import { GOALS } from './model/repute.ts';
import type { Round } from './model/round.ts';
import { numbered } from './numbered.ts';

// prettier-ignore
const SINGLE = [
  'always', 'distance', 'near', 'secondEnd', 'thirdEnd', 'wrongGoal', 'goldSeen', 'goldReported', 'goldDenied', 'pile', 'cards', 'seats',
  'diggers', 'freeDiggers', 'saboteurs', 'freeSaboteurs', 'diggersSuspected', 'saboteursSuspected', 'extenders', 'extenderNext', 'blockerNext', 'walledIn',
  'curableDiggers', 'curableSaboteurs',
  'hindered', 'suspected', 'hand', 'canExtend',
  'mates', 'rivals', 'bosses', 'profiteers', 'shutOut', 'rivalsShutOut', 'crystalShare', 'crystalsToCome', 'crystalsHeld',
  'trapped', 'thief', 'otherThieves', 'theftHeld', 'freeHeld', 'hatsHeld', 'handsoffs', 'traps',
] as const;
const SIGN = numbered(SINGLE);

/** Cards are counted by where they are and by what they are good for. */
const HOLDERS = ['freeDiggers', 'hinderedDiggers', 'freeFoes', 'hinderedFoes', 'pile'] as const;
const USES = ['eastward', 'turning', 'deadEnd', 'ladder', 'attack', 'rescue', 'rockfall', 'other'] as const;
const [HOLDER, USE] = [numbered(HOLDERS), numbered(USES)];
const USE_OF_SORT = SORTS.map((sort, number) => {
  if (number <= SORT.bend) return number <= SORT.east ? USE.eastward : USE.turning;
  if (sort === 'break' || sort === 'trap') return USE.attack;
  if (sort === 'repair' || sort === 'doubleRepair' || sort === 'free') return USE.rescue;
  return sort === 'deadEnd' || sort === 'ladder' || sort === 'rockfall' ? USE[sort] : USE.other;
});

/** What a `Forecast` goes by. Each is scaled to lie about between 0 and 2. */
export const SIGNS: readonly string[] = [
  ...SINGLE,
  ...HOLDERS.flatMap((holder) => USES.map((use) => `${holder}.${use}`)),
];

function add(signs: Float64Array, sign: number, amount: number): void {
  signs[sign] = (signs[sign] ?? 0) + amount;
}

function countCards(signs: Float64Array, holder: number, cards: readonly Kind[]): void {
  const first = SINGLE.length + holder * USES.length;
  for (const { sort } of cards) add(signs, first + (USE_OF_SORT[sort] ?? 0), holder === HOLDER.pile ? 0.12 : 0.25);
}

function curesIn(hand: readonly Kind[]): number {
  return hand.reduce((bits, { removes }) => bits | removes, 0);
}

function readWay(signs: Float64Array, { works, gold, repute, parts, mover }: Round): void {
  const { pass, rivalPass } = at(parts, mover);
  const ends = works.endsFor(gold, ANYONE);
  signs[SIGN.distance] = Math.min(3, ends.first / CARD / 4);
  signs[SIGN.near] = Math.max(0, 2 - ends.first / CARD / 2);
  signs[SIGN.secondEnd] = ends.gap(1) / SETBACK;
  signs[SIGN.thirdEnd] = ends.gap(2) / SETBACK;
  // The cap follows the shortest way, which may lead through a rockfall.
  signs[SIGN.walledIn] = Math.max(0, 1 - (ends.cap - ends.first) / SETBACK);
  let nearest = ends.first;
  for (let goal = 0; goal < GOALS; goal++) {
    if (works.isFaceDown(goal)) nearest = Math.min(nearest, works.endsFor(goal, ANYONE).first);
    const [stone, prize] = [repute.reports[2 * goal] ?? 0, repute.reports[2 * goal + 1] ?? 0];
    add(signs, SIGN.goldReported, goal === gold ? prize / 2 : stone / 4);
    add(signs, SIGN.goldDenied, goal === gold ? stone / 2 : prize / 2);
  }
  signs[SIGN.wrongGoal] = Math.min(2, (ends.first - nearest) / CARD / 3);
  if (rivalPass === 0) return;
  signs[SIGN.shutOut] = (works.endsFor(gold, pass).first - ends.first) / CARD / 3;
  signs[SIGN.rivalsShutOut] = (works.endsFor(gold, rivalPass).first - ends.first) / CARD / 3;
}

function readSides(signs: Float64Array, round: Round): void {
  const { works, gold, repute, parts, hands, fronts, mover, seats } = round;
  const cures = hands.reduce((bits, hand, seat) => (at(parts, seat).zeal > 0 ? bits | curesIn(hand) : bits), 0);
  const ends = works.endsFor(gold, ANYONE);
  for (let step = 0; step < seats; step++) {
    const seat = (mover + step) % seats;
    const { zeal } = at(parts, seat);
    const hand = at(hands, seat);
    const isFree = round.canDig(seat);
    const suspicion = repute.suspicions[seat] ?? 0;
    add(signs, SIGN.cards, hand.length / seats / 4);
    if (zeal < 0) {
      if (zeal < -0.2) countCards(signs, isFree ? HOLDER.freeFoes : HOLDER.hinderedFoes, hand);
      add(signs, SIGN.saboteurs, -zeal / 2);
      add(signs, SIGN.freeSaboteurs, isFree ? -zeal / 2 : 0);
      add(signs, SIGN.saboteursSuspected, (-zeal * suspicion) / 2);
      if (zeal > -1) continue;
      if (!isFree && (at(fronts, seat) & HINDRANCES & ~curesIn(hand)) === 0) add(signs, SIGN.curableSaboteurs, 1);
      if (isFree && hand.some(({ sort }) => sort === SORT.deadEnd)) signs[SIGN.blockerNext] ||= 1 - step / seats;
      continue;
    }
    countCards(signs, isFree ? HOLDER.freeDiggers : HOLDER.hinderedDiggers, hand);
    add(signs, SIGN.diggers, 1 / 4);
    add(signs, SIGN.diggersSuspected, suspicion / 2);
    if (repute.hasSeen(seat, gold)) add(signs, SIGN.goldSeen, 1 / 2);
    if (!isFree) {
      if ((at(fronts, seat) & HINDRANCES & ~cures) === 0) add(signs, SIGN.curableDiggers, 1);
      continue;
    }
    add(signs, SIGN.freeDiggers, 1 / 3);
    if (!hand.some((kind) => kind.sort < SORT.deadEnd && works.extends(gold, ends, kind))) continue;
    add(signs, SIGN.extenders, 1 / 3);
    signs[SIGN.extenderNext] ||= 1 - step / seats;
    if (step === 0) signs[SIGN.canExtend] = 1;
  }
}

/** All that bears on the pay in Saboteur 2 alone. */
function readShares(signs: Float64Array, { parts, hands, fronts, pile, mover, crystals }: Round): void {
  const own = at(parts, mover);
  let geologists = 0;
  let toCome = 0;
  parts.forEach((part, seat) => {
    const front = at(fronts, seat);
    const isOwn = seat === mover;
    for (const { sort, hasCrystal } of at(hands, seat)) {
      if (hasCrystal) toCome += 1;
      if (!isOwn) {
        if (sort === SORT.handsoff) add(signs, SIGN.handsoffs, 0.5);
        if (sort === SORT.trap) add(signs, SIGN.traps, 0.5);
      } else if (hasCrystal) add(signs, SIGN.crystalsHeld, 0.5);
      else if (sort === SORT.theft) signs[SIGN.theftHeld] = 1;
      else if (sort === SORT.free) signs[SIGN.freeHeld] = 1;
      else if (sort === SORT.hats) signs[SIGN.hatsHeld] = 1;
    }
    if (front & FRONT.theft) add(signs, isOwn ? SIGN.thief : SIGN.otherThieves, isOwn ? 1 : 0.5);
    if (isOwn) signs[SIGN.trapped] = Number((front & FRONT.trap) !== 0);
    else if (front & FRONT.trap) return;
    else if (part === own) add(signs, SIGN.mates, 0.5);
    else if (part.pass === own.rivalPass) add(signs, SIGN.rivals, 0.5);
    else if (part.role === 'boss') add(signs, SIGN.bosses, 1);
    else if (part.role === 'profiteer') add(signs, SIGN.profiteers, 1);
    if (part.role === 'geologist') geologists += 1;
  });
  if (own.role !== 'geologist') return;
  for (const { hasCrystal } of pile) toCome += Number(hasCrystal);
  signs[SIGN.crystalShare] = crystals / geologists / 3;
  signs[SIGN.crystalsToCome] = toCome / geologists / 5;
}

/** Describes an imagined round, hidden cards and all, from the place of its mover. */
export function readSigns(signs: Float64Array, round: Round): void {
  const { mover, pile, seats } = round;
  signs.fill(0);
  signs[SIGN.always] = 1;
  signs[SIGN.pile] = Math.min(3, pile.length / seats / 4);
  signs[SIGN.seats] = seats / 8;
  signs[SIGN.hindered] = Number(!round.canDig(mover));
  signs[SIGN.suspected] = round.repute.suspicions[mover] ?? 0;
  signs[SIGN.hand] = at(round.hands, mover).length / 5;
  countCards(signs, HOLDER.pile, pile);
  readWay(signs, round);
  readSides(signs, round);
  if (round.isSecondEdition) readShares(signs, round);
}
