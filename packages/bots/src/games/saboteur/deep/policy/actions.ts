import { at, type Seat } from '@foolsgold/rules';
import { FRONT, HINDRANCES, type Kind, SORT } from '../model/kinds.ts';
import { GOALS } from '../model/reading.ts';
import {
  attackWorth,
  mapWorth,
  meddlingWorth,
  othersWith,
  ownHatWorth,
  promiseOf,
  reliefOf,
  rescueWorth,
  theftWorth,
} from './habit.ts';
import { offerPlay } from './holding.ts';
import { lotOf, type Menu } from './menu.ts';
import type { Situation } from './situation.ts';
import { GROUP, TARGET, TRAIT } from './traits.ts';

function countHeld({ round }: Situation, counts: (kind: Kind) => boolean): number {
  let count = 0;
  for (const kind of at(round.hands, round.mover)) if (counts(kind)) count += 1;
  return count;
}

/** How many cards that the mover has not seen could take this away from in front of a seat. */
function unseenCures({ round: { stock, hands, lost, mover } }: Situation, bit: number): number {
  let count = stock.cures(bit);
  for (const { removes } of at(hands, mover)) if (removes & bit) count -= 1;
  for (const { removes } of at(lost, mover)) if (removes & bit) count -= 1;
  return count;
}

/** `undoing` is how many unseen cards could undo the move. */
function addTarget(
  menu: Menu,
  situation: Situation,
  group: number,
  seat: Seat,
  isDecisive: boolean,
  undoing: number,
): void {
  if (situation.isPlain) return;
  const { round } = situation;
  const { fondness, soon, mate, rival, geologist } = at(situation.company.impressions, seat);
  menu.add(group + TARGET.fondness, fondness);
  menu.add(group + TARGET.sureness, fondness * Math.abs(fondness));
  menu.add(group + TARGET.suspicion, round.repute.plain.suspicion(seat));
  menu.add(group + TARGET.spentFondness, fondness * Math.max(0, 1 - at(round.hands, seat).length / 3));
  menu.add(group + TARGET.lastingFondness, fondness * (1 - undoing / 3));
  if (isDecisive) {
    menu.add(group + TARGET.decisive);
    menu.add(group + TARGET.decisiveFondness, fondness);
    menu.add(group + TARGET.soonFondness, fondness * soon);
    if (round.repute.idled(seat) > 0) menu.add(group + TARGET.idleFondness, fondness);
    menu.add(group + TARGET.waitingFondness, (fondness * Math.min(3, round.repute.waited(seat))) / 2);
  }
  if (!round.isSecondEdition) return;
  menu.add(group + TARGET.mate, mate);
  menu.add(group + TARGET.rival, rival);
  menu.add(group + TARGET.geologist, geologist);
  if (at(round.fronts, seat) & FRONT.theft) menu.add(group + TARGET.thief);
}

function offerAttacks(menu: Menu, situation: Situation, place: number, { adds }: Kind): void {
  const { round } = situation;
  const cures = unseenCures(situation, adds);
  for (let step = 1; step < round.seats; step++) {
    const seat = (round.mover + step) % round.seats;
    if (at(round.fronts, seat) & adds) continue;
    offerPlay(menu, situation, place, seat, attackWorth(situation, seat, adds, cures));
    addTarget(menu, situation, adds === FRONT.trap ? GROUP.trap : GROUP.break, seat, round.canDig(seat), cures);
  }
}

function offerRescues(menu: Menu, situation: Situation, place: number, { removes }: Kind): void {
  const { fronts, mover, seats, stock } = situation.round;
  const isFree = removes === FRONT.trap;
  const sort = isFree ? SORT.trap : SORT.break;
  const attacks = (stock.ofSort(sort) - countHeld(situation, (kind) => kind.sort === sort)) / (isFree ? 1 : 3);
  for (let step = 0; step < seats; step++) {
    const seat = (mover + step) % seats;
    const front = at(fronts, seat);
    for (let bit = 1; bit <= (front & removes); bit <<= 1) {
      if ((front & removes & bit) === 0) continue;
      const isDecisive = (front & HINDRANCES) === bit;
      offerPlay(
        menu,
        situation,
        place,
        seat,
        seat === mover ? reliefOf(situation, bit) : rescueWorth(situation, seat),
        bit,
      );
      if (seat !== mover) {
        addTarget(menu, situation, isFree ? GROUP.free : GROUP.repair, seat, isDecisive, attacks);
        continue;
      }
      menu.add(isFree ? TRAIT.freeSelf : TRAIT.mendSelf);
      menu.add(isFree ? TRAIT.freeSelfAtRisk : TRAIT.mendSelfAtRisk, attacks / 3);
      if (!isDecisive) continue;
      menu.add(TRAIT.mendSelfFully);
      const isDigger = situation.part.zeal > 0;
      const paths = countHeld(situation, (kind) => (isDigger ? kind.sort <= SORT.east : kind.sort === SORT.deadEnd));
      menu.add(TRAIT.mendSelfWithPaths, Math.min(2, paths) / 2);
    }
  }
}

