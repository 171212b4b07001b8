import { at, type Chance, type Seat } from '@foolsgold/rules';
import {
  berthsOf,
  DETONATE_COST,
  distance,
  ESCAPE_COST,
  type Event,
  EXITS,
  figureAt,
  type Hex,
  isManhunt,
  isTaken,
  isWrecked,
  type Move,
  type Outlook,
  routesFrom,
  SENSOR_RANGE,
  WALKABLE,
  whyNot,
} from '@foolsgold/rules/reactor';
import { Choice } from '../../best.ts';
import { burdenOf, deadlineOf, errandOf, stopsOf, turnsToPlant } from './errand.ts';
import { boutAt } from './fight.ts';
import { type Leg, legsOf, type Plan } from './legs.ts';
import { risksOf } from './risk.ts';
import { blastWorth, DECISIVE, UNSEEN } from './sabotage.ts';
import { placeOf } from './suspicion.ts';

// Worths are in SP of the mission.
/** What staying unseen is worth with no turn to spare, what each such turn adds, and the factor if being caught loses. */
const COVER = { least: 14, eachTurn: 8, ifFatal: 2 };
/** The most that a whim adds to a hex's risk. */
const WHIM = 0.1;
/** The risk of sharing a search with a partner. */
const CROWDING = { range: 4, risk: 0.1 };

/** The chance of being found on each hex, as this Casket sees it. */
function dangersTo(outlook: Outlook, events: readonly Event[], seeker: Seat, whim: Chance): (hex: Hex) => number {
  const { field, seat } = outlook;
  const risks = risksOf(field, events, seeker);
  const whims = WALKABLE.map(() => (WHIM * whim.below(100)) / 100);
  const partners = field.units.flatMap(({ hidden, figure }, other) =>
    hidden && figure && other !== seat ? figure.hex : [],
  );
  return (hex) =>
    at(risks, placeOf(hex)) +
    at(whims, placeOf(hex)) +
    (partners.some((partner) => distance(hex, partner) <= CROWDING.range) ? CROWDING.risk : 0);
}

/**
 * The turn of one who is not yet found: the most of the mission for the least risk. With turns to spare it lies still,
 * doubles back into ground just searched, or passes up the reactor that the seeker expects. With none it breaks cover.
 */
export function prowlPlan(
  outlook: Outlook,
  events: readonly Event[],
  seeker: Seat,
  whim: Chance,
  chance: Chance,
): Plan {
  const { field, hand } = outlook;
  const foe = figureAt(field, seeker);
  const dangerAt = dangersTo(outlook, events, seeker, whim);
  const isSensed = (hex: Hex): boolean => distance(hex, foe.hex) <= SENSOR_RANGE;
  const onlyHides = field.mission === 'reversed' || field.mission === 'two-saboteurs';
  const mustHide = onlyHides || isManhunt(field);
  const errand = errandOf(field);
  const spareTurns = Math.max(0, deadlineOf(field) - field.round - turnsToPlant(outlook));
  const cover = (COVER.least + COVER.eachTurn * spareTurns) * (mustHide ? COVER.ifFatal : 1);
  const { plantCost } = field.options;
  const worthOf = (burdenAt: (hex: Hex) => number, hex: Hex, isFound: boolean): number =>
    -burdenAt(hex) - cover * (isFound ? 1 : dangerAt(hex));
  const burdenAt = onlyHides ? () => 0 : burdenOf(outlook, errand);
  const stops = onlyHides ? [] : stopsOf(outlook);
  const mayBlast = !onlyHides && !whyNot(outlook, { type: 'detonate' });
  const [card] = hand;

  const choice = new Choice<Plan>({ first: undefined, worth: -Infinity }, -Infinity, chance);
  const consider = (leg: Leg): void => {
    const isFound = leg.route.some(isSensed);
    const offer = (first: Move | undefined, worth: number): void =>
      choice.offer({ first: leg.first ?? first, worth }, worth + 1e-4 * leg.sp);
    offer(undefined, worthOf(burdenAt, leg.hex, isFound));
    if (mayBlast && leg.sp >= DETONATE_COST) {
      offer({ type: 'detonate' }, worthOf(burdenAt, leg.hex, isFound) + blastWorth(outlook, leg.hex, foe));
    }
    if (isWrecked(field) && EXITS.includes(leg.hex) && leg.sp >= ESCAPE_COST) offer({ type: 'escape' }, DECISIVE);
    if (card === undefined || leg.sp < plantCost) return;
    for (const { reactor, burdenAt: after } of stops.filter((stop) => berthsOf(stop.reactor).includes(leg.hex))) {
      const onward = routesFrom(
        leg.hex,
        leg.sp - plantCost,
        (hex) => isTaken(field, hex) || (!isFound && isSensed(hex)),
      );
      offer(
        { type: 'plant', reactor, card },
        Math.max(...[...onward.keys()].map((hex) => worthOf(after, hex, isFound))),
      );
    }
  };
  const quiet = legsOf(outlook, isSensed);
  quiet.forEach(consider);
  if (!mustHide) legsOf(outlook).forEach(consider);
  // Where it stays, the SP that are left go into facing the seeker and into armour.
  return choice.item.first ? choice.item : boutAt(outlook, at(quiet, 0), seeker, UNSEEN);
}
