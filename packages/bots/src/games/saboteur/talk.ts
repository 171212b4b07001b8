import type { Chance, Claim } from '@foolsgold/rules';
import { GOLD, type Saboteur } from '@foolsgold/rules/saboteur';
import type { Sight } from '../../bot.ts';
import { liking } from './roles.ts';

type Look = Extract<Saboteur['event'], { type: 'saw-goal' | 'saw-role' }>;

/** What this seat's last move showed it of a goal or of another seat. The draw and the next turn are told after it. */
export function lastLook({ view, events }: Sight<Saboteur>): Look | undefined {
  for (let index = events.length - 1; index >= 0; index--) {
    const event = events[index];
    if (event?.type === 'saw-goal' || (event?.type === 'saw-role' && event.of !== view.seat)) return event;
    if (event && ['played', 'laid', 'discarded', 'round-ended', 'stole'].includes(event.type)) break;
  }
  return undefined;
}

/** Reports what a map or an inspection has just shown. A saboteur lies about goals half the time, and shields its like. */
export function talk(sight: Sight<Saboteur>, chance: Chance): Claim[] {
  const { shared, own } = sight.view;
  const look = lastLook(sight);
  if (!look) return [];
  const { round } = shared;
  if (look.type === 'saw-role') {
    const isShielded = look.role === 'saboteur' && liking(own.role, look.role) > 0;
    return [{ about: look.of, says: isShielded ? 'geologist' : look.role, round }];
  }
  const lies = own.role === 'saboteur' && chance.below(2) === 0;
  return [{ about: look.cell, says: (look.goal === GOLD) === lies ? 'not-gold' : 'gold', round }];
}
