import { at, type Seat } from '@foolsgold/rules';
import { type Card, isAction, isSaboteur, type Move, strideOf, type Target } from '@foolsgold/rules/dark-cave';
import { type Cell, type Edge, parseShape } from '@foolsgold/rules/tunnels';
import { type Appetite, huntWorth } from '../hunting.ts';
import type { Outlook } from '../outlook.ts';
import type { Journey } from '../survey.ts';
import { isUnknownCard, worthByTrying } from '../trying.ts';
import type { Stakes } from './stakes.ts';

// Every worth here is in steps gained on the other clan.
const NEVER = -100;

/** A dwarf in the cave, as a runner in the race. */
interface Runner extends Journey {
  readonly seat: Seat;
  readonly length: number;
  readonly stake: number;
  /** From 1 at a known exit's door, where no delay can be made up, to little while the way is yet to be dug. */
  readonly urgency: number;
}

export interface Race extends Outlook {
  readonly stakes: Stakes;
  readonly runners: readonly Runner[];
}

export function raceOf(outlook: Outlook, stakes: Stakes): Race {
  const { journeys, survey, exits } = outlook;
  const runners = journeys.flatMap((journey, seat) => {
    if (!journey) return [];
    const length = survey.length(journey);
    const urgency = Math.max(0.3, Math.min(1, (24 - length) / 14) * (0.3 + 0.7 * (exits.get(journey.to) ?? 0)));
    return [{ ...journey, seat, length, urgency, stake: at(stakes.step, seat) }];
  });
  return { ...outlook, stakes, runners };
}

/** From 0 when some dwarf is at the door to nearly 1 while all are far from it. */
function leisureOf(runners: readonly Runner[]): number {
  return 1 - Math.max(0, ...runners.map(({ urgency }) => urgency));
}

/** What an attack on one dwarf is worth to this seat. */
function biteWorth({ view: { shared }, stakes, runners }: Race, creature: string, seat: Seat): number {
  const { gold, paralysed } = at(shared.dwarfs, seat);
  const { stake = 0, urgency = 0 } = runners.find((runner) => runner.seat === seat) ?? {};
  const cards = at(shared.handSizes, seat);
  if (creature === 'goblin') return gold > 0 ? -at(stakes.gold, seat) : 0;
  if (creature === 'lindworm') return paralysed ? 0 : -stake * (3.5 + strideOf(shared, seat) * urgency);
  return cards === 0 ? 0 : (-stake * 12) / cards;
}

export function appetiteOf(race: Race, creature: string): Appetite {
  const { view, affinity } = race;
  return (victims) => {
    // Sums can favour a bite out of a friend's hide, but nobody at the table would see the sense of it.
    if (victims.every((seat) => at(affinity, seat) > 0.5)) return NEVER;
    const worth = victims.reduce((sum, seat) => sum + biteWorth(race, creature, seat), 0);
    const isParried = victims.some((seat) => seat !== view.seat && at(view.shared.dwarfs, seat).tools.includes('axe'));
    return isParried ? Math.min(worth, 1) : worth;
  };
}

/** Whether an attack is worth an axe. */
export function isWorthParrying(race: Race, creature: string, victims: readonly Seat[]): boolean {
  return victims.reduce((sum, seat) => sum + biteWorth(race, creature, seat), 0) < -0.3;
}

/**
 * What new lengths are worth. Digging that also serves foes is still wanted: if nobody gets out, nobody wins.
 * Bringing the exit within a dwarf's next walk, or taking it out of that, counts for much more than the steps.
 */
export function changeWorth({ runners, view, exits }: Race, lengths: readonly number[]): number {
  return runners.reduce((sum, { length, stake, urgency, seat, to }, index) => {
    const gain = length - at(lengths, index);
    const stride = strideOf(view.shared, seat);
    const opened = Number(at(lengths, index) <= stride) - Number(length <= stride);
    const decisive = 8 * stake * opened * (exits.get(to) ?? 0);
    const own = seat === view.seat ? Math.max(stake, 0.6) : stake;
    if (own >= 0) return sum + decisive + own * gain;
    return sum + decisive + own * (gain > 0 ? 0.6 * gain : 0.8 * urgency * Math.max(-8, gain));
  }, 0);
}

