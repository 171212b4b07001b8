import type { Seat } from '@foolsgold/rules';
import {
  armourAgainst,
  cardOf,
  type Figure,
  figureAt,
  type Forecast,
  forecastOf,
  hindranceOf,
  isAttack,
  isDark,
  type Outlook,
  ROLLS,
  type Shot,
  shotOf,
} from '@foolsgold/rules/reactor';

/** An attack, worked out before it is made. */
export interface Aim {
  readonly card: string;
  readonly target: Seat;
  readonly shot: Shot;
  readonly forecast: Forecast;
  readonly percent: number;
}

/** Nothing, if a Casket that stood so could not make the attack. An attack out of turn needs no SP of its own. */
export function aimOf({ field }: Outlook, name: string, target: Seat, me: Figure): Aim | undefined {
  const [card, foe] = [cardOf(field.content, name), figureAt(field, target)];
  if (!isAttack(card) || (!field.question && card.cost > me.sp) || hindranceOf(card, me, foe.hex, isDark(field)))
    return undefined;
  const shot = shotOf(card, me, foe, isDark(field));
  const forecast = forecastOf(shot, armourAgainst(card, foe));
  return { card: name, target, shot, forecast, percent: Math.round((100 * forecast.hits) / ROLLS) };
}
