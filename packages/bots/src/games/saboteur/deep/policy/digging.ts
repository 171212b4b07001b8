import { at } from '@foolsgold/rules';
import { meets } from '../../../../tunnels/fitting.ts';
import { CARD, type Piece } from '../../pieces.ts';
import { type Ends, SETBACK } from '../model/ends.ts';
import { type Kind, SORT } from '../model/kinds.ts';
import { ANYONE, type Links } from '../model/links.ts';
import { GOALS } from '../model/repute.ts';
import { addPlay } from './holding.ts';
import type { Menu } from './menu.ts';
import type { Situation } from './situation.ts';
import { DIGGING, GROUP, TRAIT } from './traits.ts';

/** The most that one card and two cards are taken to cost. */
const [ONE_CARD, TWO_CARDS] = [21, 34];

/** A cell where a card can be laid. */
export interface Plot {
  readonly cell: number;
  /** In cards, how much further from the gold it is than the best end. */
  readonly detour: number;
}

function plotAt({ round: { works }, golds, part }: Situation, cell: number): Plot {
  let detour = SETBACK;
  for (let goal = 0; goal < GOALS; goal++) {
    if (golds[goal]) detour = Math.min(detour, works.beyond(goal, cell) + CARD - works.endsFor(goal, part.pass).first);
  }
  return { cell, detour: Math.max(0, detour) / CARD };
}

/** The empty cells that a tunnel leads to. */
export function linkedPlots(situation: Situation): Plot[] {
  const { links, mine } = situation.round.works;
  const plots: Plot[] = [];
  for (let next = 0; next < links.count; next++) {
    const cell = (links.gates[next] ?? 0) >> 2;
    if (mine.isPlot(cell) && !plots.some((plot) => plot.cell === cell)) plots.push(plotAt(situation, cell));
  }
  return plots;
}

function ladderPlots(situation: Situation): Plot[] {
  const { mine, needs } = situation.round.works;
  const plots: Plot[] = [];
  for (let cell = 0; cell < needs.length; cell++) {
    if (((needs[cell] ?? 0) & 15) === 0 || !mine.isPlot(cell)) continue;
    if (!mine.steps.some((step) => mine.goals.includes(cell + step))) plots.push(plotAt(situation, cell));
  }
  return plots;
}

function addFeatures(menu: Menu, { part }: Situation, group: number, { door, hasCrystal }: Piece): void {
  if (hasCrystal) menu.add(group + DIGGING.crystal);
  if (door & part.rivalPass) menu.add(group + DIGGING.ownDoor);
  if (door & part.pass) menu.add(group + DIGGING.rivalDoor);
}

/** Whether another card of the hand would carry the best of these ends on. */
function canGoOn({ round, likeliest }: Situation, place: number, ends: Ends): boolean {
  const hand = at(round.hands, round.mover);
  for (let other = 0; other < hand.length; other++) {
    if (other !== place && round.works.extends(likeliest, ends, at(hand, other))) return true;
  }
  return false;
}

/** Adds what it does to the race if a cell comes to hold `piece`, or none and the tunnels are `links`. Gives the gain in cards. */
function addChange(
  menu: Menu,
  situation: Situation,
  place: number,
  cell: number,
  piece: Piece | undefined,
  links: Links,
): number {
  const { round, golds, part, likeliest, teamNext } = situation;
  const { works } = round;
  const group = piece ? GROUP.lay : GROUP.rockfall;
  let gain = 0;
  let second = 0;
  let third = 0;
  let found = 0;
  let oneAway = 0;
  let twoAway = 0;
  for (let goal = 0; goal < GOALS; goal++) {
    const chance = golds[goal] ?? 0;
    if (chance === 0) continue;
    const before = works.endsFor(goal, part.pass);
    const after = piece
      ? works.afterLay(goal, part.pass, cell, piece)
      : works.afterRockfall(goal, part.pass, cell, links);
    const { first } = after;
    gain += (chance * Math.min(4 * CARD, before.first - first)) / CARD;
    if (first === 0) {
      found += chance;
      continue;
    }
    second += (chance * (before.gap(1) - after.gap(1))) / CARD;
    third += (chance * (before.gap(2) - after.gap(2))) / CARD;
    if (first === before.first) continue;
    oneAway += chance * (Number(first <= ONE_CARD) - Number(before.first <= ONE_CARD));
    twoAway += chance * (Number(first <= TWO_CARDS) - Number(before.first <= TWO_CARDS));
    if (goal === likeliest && canGoOn(situation, place, after)) menu.add(group + DIGGING.canGoOn);
  }
  menu.add(group + (gain > 0 ? DIGGING.gain : DIGGING.loss), Math.abs(gain));
  menu.add(group + DIGGING.secondEnd, second);
  menu.add(group + DIGGING.thirdEnd, third);
  menu.add(group + DIGGING.oneAway, oneAway);
  menu.add(group + DIGGING.twoAway, twoAway);
  menu.add(group + DIGGING.oneAwayForTeam, oneAway * teamNext);
  menu.add(group + DIGGING.twoAwayForTeam, twoAway * teamNext);
  menu.add(TRAIT.findsGold, found);
  if (gain > 0.3) menu.add(group + DIGGING.looksHelpful);
  else if (gain < -0.15) menu.add(group + (gain < -0.9 ? DIGGING.looksWrecking : DIGGING.looksHarmful));
  return gain;
}

