import { at, type Seat } from '@foolsgold/rules';
import { type Caverns, heroAt, living } from '@foolsgold/rules/caverns';
import type { Course } from '../../../review/course.ts';
import type { TurningPoint } from '../../../review/findings.ts';
import { type Kill, killsOf } from './kills.ts';

const KILL_WEIGHTS = { snatched: 0.55, taken: 0.3, earned: 0.1 };

function momentOfKill({ position, creature, killer, loser, dealt, how }: Kill): TurningPoint {
  const { kind, prestige } = creature;
  const figures = { creature: kind, prestige, own: at(dealt, killer), theirs: at(dealt, loser ?? killer) };
  return { position, kind: how, weight: KILL_WEIGHTS[how] + prestige / 20, seat: killer, other: loser, figures };
}

/** The move from which the winner stayed ahead of everyone who was still alive. */
function leadOf(course: Course<Caverns>): TurningPoint | undefined {
  const { board: end } = course.stateAt(course.last);
  const leads = (seat: Seat, position: number): boolean => {
    const { board } = course.stateAt(position);
    return living(board).every(
      (other) => other === seat || heroAt(board, other).prestige < heroAt(board, seat).prestige,
    );
  };
  const seat = end.ending?.winners.find((winner) => leads(winner, course.last));
  if (seat === undefined) return undefined;
  let position = course.last;
  while (position > 1 && leads(seat, position - 1)) position -= 1;
  const { prestige } = heroAt(course.stateAt(position).board, seat);
  return {
    position,
    kind: 'lead',
    weight: 1.1,
    seat,
    figures: { prestige, number: course.stateAt(position - 1).board.number },
  };
}

/** Deaths, and the lies told in the fog. */
function fatesOf(course: Course<Caverns>): TurningPoint[] {
  const moments: TurningPoint[] = [];
  const lies = new Map<Seat, { as: string; card: string }>();
  for (const { position, event } of course.happenings()) {
    const { board, set } = course.stateAt(position);
    if (event.type === 'round' || event.type === 'cleared') lies.clear();
    else if (event.type === 'revealed') {
      const { as, card } = set[event.blow.id] ?? {};
      if (event.blow.face === 'announced' && as && card && as !== card) lies.set(event.blow.seat, { as, card });
    } else if (event.type === 'challenged' && event.as !== event.card) {
      const { owner, seat, as, card } = event;
      lies.delete(owner);
      moments.push({ position, kind: 'bluff-called', weight: 0.45, seat: owner, other: seat, figures: { as, card } });
    } else if (event.type === 'wounded' && event.seat !== null) {
      const lie = lies.get(event.seat);
      if (lie?.as !== event.cause) continue;
      moments.push({ position, kind: 'bluff', weight: event.life === 0 ? 1 : 0.5, seat: event.seat, figures: lie });
    } else if (event.type === 'died' && event.seat !== 'traveller') {
      const { heroes } = course.stateAt(position - 1).board;
      const { prestige } = at(heroes, event.seat);
      const wasLeading = heroes.every(
        (hero, seat) => seat === event.seat || hero.life <= 0 || hero.prestige < prestige,
      );
      const isLast = living(board).length === 0;
      const [kind, weight] = isLast ? ['wiped-out', 1.1] : wasLeading ? ['leader-fell', 0.9] : ['fell', 0.3];
      moments.push({ position, kind, weight, seat: event.seat, figures: { prestige } });
    }
  }
  return moments;
}

export function momentsOf(course: Course<Caverns>): TurningPoint[] {
  const lead = leadOf(course);
  return [...killsOf(course).map(momentOfKill), ...fatesOf(course), ...(lead ? [lead] : [])];
}
