import type { Chance, Seat } from '@foolsgold/rules';
import { figureAt, isSeeker, type Outlook, walkBetween } from '@foolsgold/rules/reactor';
import { Choice } from '../../best.ts';
import { boutAt } from './fight.ts';
import { legsOf, type Plan } from './legs.ts';

/** What each step between the two costs in later turns, in hit points. */
const PURSUIT = 0.45;

/** The turn of one who means to kill: the hex and the cards that deal the most and risk the least. */
export function duelPlan(outlook: Outlook, target: Seat, chance: Chance): Plan {
  const { field, seat } = outlook;
  const [me, foe] = [figureAt(field, seat), figureAt(field, target)];
  // The Defender's hit points are mostly to spare, since the Saboteur has other things to do.
  const taken = Math.min(1, ((isSeeker(field, seat) ? 0.3 : 0.5) * foe.hp) / me.hp);
  const choice = new Choice<Plan>({ first: undefined, worth: -Infinity }, -Infinity, chance);
  for (const leg of legsOf(outlook)) {
    const bout = boutAt(outlook, leg, target, { dealt: 1, taken });
    const apart = walkBetween(leg.hex, foe.hex);
    // SP that the cards leave can close in afterwards, and that is better than walking before the shot.
    const closing = bout.first?.type === 'attack' ? Math.min(bout.spare, apart - 1) : 0;
    const worth = bout.worth - PURSUIT * (apart - closing) + 0.01 * leg.sp;
    choice.offer({ first: leg.first ?? bout.first, worth }, worth);
  }
  return choice.item;
}
