import { at, type Chance, remembered } from '@foolsgold/rules';
import {
  berthsOf,
  distance,
  type Event,
  EXITS,
  type Field,
  figureAt,
  foesOf,
  type Hex,
  HEXES,
  isManhunt,
  isTaken,
  type Move,
  type Outlook,
  REACTORS,
  SCAN_RANGE,
  scanCostOf,
  searchRangeOf,
  SENSOR_RANGE,
  WALKABLE,
  waysFrom,
} from '@foolsgold/rules/reactor';
import { best, Choice } from '../../best.ts';
import { facingWithin, threatTo } from './fight.ts';
import { faresOf, firstMoveOf, legsOf, type Plan } from './legs.ts';
import { discsOf, DONE_BY, type Spread, sumOver, suspicionOf } from './suspicion.ts';

// Worths are in Caskets found.
/** A find on foot leaves the seeker close enough to strike, which one by scan does not. */
const CLOSENESS = 1.25;
const HUNCH = 3;
const HUNCH_RANGE = 3;
/** For each hex between the seeker and its quarry. */
const REMOTENESS = 0.01;
/** For a hit point, to one who has as many as there are rounds left. */
const HIT_POINT = 0.2;
/** For sensors that a Saboteur cannot get past, to a reactor or to the exit. */
const WATCH = { reactor: 0.06, exit: 0.3 };

/** The centres that a scan can have, from where the seeker stands. */
export const centresFrom: (post: Hex) => readonly Hex[] = remembered((post) =>
  HEXES.filter((hex) => distance(post, hex) <= SCAN_RANGE && discsOf(1)(hex).length > 0),
);

/** Leans towards one part of the hall, so that nobody can count on where it will look. */
function withHunch(suspicion: Spread, whim: Chance): Spread {
  const leaning = [...suspicion];
  for (const place of discsOf(HUNCH_RANGE)(whim.pick(WALKABLE))) leaning[place] = HUNCH * at(suspicion, place);
  return leaning;
}

const distancesFrom = remembered((post) => WALKABLE.map((hex) => distance(post, hex)));
const watchedFrom = remembered((post) => {
  const covers = (hexes: readonly Hex[]): boolean => hexes.every((hex) => distance(post, hex) <= SENSOR_RANGE);
  return { reactors: REACTORS.filter((reactor) => covers(berthsOf(reactor))), exit: covers(EXITS) };
});

/** What it is worth to end the turn on a hex: near the quarry, and with the sensors on where it has to go. */
function postWorth(field: Field, suspicion: Spread, post: Hex): number {
  const apart = distancesFrom(post).reduce((sum, hexes, place) => sum + hexes * (suspicion[place] ?? 0), 0);
  if (field.mission === 'reversed' || isManhunt(field)) return -REMOTENESS * apart;
  const { reactors, exit } = watchedFrom(post);
  const guard = field.round >= DONE_BY ? WATCH.exit * Number(exit) : WATCH.reactor * reactors.length;
  return guard - REMOTENESS * apart;
}

interface Sweep {
  readonly route: readonly Hex[];
  /** The suspicion that it leaves, and that which it clears. */
  readonly left: Spread;
  readonly found: number;
}

function without(suspicion: Spread, places: readonly number[]): Spread {
  const left = [...suspicion];
  for (const place of places) left[place] = 0;
  return left;
}

/** For each hex and each number of steps, the walk there that passes the most suspicion. It may wind. */
function sweepsOf({ field, seat }: Outlook, suspicion: Spread, steps: number): Sweep[] {
  const around = discsOf(searchRangeOf(field));
  const here = figureAt(field, seat).hex;
  const sweeps: Sweep[] = [{ route: [], left: suspicion, found: 0 }];
  for (let step = 0, latest = [...sweeps]; step < steps; step++) {
    const ends = new Map<Hex, { before: Sweep; found: number }>();
    for (const before of latest) {
      for (const hex of waysFrom(before.route.at(-1) ?? here)) {
        const found = before.found + sumOver(before.left, around(hex));
        if (found > (ends.get(hex)?.found ?? -1)) ends.set(hex, { before, found });
      }
    }
    latest = [...ends]
      .filter(([hex]) => hex === here || !isTaken(field, hex))
      .map(([hex, { before, found }]) => ({
        route: [...before.route, hex],
        left: without(before.left, around(hex)),
        found,
      }));
    sweeps.push(...latest);
  }
  return sweeps;
}

/** The walk, the teleport or the scan that is likeliest to find someone, and that ends on a good post. */
export function searchPlan(outlook: Outlook, events: readonly Event[], whim: Chance, chance: Chance): Plan {
  const { field, seat } = outlook;
  const me = figureAt(field, seat);
  const fares = faresOf(outlook);
  const suspicion = withHunch(suspicionOf(field, events), whim);
  const postAt = remembered((post) => postWorth(field, suspicion, post));
  // Among two saboteurs, one who is caught may go on shooting.
  const [target] = foesOf(field, seat);
  const foe = target === undefined ? undefined : figureAt(field, target);
  const dearness = (HIT_POINT * (field.lastRound - field.round)) / me.hp;
  const worthAt = (hex: Hex, steps: number): number => {
    if (!foe) return postAt(hex);
    const facing = facingWithin(me.turned ? 0 : 1, me.facing, hex, foe.hex);
    return postAt(hex) - dearness * threatTo(outlook, { hex, facing, moved: me.moved + steps }, foe);
  };
  const choice = new Choice<Plan>({ first: undefined, worth: 0 }, -Infinity, chance);
  const offer = (first: Move | undefined, worth: number): void => choice.offer({ first, worth }, worth);
  // Of two walks that do the same, the shorter leaves SP for a better idea.
  const worthOf = ({ route, found }: Sweep): number =>
    CLOSENESS * found + worthAt(route.at(-1) ?? me.hex, route.length) - 1e-6 * route.length;

  for (const sweep of sweepsOf(outlook, suspicion, fares.length - 1)) {
    offer(firstMoveOf(sweep.route, fares), worthOf(sweep));
  }
  for (const { hex, first } of legsOf(outlook).filter((leg) => leg.first?.type === 'play' && leg.first.hex !== null)) {
    offer(
      first,
      CLOSENESS * sumOver(suspicion, discsOf(searchRangeOf(field))(hex)) + worthAt(hex, distance(me.hex, hex)),
    );
  }
  const spare = me.sp - scanCostOf(field);
  if (spare < 0) return choice.item;
  const scanned = discsOf(field.options.scanRadius);
  const hex = best(centresFrom(me.hex), (centre) => sumOver(suspicion, scanned(centre))) ?? me.hex;
  const steps = fares.findLastIndex(({ sp }) => sp <= spare);
  const after = sweepsOf(outlook, without(suspicion, scanned(hex)), steps);
  offer({ type: 'scan', hex }, sumOver(suspicion, scanned(hex)) + Math.max(...after.map(worthOf)));
  return choice.item;
}
