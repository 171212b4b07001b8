import { at } from '@foolsgold/rules';
import type { Point } from '@foolsgold/rules/tunnels';
import { BONE, INK, LEATHER, LIGHT, STONE } from '../palette.ts';
import { flat, inked, line, oval, place, rod } from '../pen.ts';
import type { Scatter } from '../scatter.ts';
import { radialAt } from '../svg.ts';
import { meet } from './links.ts';

import { clearance, has, type Plan, type Station, waysOut } from './plan.ts';
import { across, crosses, degreesOf, distance, moved, through } from './plane.ts';

/** How far a bridge reaches from its middle. */
export const BRIDGE_REACH = 39;
const PLANKS = ['#d08a42', '#e6a95e', '#bd7636'];

function edgeOf(stations: readonly Station[], side: number): Point[] {
  return stations.map((station) => moved(station, across(station.heading), side));
}

function strip(stations: readonly Station[], half: number): string {
  return `${through([...edgeOf(stations, half), ...edgeOf(stations, -half).toReversed()])}z`;
}

/** The drop that a bridge crosses. The path beneath is drawn over it. */
export function chasm(plan: Plan, space: number): string {
  const halves = waysOut(plan, space, BRIDGE_REACH).map((half) => strip(half, 27));
  return inked(halves.join(''), '#120b14');
}

export function ropeBridge(plan: Plan, space: number, roll: Scatter): string {
  const middle = at(plan.points, space);
  const halves = waysOut(plan, space, BRIDGE_REACH);
  const spots = halves.flatMap((half, which) => half.slice(which ? 1 : 0));
  const planks = spots.map((spot, index) => {
    const plank = inked('M-2.3-17h4.6v34h-4.6z', at(PLANKS, index % 3), 1) + line('M-1.2-15v30', LIGHT, 0.9, 0.5);
    const { x, y } = moved(spot, across(spot.heading), roll(-1.5, 1.5));
    return place(x, y, 1, plank, degreesOf(spot.heading) + roll(-3, 3));
  });
  // Where three or more halves meet, ropes that ran on to the middle would bar the way.
  const roped = halves.map((half) => half.slice(halves.length > 2 ? -3 : 0));
  const ropes = roped.flatMap((half) =>
    [-1, 1].map((side) =>
      half.map((spot) =>
        moved(spot, across(spot.heading), side * (17 + 7 * (distance(spot, middle) / BRIDGE_REACH) ** 2)),
      ),
    ),
  );
  const posts = ropes
    .flatMap((rope) => rope.slice(-1))
    .map(({ x, y }) => inked(oval(x, y + 1, 5, 6.5), LEATHER) + flat(oval(x, y - 1.5, 4, 3.2), '#e2ac68'));
  const shadow = place(5, 8, 1, flat(halves.map((half) => strip(half, 19)).join(''), INK, 0.5));
  return shadow + planks.join('') + rod(ropes.map(through).join(''), BONE, 2.6) + posts.join('');
}

/** The dark in which a path lies as it dips under a bridge. */
export function gloom({ x, y }: Point, hollow: string): string {
  return flat(hollow, radialAt(x, y, 66, 66, [0.3, '#2e1008', 0.72], [1, '#2e1008', 0]));
}

/** Where two tunnels cross with no bridge, one is carried over the other between stone parapets. */
export function overpasses(plan: Plan): string {
  const plain = plan.runs.filter(({ from, to }) => !has(plan, from, 'bridge') && !has(plan, to, 'bridge'));
  const spans = plain.flatMap((upper, index) =>
    plain.slice(0, index).map((lower) => {
      const crossing = upper.stations
        .slice(1)
        .find((b, step) =>
          lower.stations
            .slice(1)
            .some((d, other) => crosses(at(upper.stations, step), b, at(lower.stations, other), d)),
        );
      if (!crossing || meet(upper, lower)) return '';
      const ways = plan.runs.filter((run) => run === upper || (meet(run, upper) && run.part !== lower.part));
      const decks = ways
        .map(({ stations }) =>
          stations.filter((spot) => distance(spot, crossing) < 60 && clearance(spot, [lower]) < 42),
        )
        .filter((deck) => deck.length > 1);
      const paved = (half: number): string => decks.map((deck) => strip(deck, half)).join('');
      const parapets = decks.map((deck) => through(edgeOf(deck, 25)) + through(edgeOf(deck, -25))).join('');
      const joints = decks
        .flat()
        .filter((_, step) => step % 2)
        .map((spot) => through([...edgeOf([spot], 25), ...edgeOf([spot], -25)]));
      const shade = flat(paved(44), INK, 0.25) + flat(paved(36), INK, 0.4);
      return shade + flat(paved(25), '#e6b468') + line(joints.join(''), '#8f5a2e', 1.2, 0.5) + rod(parapets, STONE, 7);
    }),
  );
  return spans.join('');
}
