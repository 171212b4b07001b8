import { at, type Seat } from '@foolsgold/rules';
import { promiseOf } from '../../hand.ts';
import { FRONT, HINDRANCES, type Kind, SORT } from '../model/kinds.ts';
import { GOALS } from '../model/repute.ts';
import { addPlay } from './holding.ts';
import type { Menu } from './menu.ts';
import type { Situation } from './situation.ts';
import { GROUP, TARGET, TRAIT } from './traits.ts';

function offerAction(menu: Menu, situation: Situation, place: number, target: number, removes = 0): void {
  menu.offer('action', 1 << place, target, removes);
  addPlay(menu, situation, place);
}

function countHeld({ round }: Situation, counts: (kind: Kind) => boolean): number {
  let count = 0;
  for (const kind of at(round.hands, round.mover)) if (counts(kind)) count += 1;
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
  const { round } = situation;
  const { fondness, soon, mate, rival, geologist } = at(situation.impressions, seat);
  menu.add(group + TARGET.fondness, fondness);
  menu.add(group + TARGET.sureness, fondness * Math.abs(fondness));
  menu.add(group + TARGET.suspicion, round.repute.suspicions[seat] ?? 0);
  menu.add(group + TARGET.spentFondness, fondness * Math.max(0, 1 - at(round.hands, seat).length / 3));
  menu.add(group + TARGET.lastingFondness, fondness * (1 - undoing / 3));
  if (isDecisive) {
    menu.add(group + TARGET.decisive);
    menu.add(group + TARGET.decisiveFondness, fondness);
    menu.add(group + TARGET.soonFondness, fondness * soon);
  }
  if (!round.isSecondEdition) return;
  menu.add(group + TARGET.mate, mate);
  menu.add(group + TARGET.rival, rival);
  menu.add(group + TARGET.geologist, geologist);
  if (at(round.fronts, seat) & FRONT.theft) menu.add(group + TARGET.thief);
}

function offerAttacks(menu: Menu, situation: Situation, place: number, { adds }: Kind): void {
  const { round } = situation;
  const cures = round.stock.cures(adds) - countHeld(situation, ({ removes }) => (removes & adds) !== 0);
  for (let step = 1; step < round.seats; step++) {
    const seat = (round.mover + step) % round.seats;
    if (at(round.fronts, seat) & adds) continue;
    offerAction(menu, situation, place, seat);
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
      offerAction(menu, situation, place, seat, bit);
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
    offerAction(menu, situation, place, goal);
    menu.add(TRAIT.news, 4 * chance * (1 - chance));
    menu.add(TRAIT.likelyGoal, chance);
    if (goal !== 1) menu.add(TRAIT.outerGoal);
    if (repute.reports[2 * goal] || repute.reports[2 * goal + 1]) menu.add(TRAIT.reportedGoal);
  }
}

function offerTheft(menu: Menu, situation: Situation, place: number): void {
  const { fronts, mover, stock } = situation.round;
  if (at(fronts, mover) & FRONT.theft) return;
  offerAction(menu, situation, place, mover);
  menu.add(
    TRAIT.theftAtRisk,
    (stock.cures(FRONT.theft) - countHeld(situation, ({ sort }) => sort === SORT.handsoff)) / 3,
  );
  if (at(fronts, mover) & FRONT.trap) menu.add(TRAIT.theftTrapped);
}

function offerOwnHat(menu: Menu, situation: Situation, place: number): void {
  const { round, opinion, mates, geologists } = situation;
  const geologist = round.cast.findIndex(({ role }) => role === 'geologist');
  const spare = Math.max(0, (opinion.unseen[geologist] ?? 0) - geologists) / round.spare.length;
  offerAction(menu, situation, place, round.mover);
  menu.add(TRAIT.ownHat);
  menu.add(TRAIT.ownHatForCrystals, (spare * (round.crystals + 1)) / (1 + geologists));
  menu.add(TRAIT.ownHatMates, mates / 2);
  menu.add(TRAIT.ownHatCrystals, round.crystals / 5);
  if (at(round.fronts, round.mover) & FRONT.trap) menu.add(TRAIT.ownHatTrapped);
}

/** A change of hats, a swap, an inspection or a hands-off, on each other seat. */
function offerMeddling(menu: Menu, situation: Situation, place: number, { sort }: Kind): void {
  const { round, part } = situation;
  const { mover, seats, hands, fronts } = round;
  const hand = at(hands, mover);
  const promise = sort === SORT.swap ? hand.reduce((sum, { name }) => sum + promiseOf(part.role, name, true), 0) : 0;
  for (let step = 1; step < seats; step++) {
    const seat = (mover + step) % seats;
    const { fondness, geologist } = at(situation.impressions, seat);
    if (sort === SORT.hats) {
      offerAction(menu, situation, place, seat);
      addTarget(menu, situation, GROUP.hats, seat, round.canDig(seat), 3);
    } else if (sort === SORT.swap) {
      offerAction(menu, situation, place, seat);
      menu.add(TRAIT.swapMoreCards, (at(hands, seat).length - hand.length) / 2);
      menu.add(TRAIT.swapGoodHand, promise / 2 - 1);
      menu.add(TRAIT.swapFondness, fondness);
      menu.add(TRAIT.swapGeologist, geologist);
    } else if (sort === SORT.inspect && (at(round.inspected, mover) & (1 << seat)) === 0) {
      offerAction(menu, situation, place, seat);
      menu.add(TRAIT.inspectDoubt, 1 - Math.abs(fondness));
    } else if (sort === SORT.handsoff && at(fronts, seat) & FRONT.theft) {
      offerAction(menu, situation, place, seat, FRONT.theft);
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
export function offerWords(menu: Menu, { round: { look, gold, repute } }: Situation): void {
  const truth = 2 * look + Number(look === gold);
  menu.offer('tell', 0, look);
  menu.offer('lie', 0, look);
  menu.add(TRAIT.lie);
  if (look === gold) menu.add(TRAIT.lieOfGold);
  menu.add(TRAIT.lieAgainstWitnesses, Math.min(2, repute.reports[truth] ?? 0));
  menu.add(TRAIT.lieWithOthers, Math.min(2, repute.reports[truth ^ 1] ?? 0));
}
