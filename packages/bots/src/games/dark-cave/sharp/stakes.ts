import { at, type Seat } from '@foolsgold/rules';
import { type CaveView, strideOf, worksFor } from '@foolsgold/rules/dark-cave';
import type { Outlook } from '../outlook.ts';
import type { World } from './belief.ts';

/** What it is worth to this seat that each dwarf is a step nearer the exit, or has one more gold. */
export interface Stakes {
  readonly step: readonly number[];
  readonly gold: readonly number[];
}

/** A deal that is less likely than this is left out of the race. */
const UNLIKELY = 0.02;
/** By about how many turns a dwarf's time may be off. */
const JITTER = 0.8;
const sigmoid = (x: number): number => 1 / (1 + Math.exp(-x));

/** When the last of a clan gets out, a little later if several are about as late. */
function finishOf(times: readonly number[], allies: readonly boolean[], side: boolean): number {
  let sum = 0;
  for (let seat = 0; seat < times.length; seat++)
    if (allies[seat] === side) sum += Math.exp((times[seat] ?? 0) / JITTER);
  return JITTER * Math.log(sum + 1e-9);
}

/** The chance that a clan wins if it is the first to be all out, at `end`. */
function chanceIfFirst(
  times: readonly number[],
  golds: readonly number[],
  allies: readonly boolean[],
  side: boolean,
  end: number,
): number {
  let [ours, theirs, workers, last] = [0, 0, 0, -1];
  for (let seat = 0; seat < times.length; seat++) {
    if (allies[seat] !== side && (last < 0 || (times[seat] ?? 0) > (times[last] ?? 0))) last = seat;
  }
  for (let seat = 0; seat < times.length; seat++) {
    const gold = golds[seat] ?? 0;
    if (allies[seat] === side) [ours, workers] = [ours + gold, workers + 1];
    else if (seat !== last) theirs += gold * sigmoid(end - (times[seat] ?? 0));
  }
  const lead = ours * (times.length - workers) - theirs * workers;
  return theirs === 0 ? 1 : sigmoid(lead / (times.length * (0.25 + 0.04 * Math.max(0, end))));
}

function chanceToWin(worlds: readonly World[], times: readonly number[], golds: readonly number[]): number {
  let sum = 0;
  for (const { allies, chance } of worlds) {
    const [ours, theirs] = [finishOf(times, allies, true), finishOf(times, allies, false)];
    const end = Math.min(ours, theirs);
    const first = sigmoid((theirs - ours) / (0.7 + 0.15 * Math.max(0, end)));
    sum +=
      chance *
      (first * chanceIfFirst(times, golds, allies, true, end) +
        (1 - first) * (1 - chanceIfFirst(times, golds, allies, false, end)));
  }
  return sum;
}

/** In how many turns a dwarf is out, counted from this seat's turn. */
function timeOf({ view: { seat: me, shared }, survey, journeys }: Outlook, seat: Seat): number {
  const journey = journeys[seat];
  if (!journey) return -5;
  const seats = shared.dwarfs.length;
  const delay = (at(shared.dwarfs, seat).paralysed ? 1 : 0) + (shared.handSizes[seat] === 0 ? 10 : 0);
  return Math.min(30, survey.length(journey) / strideOf(shared, seat) + ((seat - me + seats) % seats) / seats + delay);
}

/**
 * The game ends with a clan's last dwarf, so a step of a straggler counts for more than one of the leader, and gold
 * counts only when the sum is close. The stakes are the slopes of the chance to win, scaled to about 1 for a step.
 */
export function stakesOf(outlook: Outlook, all: readonly World[]): Stakes {
  const { view, affinity, journeys } = outlook;
  const { dwarfs } = view.shared;
  if (dwarfs.length === 2) return { step: affinity, gold: [0, 0] };
  const worlds = all.filter(({ chance }) => chance > UNLIKELY);
  const times = dwarfs.map((_, seat) => timeOf(outlook, seat));
  const golds = dwarfs.map(({ gold }) => gold);
  const now = chanceToWin(worlds, times, golds);
  const steps = times.map((time, seat) =>
    journeys[seat] ? (now - chanceToWin(worlds, times.with(seat, time + 0.75), golds)) / 2.25 : 0,
  );
  const coins = golds.map((gold, seat) =>
    journeys[seat] ? now - chanceToWin(worlds, times, golds.with(seat, gold - 1)) : 0,
  );
  // Plain liking is mixed in, so that a race that looks won or lost is still run.
  const scale = 2.4 / (steps.reduce((sum, slope) => sum + Math.abs(slope), 0) + 0.01);
  return {
    step: steps.map((slope, seat) => scale * slope + 0.25 * at(affinity, seat)),
    gold: coins.map((slope, seat) => Math.max(-8, Math.min(8, scale * slope)) + at(affinity, seat)),
  };
}

/** The chance that walking out now, with this gold, ends the game and loses it. */
export function chanceOfRuin({ seat, shared, own }: CaveView, worlds: readonly World[], gold: number): number {
  const { dwarfs, escaped } = shared;
  return worlds.reduce((sum, { allies, roles, chance }) => {
    if (dwarfs.some(({ space }, other) => other !== seat && allies[other] && space !== null)) return sum;
    const goldOf = (side: boolean): number =>
      escaped.reduce((total, other) => total + (allies[other] === side ? at(dwarfs, other).gold : 0), 0);
    const workers = allies.filter(Boolean).length;
    const lead = (goldOf(true) + gold) * (dwarfs.length - workers) - goldOf(false) * workers;
    const hasTieBreak = worksFor(at(roles, escaped[0] ?? seat)) === worksFor(own.role);
    return lead < 0 || (lead === 0 && !hasTieBreak) ? sum + chance : sum;
  }, 0);
}
