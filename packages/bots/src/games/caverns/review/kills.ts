import { at, type Seat } from '@foolsgold/rules';
import type { Blow, Caverns, Creature } from '@foolsgold/rules/caverns';
import { best } from '../../../best.ts';
import type { Course } from '../../../review/course.ts';

/** A creature that was worth prestige, and who brought it down. */
export interface Kill {
  readonly position: number;
  readonly creature: Creature;
  readonly killer: Seat;
  /** For each seat, the life that it took from the creature. */
  readonly dealt: readonly number[];
  /**
   * `snatched`: the blow of `loser` lay face up and would have killed. `taken`: `loser` dealt the most, and more than
   * the killer. `earned`: neither.
   */
  readonly how: 'snatched' | 'taken' | 'earned';
  readonly loser: Seat | undefined;
}

interface Fight {
  life: number;
  readonly dealt: number[];
  /** Whose blows were about to kill it, latest last. */
  readonly due: Seat[];
}

function claimOn({ dealt, due }: Fight, killer: Seat): Pick<Kill, 'how' | 'loser'> {
  const foiled = due.findLast((seat) => seat !== killer);
  if (foiled !== undefined) return { how: 'snatched', loser: foiled };
  const loser = best([...dealt.keys()], (seat) => at(dealt, seat), at(dealt, killer));
  return { how: loser === undefined ? 'earned' : 'taken', loser };
}

export function killsOf(course: Course<Caverns>): Kill[] {
  const fights = new Map<number, Fight>();
  const kills: Kill[] = [];
  const begin = ({ id, life }: Creature): void =>
    void fights.set(id, { life, dealt: course.seats.map(() => 0), due: [] });
  const foresee = ({ kills: isDeadly, landed, target, seat }: Blow): void => {
    if (isDeadly && !landed && target !== null) fights.get(target)?.due.push(seat);
  };
  course.stateAt(0).board.creatures.forEach(begin);
  course.steps.forEach(({ events, match }, index) => {
    for (const { event } of events) {
      if (event.type === 'appeared') event.creatures.forEach(begin);
      else if (event.type === 'wounded') {
        const fight = fights.get(event.creature);
        if (!fight) continue;
        if (event.seat !== null)
          fight.dealt[event.seat] = at(fight.dealt, event.seat) + Math.max(0, fight.life - event.life);
        fight.life = event.life;
      } else if (event.type === 'slain') {
        const { creature, seat: killer } = event;
        const fight = fights.get(creature.id);
        if (fight && killer !== null && creature.prestige > 0)
          kills.push({ position: index + 1, creature, killer, dealt: [...fight.dealt], ...claimOn(fight, killer) });
      }
    }
    match.state.board.stack.forEach(foresee);
  });
  return kills;
}