function offerMaps(menu: Menu, situation: Situation, place: number): void {
  const { repute, mover } = situation.round;
  for (let goal = 0; goal < GOALS; goal++) {
    if (repute.hasSeen(mover, goal)) continue;
    const chance = situation.opinion.golds[goal] ?? 0;
    offerPlay(menu, situation, place, goal, mapWorth(situation, goal));
    menu.add(TRAIT.news, 4 * chance * (1 - chance));
    menu.add(TRAIT.likelyGoal, chance);
    if (goal !== 1) menu.add(TRAIT.outerGoal);
    if (repute.reports(goal, false) + repute.reports(goal, true) > 0) menu.add(TRAIT.reportedGoal);
  }
}

function offerTheft(menu: Menu, situation: Situation, place: number): void {
  const { fronts, mover } = situation.round;
  if (at(fronts, mover) & FRONT.theft) return;
  offerPlay(menu, situation, place, mover, theftWorth(situation));
  menu.add(TRAIT.theftAtRisk, unseenCures(situation, FRONT.theft) / 3);
  if (at(fronts, mover) & FRONT.trap) menu.add(TRAIT.theftTrapped);
}

function offerOwnHat(menu: Menu, situation: Situation, place: number): void {
  const { round, opinion } = situation;
  const geologists = othersWith(situation, 'geologist');
  const geologist = round.cast.findIndex(({ role }) => role === 'geologist');
  const spare = Math.max(0, (opinion.unseen[geologist] ?? 0) - geologists) / round.spare.length;
  const worth = ownHatWorth(situation);
  offerPlay(menu, situation, place, round.mover, worth);
  menu.add(TRAIT.ownHat);
  menu.add(TRAIT.ownHatHabit, worth / 2);
  menu.add(TRAIT.ownHatForCrystals, (spare * (round.crystals + 1)) / (1 + geologists));
  menu.add(TRAIT.ownHatCrystals, round.crystals / 5);
}

/** A change of hats, a swap, an inspection or a hands-off, on each other seat. */
function offerMeddling(menu: Menu, situation: Situation, place: number, { sort }: Kind): void {
  const { round } = situation;
  const { mover, seats, hands, fronts } = round;
  const hand = at(hands, mover);
  const promise = sort === SORT.swap ? hand.reduce((sum, kind) => sum + promiseOf(situation, kind), 0) : 0;
  for (let step = 1; step < seats; step++) {
    const seat = (mover + step) % seats;
    const { fondness, geologist } = at(situation.company.impressions, seat);
    const worth = meddlingWorth(situation, sort, seat);
    if (sort === SORT.hats) {
      offerPlay(menu, situation, place, seat, worth);
      addTarget(menu, situation, GROUP.hats, seat, round.canDig(seat), 3);
    } else if (sort === SORT.swap) {
      offerPlay(menu, situation, place, seat, worth);
      menu.add(TRAIT.swapMoreCards, (at(hands, seat).length - hand.length) / 2);
      menu.add(TRAIT.swapGoodHand, promise / 2 - 1);
      menu.add(TRAIT.swapFondness, fondness);
      menu.add(TRAIT.swapGeologist, geologist);
      if (round.repute.waited(seat) + round.repute.idled(seat) > 0) menu.add(TRAIT.swapWaiting);
    } else if (sort === SORT.inspect && (at(round.inspected, mover) & (1 << seat)) === 0) {
      offerPlay(menu, situation, place, seat, worth);
      menu.add(TRAIT.inspectDoubt, 1 - Math.abs(fondness));
    } else if (sort === SORT.handsoff && at(fronts, seat) & FRONT.theft) {
      offerPlay(menu, situation, place, seat, worth, FRONT.theft);
      menu.add(TRAIT.handsoffCrystals, round.crystals / 5);
      if (at(fronts, seat) & FRONT.trap) menu.add(TRAIT.handsoffTrapped);
    }
  }
}

/** Offers the plays of any action card but a rockfall. */
export function offerActions(menu: Menu, situation: Situation, place: number, kind: Kind): void {
  if (kind.adds & HINDRANCES) offerAttacks(menu, situation, place, kind);
  else if (kind.removes & HINDRANCES) offerRescues(menu, situation, place, kind);
  else if (kind.sort === SORT.map) offerMaps(menu, situation, place);
  else if (kind.sort === SORT.theft) offerTheft(menu, situation, place);
  else if (kind.sort !== SORT.hats) offerMeddling(menu, situation, place, kind);
  else if (situation.round.spare.length > 0) {
    offerOwnHat(menu, situation, place);
    offerMeddling(menu, situation, place, kind);
  }
}

/** Offers the truth and a lie about the goal that the mover has just looked at. */
export function offerWords(menu: Menu, { round: { look, gold, repute }, part, isPlain }: Situation): void {
  const witnesses = repute.reports(look, look === gold);
  const isUsual = part.zeal === -1 && witnesses < 2 && !(isPlain && lotOf(menu.luck, 0) < 0.1);
  menu.offer('tell', 0, look, 0);
  menu.offer('lie', 0, look, isUsual ? 0.1 : -0.1);
  menu.add(TRAIT.lie);
  if (look === gold) menu.add(TRAIT.lieOfGold);
  menu.add(TRAIT.lieAgainstWitnesses, Math.min(2, witnesses));
  menu.add(TRAIT.lieWithOthers, Math.min(2, repute.reports(look, look !== gold)));
}
