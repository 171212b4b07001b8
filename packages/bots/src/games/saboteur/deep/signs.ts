import { at } from '@foolsgold/rules';
import { meets } from '../../../tunnels/fitting.ts';
import { CARD } from '../pieces.ts';
import { AIMS } from './model/cast.ts';
import { SETBACK } from './model/ends.ts';
import { formCount } from './model/forms.ts';
import { FRONT, HINDRANCES, type Kind, SORT, SORTS } from './model/kinds.ts';
import { ANYONE } from './model/links.ts';
import { ONE_CARD, Prices } from './model/prices.ts';
import { GOALS } from './model/reading.ts';
import type { Round } from './model/round.ts';
import { Survey } from './model/survey.ts';
import { numbered } from './numbered.ts';

// prettier-ignore
const SINGLE = [
  ...AIMS, 'distance', 'near', 'nearest', 'secondEnd', 'thirdEnd', 'walledIn', 'heldDistance', 'heldNear', 'heldEnd',
  'wrongGoal', 'goldSeen', 'goldBelieved', 'pile', 'cards', 'seats',
  'diggers', 'freeDiggers', 'diggersTurns', 'saboteurs', 'freeSaboteurs',
  'diggersSuspected', 'saboteursSuspected', 'diggersMisread', 'saboteursRead', 'freeSaboteursHidden',
  'extenders', 'extenderNext', 'blockers', 'blockerNext', 'curableDiggers', 'curableSaboteurs',
  'hindered', 'suspected', 'hand', 'canExtend',
  'mates', 'rivals', 'prizeIfFound', 'prizeIfNot', 'shutOut', 'rivalsShutOut', 'crystalShare', 'crystalsToCome', 'crystalsHeld',
  'trapped', 'thief', 'otherThieves', 'theftHeld', 'freeHeld', 'hatsHeld', 'trapHeld', 'handsoffHeld', 'handsoffs', 'traps',
] as const;
const SIGN = numbered(SINGLE);

/** Cards are counted by where they are and by what they are good for. */
const HOLDERS = ['freeDiggers', 'hinderedDiggers', 'freeFoes', 'hinderedFoes', 'pile', 'own'] as const;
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

/** Whether a card could be laid at the best end without carrying it on. */
function canBlock({ works }: Round, survey: Survey, kind: Kind): boolean {
  const { ends } = survey;
  if (ends.count === 0 || kind.sort < SORT.northTee || kind.sort > SORT.deadEnd) return false;
  const needs = works.board.needs[(ends.gates[0] ?? 0) >> 2] ?? 0;
  for (const { openings } of kind.pieces) if (meets(openings, needs)) return !survey.extends(ends, kind);
  return false;
}

/** The chance that an onlooker gives to the goal where the gold is. */
function beliefInGold({ repute, works, cast, seats, gold }: Round): number {
  let right = 0;
  let total = 0;
  for (let goal = 0; goal < GOALS; goal++) {
    let weight = Number(works.isFaceDown(goal));
    for (let seat = 0; seat < seats; seat++) {
      let fit = 0;
      for (const { index, copies } of cast) fit += copies * repute.keen.fit(seat, goal, index);
      weight *= fit;
    }
    total += weight;
    if (goal === gold) right = weight;
  }
  return right / total;
}

