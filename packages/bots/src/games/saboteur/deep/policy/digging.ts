import { at } from '@foolsgold/rules';
import { meets } from '../../../../tunnels/fitting.ts';
import { CARD, type Piece } from '../../pieces.ts';
import { type Kind, SORT } from '../model/kinds.ts';
import { ANYONE, type Links } from '../model/links.ts';
import { GOALS } from '../model/reading.ts';
import { Effect } from './front.ts';
import { changeWorth, exposureOf, layWorth, rockfallWorth } from './habit.ts';
import { offerPlay } from './holding.ts';
import { lotOf, type Menu } from './menu.ts';
import type { Situation } from './situation.ts';
import { DIGGING, GROUP, TRAIT } from './traits.ts';

/** A lay is tried if its cell is at most so many cards off the best way. */
const NEAR = 1;
/** One change is taken to gain or lose at most so many cards. */
const MOST = 4;
const NO_EFFECT = new Effect();

/** A cell where a card can be laid. */
export interface Plot {
  readonly cell: number;
  readonly detour: number;
}

/** The empty cells that a tunnel leads to. */
export function linkedPlots({ round, front }: Situation): Plot[] {
  const { links, board } = round.works;
  const plots: Plot[] = [];
  for (let cell = 0; cell < board.plots.length; cell++) {
    if (board.plots[cell] && links.into(cell) !== 0) plots.push({ cell, detour: front.detour(cell) });
  }
  return plots;
}

function ladderPlots({ round, front }: Situation): Plot[] {
  const { mine, board } = round.works;
  const plots: Plot[] = [];
  for (let cell = 0; cell < board.plots.length; cell++) {
    if (((board.needs[cell] ?? 0) & 15) === 0 || !board.plots[cell]) continue;
    if (!mine.steps.some((step) => mine.goals.includes(cell + step))) plots.push({ cell, detour: front.detour(cell) });
  }
  return plots;
}

/** The chance that these tunnels reach the gold, but only through a door that shuts the mover out. */
function lossBy({ round, front, part }: Situation, links: Links): number {
  let chance = 0;
  for (let goal = 0; goal < GOALS; goal++) {
    const passes = links.into(at(round.works.mine.goals, goal));
    if (passes !== 0 && (passes & part.pass) === 0) chance += front.golds[goal] ?? 0;
  }
  return chance;
}

/** In cards, how much further from the gold than the mover those with this pass are. */
function lagOf({ front: { main }, part }: Situation, pass: number, links: Links): number {
  return (main.leastFor(pass, links) - main.leastFor(part.pass, links)) / CARD;
}

function addFeatures(menu: Menu, { part }: Situation, group: number, { door, hasCrystal }: Piece): void {
  if (hasCrystal) menu.add(group + DIGGING.crystal);
  if (door & part.rivalPass) menu.add(group + DIGGING.ownDoor);
  if (door & part.pass) menu.add(group + DIGGING.rivalDoor);
}

/** Whether another card of the hand would carry the best end on. */
function canGoOn({ round, front }: Situation, place: number, { ends, gain }: Effect): boolean {
  const hand = at(round.hands, round.mover);
  if (!ends || gain === 0) return false;
  for (let other = 0; other < hand.length; other++) {
    if (other !== place && front.main.extends(ends, at(hand, other))) return true;
  }
  return false;
}

/** Adds what the change that is being tried does to the race. It is signed by the mover's side, so that roles learn alike. */
function addEffect(menu: Menu, situation: Situation, place: number, cell: number, effect: Effect, links: Links): void {
  const { round, part, company, scarceFront } = situation;
  const piece = round.works.board.pieces[cell];
  const group = piece ? GROUP.lay : GROUP.rockfall;
  const side = Math.sign(part.zeal);
  const { gain, second, found, oneAway, twoAway } = effect;
  const scarce = scarceFront.effectOf(cell, links).gain;
  menu.add(group + (gain > 0 ? DIGGING.gain : DIGGING.loss), side * Math.min(MOST, Math.abs(gain)));
  menu.add(group + (scarce > 0 ? DIGGING.scarceGain : DIGGING.scarceLoss), side * Math.min(MOST, Math.abs(scarce)));
  menu.add(group + DIGGING.secondEnd, side * second);
  menu.add(group + DIGGING.oneAway, side * oneAway);
  menu.add(group + DIGGING.twoAway, side * twoAway);
  menu.add(group + DIGGING.oneAwayForTeam, oneAway * company.teamNext);
  menu.add(group + DIGGING.twoAwayForTeam, twoAway * company.teamNext);
  menu.add(TRAIT.findsGold, side * found);
  menu.add(TRAIT.exposure, 4 * exposureOf(situation, round.repute.fits.change(gain, piece)));
  if (canGoOn(situation, place, effect)) menu.add(group + DIGGING.canGoOn, side);
  if (gain > 0.3) menu.add(group + DIGGING.looksHelpful);
  else if (gain < -0.15) menu.add(group + (gain < -0.9 ? DIGGING.looksWrecking : DIGGING.looksHarmful));
}

