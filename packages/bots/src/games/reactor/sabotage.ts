import { at, type Chance, type Seat } from '@foolsgold/rules';
import {
  berthsOf,
  DETONATE_COST,
  ESCAPE_COST,
  EXITS,
  type Figure,
  figureAt,
  type Hex,
  isDark,
  isInShockwave,
  isTaken,
  isWrecked,
  routesFrom,
  type Outlook,
  SHOCKWAVE,
  whyNot,
} from '@foolsgold/rules/reactor';
import { Choice } from '../../best.ts';
import { burdenOf, deadlineOf, errandOf, stopsOf, turnsToPlant } from './errand.ts';
import { boutAt, type Stakes } from './fight.ts';
import { legsOf, type Plan } from './legs.ts';

// Worths are in hit points.
export const DECISIVE = 100;
/** An SP's worth of the mission: about what a fifth of a turn under fire costs. */
const PROGRESS = 0.9;
const DARKNESS_WORTH = 6;
const RACING: Stakes = { dealt: 0.3, taken: 1 };
export const UNSEEN: Stakes = { dealt: 0, taken: 0.3 };
/** The part of a turn that good cards may still make up. */
const HOPE = 0.4;
/** About what a turn of fighting deals. */
const DAMAGE_A_TURN = 4;

/** Whether the mission can still be done, and is a surer way to win than a fight. */
export function isRacing(outlook: Outlook, foe: Figure): boolean {
  const { field, seat } = outlook;
  if (field.mission === 'two-saboteurs') return false;
  const turns = turnsToPlant(outlook);
  if (!isWrecked(field) && field.round + turns > deadlineOf(field) + HOPE) return false;
  return at(field.units, seat).hidden || foe.hp > figureAt(field, seat).hp || foe.hp / DAMAGE_A_TURN > turns;
}

export function blastWorth(outlook: Outlook, hex: Hex, foe: Figure): number {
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

/** The turn of one who races, whoever may be looking: the most of the mission for the least damage. */
export function sabotagePlan(outlook: Outlook, target: Seat, chance: Chance): Plan {
  const { field, seat, hand } = outlook;
  const foe = figureAt(field, target);
  const stakes = at(field.units, seat).hidden ? UNSEEN : RACING;
  const [burdenAt, stops] = [burdenOf(outlook, errandOf(field)), stopsOf(outlook)];
  const { plantCost } = field.options;
  const mayBlast = !whyNot(outlook, { type: 'detonate' });
  const [card] = hand;

  const choice = new Choice<Plan>({ first: undefined, worth: -Infinity }, -Infinity, chance);
  for (const leg of legsOf(outlook)) {
    const offer = (first: Plan['first'], worth: number): void =>
      choice.offer({ first: leg.first ?? first, worth }, worth);
    const boutWith = (sp: number) => boutAt(outlook, { ...leg, sp }, target, stakes);
    const here = -PROGRESS * burdenAt(leg.hex);
    const bout = boutWith(leg.sp);
    offer(bout.first, here + bout.worth);
    if (isWrecked(field) && EXITS.includes(leg.hex) && leg.sp >= ESCAPE_COST)
      offer({ type: 'escape' }, DECISIVE + leg.sp);
    if (mayBlast && leg.sp >= DETONATE_COST) {
      offer({ type: 'detonate' }, here + boutWith(0).worth + blastWorth(outlook, leg.hex, foe));
    }
    if (card === undefined || leg.sp < plantCost) continue;
    for (const stop of stops.filter(({ reactor }) => berthsOf(reactor).includes(leg.hex))) {
      for (const [hex, route] of routesFrom(leg.hex, leg.sp - plantCost, (next) => isTaken(field, next))) {
        const onward = { ...leg, hex, moved: leg.moved + route.length, sp: leg.sp - plantCost - route.length };
        const { worth } = boutAt(outlook, onward, target, stakes);
        offer({ type: 'plant', reactor: stop.reactor, card }, worth - PROGRESS * stop.burdenAt(hex));
      }
    }
  }
  return choice.item;
}
