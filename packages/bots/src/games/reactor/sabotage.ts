import { at, type Chance, remembered, type Seat, seededChance } from '@foolsgold/rules';
import {
  berthsOf,
  DETONATE_COST,
  distance,
  ESCAPE_COST,
  type Event,
  EXITS,
  type Figure,
  figureAt,
  hasExplosives,
  type Hex,
  isDark,
  isInShockwave,
  isWrecked,
  type Outlook,
  REACTORS,
  SENSOR_RANGE,
  SHOCKWAVE,
  WALKABLE,
  walkBetween,
  whyNot,
} from '@foolsgold/rules/reactor';
import { Choice } from '../../best.ts';
import { afterPlanting, deadlineOf, errandOf, walksFor } from './errand.ts';
import { boutAt, type Stakes } from './fight.ts';
import { type Leg, legsOf, type Plan } from './legs.ts';

// Worths are in hit points.
const DECISIVE = 100;
/** An SP's worth of the mission: about what a fifth of a turn under fire costs. */
const PROGRESS = 0.9;
const COVER = 14;
const DARKNESS_WORTH = 6;
const RACING: Stakes = { dealt: 0.3, taken: 1 };
/** About what a turn of fighting deals. */
const DAMAGE_A_TURN = 4;

/** From where the seeker stands, the steps that it needs to sense each hex. */
const stepsToSense = remembered((seeker) => {
  const stepsTo = (hex: Hex): number =>
    Math.min(
      ...WALKABLE.filter((post) => distance(post, hex) <= SENSOR_RANGE).map((post) => walkBetween(seeker, post)),
    );
  return new Map(WALKABLE.map((hex) => [hex, stepsTo(hex)]));
});

/** Tastes for hexes and reactors that hold for a whole turn, and that the seeker cannot know. They come from the secret start. */
function tastesOf({ field, seat }: Outlook, events: readonly Event[]): { hexes: Map<Hex, number>; reactors: number[] } {
  const start = events.find((event) => event.type === 'started' && event.seat === seat);
  const seed = start?.type === 'started' ? `${start.figure.hex} ${start.figure.facing}` : '';
  const [lasting, passing] = [seededChance(seed), seededChance(`${seed} ${field.round}`)];
  return {
    reactors: REACTORS.map(() => lasting.below(4)),
    hexes: new Map(WALKABLE.map((hex) => [hex, passing.below(100) / 400])),
  };
}

/** The turns that the plants still take, this one included. */
function turnsToPlant({ field, seat }: Outlook): number {
  const [me, errand, { faction }] = [figureAt(field, seat), errandOf(field), at(field.units, seat)];
  if (errand.plants === 0) return 0;
  const work = (walksFor({ ...errand, leaves: false }).get(me.hex) ?? 0) + errand.plants * field.options.plantCost;
  // Move cards add about one SP a turn.
  return 1 + Math.max(0, work - me.sp - me.steps) / (faction ? field.content.factions[faction].sp + 1 : 1);
}

/** Whether the mission is a surer way to win than a fight. */
export function isRacing(outlook: Outlook, foe: Figure): boolean {
  const { field, seat } = outlook;
  const { hidden, caught } = at(field.units, seat);
  if (hidden || (field.mission === 'two-saboteurs' && !caught)) return true;
  if (field.mission === 'two-saboteurs') return false;
  const turns = turnsToPlant(outlook);
  if (!isWrecked(field) && field.round + turns > deadlineOf(field)) return false;
  return foe.hp > figureAt(field, seat).hp || foe.hp / DAMAGE_A_TURN > turns;
}

function blastWorth(outlook: Outlook, hex: Hex, foe: Figure): number {
  const { field, seat } = outlook;
  const me = figureAt(field, seat);
  const { hidden, faction } = at(field.units, seat);
  const reactors = field.charges.map(({ reactor }) => reactor);
  const [mine = 0, theirs = 0] = [hex, foe.hex].map((place) => (isInShockwave(place, reactors) ? SHOCKWAVE.damage : 0));
  const returns = faction !== null && field.content.factions[faction].returns > 0 && !me.returned;
  const isLastChance = field.round >= deadlineOf(field);
  if (mine >= me.hp && !returns) return isLastChance && theirs >= foe.hp ? DECISIVE / 2 : -DECISIVE;
  const completes = errandOf(field).plants === 0;
  if (theirs >= foe.hp || (completes && (isLastChance || field.mission === 'solo'))) return DECISIVE;
  const shock = RACING.dealt * theirs - mine;
  if (completes && EXITS.includes(hex)) return shock + SHOCKWAVE.damage + 1;
  // The stun costs a turn, and the blast the rest of this one.
  const hasTime = completes || field.round + turnsToPlant(outlook) + 2 < deadlineOf(field);
  return hidden || isDark(field) || !hasTime ? -DECISIVE : shock + DARKNESS_WORTH;
}