/** Tries a lay, or with no piece a rockfall, and offers it. */
function offerChange(menu: Menu, situation: Situation, place: number, { cell, detour }: Plot, piece?: Piece): void {
  const { round, front, part, isPlain } = situation;
  const { works } = round;
  const old = works.board.pieces[cell];
  const group = piece ? GROUP.lay : GROUP.rockfall;
  const hasTeam = part.rivalPass !== 0 && !isPlain;
  const lead = hasTeam ? lagOf(situation, ANYONE, works.links) : 0;
  const rivalsLag = hasTeam ? lagOf(situation, part.rivalPass, works.links) : 0;

  const links = works.tryOut(cell, piece);
  const effect = front.effectOf(cell, links);
  const loss = part.rivalPass && lossBy(situation, links);
  const worth = changeWorth(situation, effect, piece, loss > 0);
  if (piece) offerPlay(menu, situation, place, cell, layWorth(situation, worth, piece, detour), 0, piece);
  else if (old) offerPlay(menu, situation, place, cell, rockfallWorth(situation, worth, old));
  if (!isPlain) addEffect(menu, situation, place, cell, effect, links);
  if (hasTeam) {
    menu.add(TRAIT.findsGoldShutOut, loss);
    menu.add(group + DIGGING.gainShutOut, (lead - lagOf(situation, ANYONE, links)) / 2);
    menu.add(group + DIGGING.shutsOutRivals, (lagOf(situation, part.rivalPass, links) - rivalsLag) / 2);
    if (piece && piece.door & part.rivalPass && effect.gain > 0.3) menu.add(TRAIT.ownDoorOnWay);
  }
  works.takeBack();

  if (isPlain) return;
  const { ends } = front.main;
  const best = ends.count > 0 ? (ends.gates[0] ?? 0) >> 2 : -1;
  if (piece) {
    const open = (works.board.needs[cell] ?? 0) & 15;
    menu.add(TRAIT.detour, Math.max(0, detour + 1));
    if (cell === best) menu.add(piece.branches > 0 && effect.gain <= 0.3 ? TRAIT.turnsBestEnd : TRAIT.atBestEnd);
    if (open & (open - 1) && piece.branches > 0) menu.add(TRAIT.closesLoop);
  } else if (effect.gain < 0) {
    menu.add(TRAIT.cutsTunnel);
    if (best >= 0) menu.add(TRAIT.cutsFarBack, (works.board.eastOf(best) - works.board.eastOf(cell)) / 4);
  }
}

/** Offers each lay of a card near the way to the gold, and one of those that are too far off to matter. */
export function offerLays(menu: Menu, situation: Situation, place: number, kind: Kind, linked: readonly Plot[]): void {
  const { round, isPlain } = situation;
  const { needs } = round.works.board;
  let aside: { plot: Plot; piece: Piece } | undefined;
  let least = Infinity;
  for (const plot of kind.sort === SORT.ladder ? ladderPlots(situation) : linked) {
    for (const piece of kind.pieces) {
      if (!meets(piece.openings, needs[plot.cell] ?? 0)) continue;
      if (plot.detour <= NEAR) {
        offerChange(menu, situation, place, plot, piece);
        addFeatures(menu, situation, GROUP.lay, piece);
        continue;
      }
      // `sharp` lays such a card anywhere. The nearest place may yet come in useful.
      const rank = (isPlain ? 0 : CARD * plot.detour) + lotOf(menu.luck, 16 * plot.cell + piece.openings);
      if (rank >= least) continue;
      least = rank;
      aside = { plot, piece };
    }
  }
  if (!aside) return;
  const { plot, piece } = aside;
  const worth = layWorth(situation, changeWorth(situation, NO_EFFECT, piece, false), piece, plot.detour);
  offerPlay(menu, situation, place, plot.cell, worth, 0, piece);
  menu.add(TRAIT.aside);
  addFeatures(menu, situation, GROUP.lay, piece);
}

/** Offers to bring down each card that lies on or in the best way, and one crystal. */
export function offerRockfalls(menu: Menu, situation: Situation, place: number): void {
  const { board } = situation.round.works;
  let wantsCrystal = !situation.isPlain;
  for (let cell = 0; cell < board.pieces.length; cell++) {
    const piece = board.pieces[cell];
    if (!piece || !board.isRemovable(cell)) continue;
    const detour = situation.front.detour(cell);
    if (detour > 0 && !(wantsCrystal && piece.hasCrystal)) continue;
    wantsCrystal &&= detour <= 0;
    offerChange(menu, situation, place, { cell, detour });
    addFeatures(menu, situation, GROUP.rockfall, piece);
  }
}