/** Adds what a lay does for a way to the gold that a door shuts to the mover's team. */
function addShutOut(menu: Menu, { round: { works }, golds }: Situation, cell: number, piece: Piece): void {
  for (let goal = 0; goal < GOALS; goal++) {
    const chance = golds[goal] ?? 0;
    if (chance === 0) continue;
    const { first } = works.afterLay(goal, ANYONE, cell, piece);
    menu.add(TRAIT.gainShutOut, (chance * Math.min(4 * CARD, works.endsFor(goal, ANYONE).first - first)) / CARD);
    if (first === 0) menu.add(TRAIT.findsGoldShutOut, chance);
  }
}

/** Offers each lay of a card near the way to the gold, and one of those that are too far off to matter. */
export function offerLays(menu: Menu, situation: Situation, place: number, kind: Kind, linked: readonly Plot[]): void {
  const { round, part } = situation;
  const { needs, links } = round.works;
  const isLadder = kind.sort === SORT.ladder;
  let hasAside = false;
  for (const { cell, detour } of isLadder ? ladderPlots(situation) : linked) {
    const isAside = detour >= SETBACK / CARD;
    for (const piece of kind.pieces) {
      if ((isAside && hasAside) || !meets(piece.openings, needs[cell] ?? 0)) continue;
      menu.offer('lay', 1 << place, cell, 0, piece);
      addPlay(menu, situation, place);
      addFeatures(menu, situation, GROUP.lay, piece);
      if (isAside) {
        hasAside = true;
        menu.add(TRAIT.aside);
        continue;
      }
      menu.add(TRAIT.detour, detour);
      const gain = addChange(menu, situation, place, cell, piece, links);
      if (piece.door & part.rivalPass && gain > 0.3) menu.add(TRAIT.ownDoorOnWay);
      if (!isLadder && (links.into(cell) & ~piece.door & part.pass) === 0) addShutOut(menu, situation, cell, piece);
    }
  }
}

/** The cards that the best way to the likeliest gold runs through. */
function mainTunnel({ round: { works }, likeliest, part }: Situation): number[] {
  const ends = works.endsFor(likeliest, part.pass);
  const cells: number[] = [];
  for (let gate = ends.count > 0 ? (ends.gates[0] ?? 0) : -1; gate >= 0;) {
    gate = works.links.parents[gate] ?? -1;
    cells.push(gate >= 0 ? gate >> 2 : -1 - gate);
  }
  return cells;
}

/** Offers to bring down each card of the main tunnel, each that stands in a good way, and one crystal. */
export function offerRockfalls(menu: Menu, situation: Situation, place: number): void {
  const { round, likeliest, part } = situation;
  const { works } = round;
  const { mine, links } = works;
  const tunnel = mainTunnel(situation);
  const { first } = works.endsFor(likeliest, part.pass);
  let hasCrystal = false;
  for (let cell = 0; cell < mine.pieces.length; cell++) {
    const piece = mine.pieces[cell];
    if (!piece || !mine.isInside(cell) || cell === links.start || mine.goals.includes(cell)) continue;
    const isMain = tunnel.includes(cell);
    const isInTheWay = links.into(cell) !== 0 && works.beyond(likeliest, cell) < first;
    if (!isMain && !isInTheWay && (hasCrystal || !piece.hasCrystal)) continue;
    hasCrystal ||= piece.hasCrystal;
    menu.offer('action', 1 << place, cell);
    addPlay(menu, situation, place);
    addFeatures(menu, situation, GROUP.rockfall, piece);
    if (isMain) menu.add(TRAIT.cutsTunnel);
    addChange(menu, situation, place, cell, undefined, isMain ? works.linksWithout(cell) : links);
  }
}