/** The turn of one who hides or races: the most of the mission for the least risk. `heed` is how much it cares to stay unseen. */
export function sabotagePlan(
  outlook: Outlook,
  events: readonly Event[],
  target: Seat,
  heed: number,
  chance: Chance,
): Plan {
  const { field, seat, hand } = outlook;
  const foe = figureAt(field, target);
  const { hidden, caught } = at(field.units, seat);
  const mustHide = field.mission === 'reversed' || (field.mission === 'two-saboteurs' && !caught);
  const isLate = field.round + turnsToPlant(outlook) + 1 >= deadlineOf(field);
  const cover = mustHide ? DECISIVE : hidden ? heed * COVER * (isLate ? 0.3 : 1) : 0;
  const progress = hasExplosives(field, seat) ? PROGRESS : 0;
  const tastes = cover > 0 ? tastesOf(outlook, events) : undefined;
  const errand = errandOf(field);
  const { plantCost } = field.options;

  const stops = (errand.plants > 0 ? errand.open : []).map((reactor) => {
    const onward = walksFor(afterPlanting(errand, reactor));
    const dislike = tastes?.reactors[reactor - 1] ?? 0;
    return { reactor, berths: berthsOf(reactor).map((hex) => ({ hex, rest: (onward.get(hex) ?? 0) + dislike })) };
  });
  const [berths, home] = [stops.flatMap((stop) => stop.berths), walksFor(errand)];
  const workFrom = (hex: Hex): number =>
    berths.length > 0
      ? Math.min(...berths.map((berth) => walkBetween(hex, berth.hex) + berth.rest))
      : (home.get(hex) ?? 0);
  const isSensed = (hex: Hex): boolean => distance(hex, foe.hex) <= SENSOR_RANGE;
  const mayPlant = field.mission !== 'time-bomb' || field.round < deadlineOf(field);
  const mayBlast = !whyNot(outlook, { type: 'detonate' });
  const [card] = hand;

  const choice = new Choice<Plan>({ first: undefined, worth: -Infinity }, -Infinity, chance);
  const consider = (leg: Leg): void => {
    const offer = (first: Plan['first'], worth: number): void =>
      choice.offer({ first: leg.first ?? first, worth }, worth);
    const isFound = cover > 0 && leg.route.some(isSensed);
    const danger = 1 / (1 + (stepsToSense(foe.hex).get(leg.hex) ?? 0) / 3) + (tastes?.hexes.get(leg.hex) ?? 0);
    const exposure = cover * (isFound ? 1.2 : danger);
    const boutWith = (sp: number) =>
      boutAt(outlook, { ...leg, sp }, target, hidden && !isFound ? { dealt: 0, taken: 0.3 } : RACING);
    const here = -progress * workFrom(leg.hex) - exposure;
    const bout = boutWith(leg.sp);
    offer(bout.first, here + bout.worth);
    if (progress === 0) return;
    if (isWrecked(field) && EXITS.includes(leg.hex) && leg.sp >= ESCAPE_COST)
      offer({ type: 'escape' }, DECISIVE + leg.sp);
    if (mayBlast && leg.sp >= DETONATE_COST) {
      offer({ type: 'detonate' }, here + boutWith(0).worth + blastWorth(outlook, leg.hex, foe));
    }
    for (const { reactor, berths: own } of mayPlant && leg.sp >= plantCost ? stops : []) {
      const rest = own.find(({ hex }) => hex === leg.hex)?.rest;
      if (rest === undefined || card === undefined) continue;
      // What is left after the plant goes into walking on, and a plant that is put off takes most of another turn.
      const gain = leg.sp + 1 - rest;
      offer({ type: 'plant', reactor, card }, progress * gain - exposure + boutWith(0).worth);
    }
  };
  if (cover > 0) legsOf(outlook, isSensed).forEach(consider);
  if (!mustHide) legsOf(outlook).forEach(consider);
  return choice.item;
}