function readWay(signs: Float64Array, round: Round, survey: Survey): void {
  const { works, gold, parts, mover } = round;
  const { pass, rivalPass } = at(parts, mover);
  const { ends } = survey;
  const distance = ends.least / CARD;
  signs[SIGN.distance] = Math.min(3, distance / 4) - 1;
  signs[SIGN.near] = Math.max(0, 2 - distance / 2);
  signs[SIGN.nearest] = Math.max(0, 2 - distance);
  signs[SIGN.secondEnd] = ends.gap(1) / SETBACK - 0.5;
  signs[SIGN.thirdEnd] = ends.gap(2) / SETBACK - 0.5;
  signs[SIGN.walledIn] = ends.gap(0) / SETBACK;
  let lead = 0;
  for (let goal = 0; goal < GOALS; goal++) {
    if (works.isFaceDown(goal)) lead = Math.max(lead, at(works.distances, gold) - at(works.distances, goal));
  }
  signs[SIGN.wrongGoal] = Math.min(2, lead / CARD / 3);
  signs[SIGN.goldBelieved] = beliefInGold(round) - 0.5;
  if (rivalPass === 0) return;
  const least = survey.leastFor(ANYONE, works.links);
  signs[SIGN.shutOut] = (survey.leastFor(pass, works.links) - least) / CARD / 3;
  signs[SIGN.rivalsShutOut] = (survey.leastFor(rivalPass, works.links) - least) / CARD / 3;
}

function readSides(signs: Float64Array, round: Round, survey: Survey): void {
  const { gold, repute, parts, hands, fronts, pile, mover, seats } = round;
  let cures = 0;
  for (let seat = 0; seat < seats; seat++) if (at(parts, seat).zeal > 0) cures |= curesIn(at(hands, seat));
  for (let step = 0; step < seats; step++) {
    const seat = (mover + step) % seats;
    const { zeal } = at(parts, seat);
    const hand = at(hands, seat);
    const isFree = round.canDig(seat);
    const [suspicion, reading] = [repute.plain.suspicion(seat), repute.keen.suspicion(seat)];
    add(signs, SIGN.cards, hand.length / seats / 4);
    if (zeal < 0) {
      if (zeal < -0.2) countCards(signs, isFree ? HOLDER.freeFoes : HOLDER.hinderedFoes, hand);
      add(signs, SIGN.saboteurs, -zeal / 2);
      add(signs, SIGN.freeSaboteurs, isFree ? -zeal / 2 : 0);
      add(signs, SIGN.saboteursSuspected, (-zeal * suspicion) / 2);
      add(signs, SIGN.saboteursRead, (-zeal * reading) / 2);
      if (zeal > -1) continue;
      if (!isFree) {
        if ((at(fronts, seat) & HINDRANCES & ~curesIn(hand)) === 0) add(signs, SIGN.curableSaboteurs, 1);
        continue;
      }
      add(signs, SIGN.freeSaboteursHidden, 1 - (suspicion + reading) / 2);
      if (!hand.some((kind) => canBlock(round, survey, kind))) continue;
      add(signs, SIGN.blockers, 1 / 2);
      signs[SIGN.blockerNext] ||= 1 - step / seats;
      continue;
    }
    countCards(signs, isFree ? HOLDER.freeDiggers : HOLDER.hinderedDiggers, hand);
    add(signs, SIGN.diggers, 1 / 4);
    add(signs, SIGN.diggersSuspected, suspicion / 2);
    add(signs, SIGN.diggersMisread, reading / 2);
    if (repute.hasSeen(seat, gold)) add(signs, SIGN.goldSeen, 1 / 2);
    if (!isFree) {
      if ((at(fronts, seat) & HINDRANCES & ~cures) === 0) add(signs, SIGN.curableDiggers, 1);
      continue;
    }
    add(signs, SIGN.freeDiggers, 1 / 3);
    add(signs, SIGN.diggersTurns, Math.min(0.5, (hand.length + pile.length / seats) / 12));
    if (!hand.some((kind) => survey.extends(survey.ends, kind))) continue;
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
  const winners = { ifFound: 0, ifNot: 0 };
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
      else if (sort === SORT.trap) signs[SIGN.trapHeld] = 1;
      else if (sort === SORT.handsoff) signs[SIGN.handsoffHeld] = 1;
    }
    if (front & FRONT.theft) add(signs, isOwn ? SIGN.thief : SIGN.otherThieves, isOwn ? 1 : 0.5);
    if (isOwn) signs[SIGN.trapped] = Number((front & FRONT.trap) !== 0);
    else if (front & FRONT.trap) return;
    else if (part === own) add(signs, SIGN.mates, 0.5);
    else if (part.pass === own.rivalPass) add(signs, SIGN.rivals, 0.5);
    if (part.role === 'saboteur' || part.role === 'profiteer') winners.ifNot += 1;
    if (part.role === 'boss' || part.role === 'profiteer') winners.ifFound += 1;
    // Only one team wins, and to a seat of neither, each is as likely as the other.
    if (part.rivalPass) winners.ifFound += own.rivalPass ? Number(part === own) : 0.5;
    if (part.role === 'geologist') geologists += 1;
  });
  signs[SIGN.prizeIfFound] = Math.max(1, 6 - winners.ifFound) / 2 - 1.5;
  signs[SIGN.prizeIfNot] = Math.max(1, 6 - winners.ifNot) / 2 - 1.5;
  countCards(signs, HOLDER.own, at(hands, mover));
  if (own.role !== 'geologist') return;
  for (const { hasCrystal } of pile) toCome += Number(hasCrystal);
  signs[SIGN.crystalShare] = crystals / geologists / 3;
  signs[SIGN.crystalsToCome] = toCome / geologists / 5;
}