function webWorth(race: Race, cell: Cell, edge: Edge): number {
  const { view, survey, runners } = race;
  const places = runners.map((runner) => survey.atBorder(runner, cell, edge));
  const waits = runners.map(({ seat }, index) => {
    const axes = at(view.shared.dwarfs, seat).tools.filter((tool) => tool === 'axe').length;
    const { distance, detour } = at(places, index);
    return detour > 0.5 ? 0 : Math.max(0, Math.max(0, 2 - axes) * strideOf(view.shared, seat) - distance);
  });
  if (!runners.some(({ stake }, index) => stake < 0 && at(waits, index) > 0)) return NEVER;
  // A friend's delay counts in full, and more: a web is no use that catches both.
  const lengths = survey.lengthsPast(runners, cell, edge, Math.max(...waits));
  return runners.reduce(
    (sum, { stake, urgency, length }, index) =>
      sum - stake * (stake > 0 ? 1.5 : urgency) * Math.min(at(waits, index), at(lengths, index) - length),
    0,
  );
}

function rockfallWorth(race: Race, cell: Cell): number {
  const { survey, runners } = race;
  const matters = runners.some(
    (runner) => survey.atCell(runner, cell).detour < (runner.stake < 0 ? 0.5 : -survey.prices.dig),
  );
  return matters ? changeWorth(race, survey.lengthsWith(runners, cell, undefined)) : NEVER;
}

function peekWorth({ view, exits, journey, affinity, survey }: Race, target: Target): number {
  if (target.kind === 'seat')
    return view.own.roles[target.seat] ? NEVER : 2 * (1 - Math.abs(at(affinity, target.seat))) - 0.2;
  const chance = target.kind === 'cell' ? (exits.get(target.cell) ?? 0) : 0;
  if (chance === 0 || chance === 1 || target.kind !== 'cell') return NEVER;
  // A goal that it has almost reached will soon be seen for nothing.
  return (
    60 *
    chance *
    (1 - chance) *
    (journey?.to !== target.cell ? 1 : survey.length(journey) < 12 && exits.size > 2 ? 0.5 : 1.15)
  );
}

/** What a card is worth in the hand. */
export function keepOf({ view, exits, runners }: Race, card: Card): number {
  const later = leisureOf(runners);
  const isDuel = view.shared.dwarfs.length === 2;
  if (card === 'peek') return Math.max(...exits.values()) < 0.9 ? 2 : 0.1;
  if (card === 'goblin') return isDuel ? 0 : 0.4;
  if (card === 'lindworm' || card === 'web' || card === 'rockfall') return 0.5 + 0.5 * later;
  if (isAction(card)) return card === 'boots' ? 0.8 : 0.3;
  const { open, spaces, text } = parseShape(card);
  return 0.35 * (Object.keys(open).length - 1) - 0.1 * spaces.length + (text.includes('ladder') ? 0.5 : 0.1);
}

function seatWorth(race: Race, card: Card, seat: Seat): number {
  const { view, affinity, runners } = race;
  const { shared, own } = view;
  if (card === 'swap') {
    const held = own.hand.reduce((sum, each) => sum + keepOf(race, each), -keepOf(race, card));
    return ((0.8 * (at(shared.handSizes, seat) - 1) - held) * (1 - at(affinity, seat))) / 2;
  }
  const runner = runners.find((each) => each.seat === seat);
  if (!runner || at(affinity, seat) <= 0) return NEVER;
  if (card === 'boots') return runner.stake * Math.min(4, 0.5 + runner.length / 4);
  return (runner.stake * 2) / (1 + at(shared.dwarfs, seat).tools.filter((tool) => tool === 'axe').length);
}

/** What a hidden saboteur pays for a deed that a loyal dwarf of its colour would not do. */
function exposureOf({ view: { seat, shared, own }, runners }: Race): number {
  if (!isSaboteur(own.role) || at(shared.dwarfs, seat).role) return 0;
  return leisureOf(runners);
}

export function actionWorth(race: Race, { card, target }: Extract<Move, { type: 'action' }>): number {
  if (isUnknownCard(race, card)) return worthByTrying(race, { type: 'action', card, target });
  if (card === 'peek') return peekWorth(race, target);
  if (target.kind === 'seat')
    return seatWorth(race, card, target.seat) - (target.seat === race.view.seat ? 0 : exposureOf(race));
  if (target.kind === 'space')
    return (huntWorth(race.view, card, target.space, appetiteOf(race, card)) || NEVER) - exposureOf(race);
  return (
    (target.kind === 'edge' ? webWorth(race, target.cell, target.edge) : rockfallWorth(race, target.cell)) -
    exposureOf(race)
  );
}
