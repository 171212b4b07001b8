import { at } from '@foolsgold/rules';
import type { Point } from '@foolsgold/rules/tunnels';
import { INK, LEATHER, ROPE, STONE } from '../palette.ts';
import { flat, inked, line, oval, place, rod } from '../pen.ts';
import type { Scatter } from '../scatter.ts';
import { meet, touches } from './layout.ts';
import { SAND } from './passage.ts';
import { clearance, has, outFrom, type Plan, type Station } from './plan.ts';
import { across, crosses, degreesOf, distance, moved, through } from './plane.ts';

/** How far a bridge reaches from its middle. */
export const BRIDGE_REACH = 47;
const PLANKS = ['#b9763a', '#cf8f4c', '#a5642f'];

function edgeOf(stations: readonly Station[], side: number): Point[] {
  return stations.map((station) => moved(station, across(station.heading), side));
}

function strip(stations: readonly Station[], half: number): string {
  return `${through([...edgeOf(stations, half), ...edgeOf(stations, -half).toReversed()])}z`;
}

/** The middle line of the bridge on a space, from one end to the other. */
function deckOf(plan: Plan, space: number): Station[] {
  const middle = at(plan.points, space);
  const [back = [], forth = []] = plan.runs.filter((run) => touches(run, space)).map((run) => outFrom(run, space));
  const spots = [...back.toReversed(), ...forth.slice(1)].filter((spot) => distance(spot, middle) < BRIDGE_REACH);
  // The two runs may point away from each other, and the ropes must not swap sides half way.
  let last = at(spots, 0).heading;
  return spots.map((spot) => {
    const sign = spot.heading.x * last.x + spot.heading.y * last.y < 0 ? -1 : 1;
    last = { x: spot.heading.x * sign, y: spot.heading.y * sign };
    return { ...spot, heading: last };
  });
}

/** The drop that a bridge crosses. The path beneath is drawn over it. */
export function chasm(plan: Plan, space: number): string {
  return inked(strip(deckOf(plan, space), 32), '#120b14');
}

export function ropeBridge(plan: Plan, space: number, roll: Scatter): string {
  const deck = deckOf(plan, space);
  const planks = deck.map((spot, index) => {
    const plank = inked('M-2.7-19h5.4v38h-5.4z', at(PLANKS, index % 3), 1) + line('M-1.6-17v34', ROPE, 0.9, 0.5);
    return place(spot.x + roll(-0.8, 0.8), spot.y + roll(-0.8, 0.8), 1, plank, degreesOf(spot.heading) + roll(-4, 4));
  });
  const rails = [-1, 1].map((side) => {
    const rope = deck.map((spot, index) =>
      moved(spot, across(spot.heading), side * (24 - 6 * Math.sin((Math.PI * index) / (deck.length - 1 || 1)))),
    );
    const posts = [at(rope, 0), at(rope, rope.length - 1)].map(
      ({ x, y }) => inked(oval(x, y + 1, 5.5, 6.5), LEATHER) + flat(oval(x, y - 1.5, 4.2, 3.4), '#e2ac68'),
    );
    return rod(through(rope), ROPE, 2.6) + posts.join('');
  });
  return place(6, 9, 1, flat(strip(deck, 20), INK, 0.45)) + planks.join('') + rails.join('');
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
      return flat(paved(37), INK, 0.45) + flat(paved(25), SAND) + rod(parapets, STONE, 7);
    }),
  );
  return spans.join('');
}