/** Describes an imagined round, hidden cards and all, from the place of its mover. */
export class Signs {
  readonly amounts: Float64Array = new Float64Array(SIGNS.length);
  readonly #round: Round;
  /** The way to the gold by all the cards that are not yet played, and by those that the diggers hold or will draw. */
  readonly #prices = { left: new Prices(10, 36), held: new Prices(4, 36) };
  readonly #left: Survey;
  readonly #held: Survey;

  constructor(round: Round) {
    this.#round = round;
    this.#left = new Survey(round.works, this.#prices.left);
    this.#held = new Survey(round.works, this.#prices.held);
  }

  read(): void {
    const round = this.#round;
    const { mover, pile, seats } = round;
    const signs = this.amounts.fill(0);
    signs[at(round.parts, mover).aim] = 1;
    signs[SIGN.pile] = Math.min(3, pile.length / seats / 4);
    signs[SIGN.seats] = seats / 4 - 1.75;
    signs[SIGN.hindered] = Number(!round.canDig(mover));
    signs[SIGN.suspected] = round.repute.plain.suspicion(mover);
    signs[SIGN.hand] = at(round.hands, mover).length / 5 - 1;
    countCards(signs, HOLDER.pile, pile);
    this.#survey();
    const { ends } = this.#held;
    signs[SIGN.heldDistance] = Math.min(3, ends.least / 60) - 1;
    signs[SIGN.heldNear] = Math.max(0, 2 - ends.least / 25);
    signs[SIGN.heldEnd] = ends.gap(1) / SETBACK - 0.5;
    readWay(signs, round, this.#left);
    readSides(signs, round, this.#left);
    if (round.isSecondEdition) readShares(signs, round);
  }

  #survey(): void {
    const round = this.#round;
    const { stock, hands, parts, pile, seats, gold } = round;
    const { left, held } = this.#prices;
    for (let form = formCount() - 1; form > 0; form--) {
      left.amounts[form] = ONE_CARD * stock.ofForm(form);
      // A trace of each, so that a way by cards that no digger has is dear and not shut.
      held.amounts[form] = Math.min(1, stock.ofForm(form));
    }
    for (const { form } of pile) if (form > 0) held.add(form, 0.35);
    for (let seat = 0; seat < seats; seat++) {
      if (at(parts, seat).zeal < 0) continue;
      for (const { form } of at(hands, seat)) if (form > 0) held.add(form, round.canDig(seat) ? 1 : 0.3);
    }
    left.settle(40);
    held.settle(14);
    this.#left.make(gold, ANYONE, 3);
    this.#held.make(gold, ANYONE, 2);
  }
}
