// Where things lie on a deal's chart. Both axes run from 0 to 100, and y grows downward.
import type { Curves, Sample, Untruth } from '@foolsgold/bots/review';
import { at, type Seat } from '@foolsgold/rules';

/** A smaller change of a curve is no stop for the keys, and draws no tap to it. */
const NOTABLE = 0.04;

/** The deal to which the move before a position belongs. */
export function dealAt(curves: readonly Curves[], position: number): Curves | undefined {
  return curves.findLast(({ from }) => from < position) ?? curves[0];
}

/** The first position that `dealAt` gives to a deal. A later deal begins with the move that ends the one before. */
export function firstOf({ from }: Curves): number {
  return from === 0 ? 0 : from + 1;
}

export function within(deal: Curves, position: number): number {
  return Math.max(firstOf(deal), Math.min(deal.to, position));
}

export function xOf({ from, to }: Curves, position: number): number {
  return Math.max(0, Math.min(100, (100 * (position - from)) / (to - from)));
}

export function sampleAt({ samples }: Curves, position: number): Sample {
  return samples.findLast((sample) => sample.position <= position) ?? at(samples, 0);
}

/** Only what the cards prove is shown as 0 or 100. */
export function percentOf(chance: number): number {
  return Number.isInteger(chance) ? 100 * chance : Math.max(1, Math.min(99, Math.round(100 * chance)));
}

type Point = readonly [x: number, y: number];

/** A seat's curve, which changes during the move that changes it. `heightOf` gives a chance. */
export function lineOf(deal: Curves, heightOf: (sample: Sample) => number): Point[] {
  return deal.samples.flatMap((sample, index): Point[] => {
    const next = deal.samples[index + 1];
    const y = 100 * (1 - heightOf(sample));
    return [
      [xOf(deal, sample.position), y],
      [xOf(deal, next ? next.position - 1 : deal.to), y],
    ];
  });
}

export function untruthsIn(deal: Curves, untruths: readonly Untruth[], seat: Seat): Untruth[] {
  return untruths.filter(({ claim }) => claim.by === seat && claim.after >= deal.from && claim.after < deal.to);
}

/** The positions worth going to on a seat's curve, in order: its ends, its jumps and its false claims. */
export function stopsOf(deal: Curves, untruths: readonly Untruth[], seat: Seat): number[] {
  const jumps = deal.samples
    .slice(1)
    .filter(
      ({ suspicions }, index) =>
        Math.abs(at(suspicions, seat) - at(at(deal.samples, index).suspicions, seat)) >= NOTABLE,
    )
    .map(({ position }) => position);
  const claims = untruthsIn(deal, untruths, seat).map(({ claim }) => within(deal, claim.after));
  return [...new Set([firstOf(deal), ...jumps, ...claims, deal.to])].sort((a, b) => a - b);
}

/** Where a tap at `x` leads: to the nearest of the first stops that has one within `reach`, or else to that very move. */
export function positionAt(deal: Curves, x: number, reach: number, stops: readonly (readonly number[])[]): number {
  const gap = (position: number): number => Math.abs(xOf(deal, position) - x);
  const [near] = stops.flatMap((each) => each.filter((stop) => gap(stop) <= reach).sort((a, b) => gap(a) - gap(b)));
  return within(deal, near ?? Math.round(deal.from + (x / 100) * (deal.to - deal.from)));
}
