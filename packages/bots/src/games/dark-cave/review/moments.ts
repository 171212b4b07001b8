import { type DarkCave, isExitGoal, tally } from '@foolsgold/rules/dark-cave';
import { best } from '../../../best.ts';
import type { Course, Happening } from '../../../review/course.ts';
import type { TurningPoint } from '../../../review/findings.ts';
import { surveyor } from '../survey.ts';
import { terrainAt } from '../terrain.ts';

/** Tolls are left out, so that a length is close to a count of steps. */
const surveyOf = surveyor(terrainAt({ gold: 0, card: 0, web: 2, dig: 3, rarest: 10 }));
/** A way that grows or shrinks by more was as good as closed, and the figure would mean nothing. */
const MOST_STEPS = 30;

/** What a card did to one dwarf's way to the true exit, for the dwarf where that helped the winners most. */
function swingOf(course: Course<DarkCave>, position: number, winners: readonly number[]): TurningPoint | undefined {
  const [before, after] = [course.stateAt(position - 1), course.stateAt(position)];
  const to = Object.keys(after.goals).find((cell) => isExitGoal(after.board.content, after.goals[cell] ?? ''));
  const [was, is] = [before, after].map((state) => surveyOf(course.game.shared(state)));
  const swings = before.board.dwarfs.flatMap(({ space: from }, other): TurningPoint[] => {
    if (from === null || to === undefined || !was || !is) return [];
    const isWinner = winners.includes(other);
    const longer = Math.round(is.length({ from, to }) - was.length({ from, to }));
    const steps = Math.min(MOST_STEPS, isWinner ? -longer : longer);
    if (steps < 1) return [];
    const [kind, weight] = [isWinner ? 'shortcut' : 'setback', 0.35 + steps / MOST_STEPS];
    return [{ position, kind, weight, seat: course.moverAt(position), other, figures: { steps }, cites: 'move' }];
  });
  return best(swings, ({ weight }) => weight);
}

function momentOf(course: Course<DarkCave>, { position, event }: Happening<DarkCave>): TurningPoint | undefined {
  const { board } = course.stateAt(course.last);
  const { clans, winner, byTieBreak } = tally(board);
  const seat = 'seat' in event ? event.seat : course.moverAt(position);
  const moment = (kind: string, weight: number, figures = {}): TurningPoint => ({
    position,
    kind,
    weight,
    seat,
    figures,
  });
  /** A dwarf walks only in its own turn, so harm in a rival's turn came from a creature that the rival sent. */
  const harm = (kind: string, weight: number): TurningPoint => {
    const other = course.stateAt(position - 1).board.turn.seat;
    const isSent = other !== seat;
    return { ...moment(kind, weight, { sent: String(isSent) }), ...(isSent && { other }) };
  };
  switch (event.type) {
    case 'saw-goal':
      return isExitGoal(board.content, event.goal) ? moment('saw-exit', 0.25) : undefined;
    case 'goal-revealed':
      return isExitGoal(board.content, event.goal) ? moment('found-exit', 0.5) : moment('wrong-goal', 0.22);
    case 'paralysed':
      return harm('bitten', 0.2);
    case 'lost-gold':
      return harm('lost-gold', board.escaped.includes(event.seat) ? 0.15 : 0.1);
    case 'escaped':
      if (board.escaped[0] !== event.seat) return undefined;
      return byTieBreak ? moment('tie-break', 1.2) : moment('first-out', 0.3, { gold: event.gold });
    case 'ended': {
      const [low, high] = [clans.yellow.score, clans.blue.score].sort((a, b) => a - b);
      const isWinner = winner !== null && seat !== undefined && clans[winner].workers.includes(seat);
      if (event.ending === 'no-cards')
        return moment('no-cards', 0.5, { inside: board.dwarfs.length - board.escaped.length });
      return moment(isWinner ? 'last-out' : 'out-too-soon', 0.8, { high, low });
    }
    default:
      return undefined;
  }
}

export function momentsOf(course: Course<DarkCave>): TurningPoint[] {
  const happenings = course.happenings();
  const winners = course.game.outcome(course.stateAt(course.last))?.winners ?? [];
  const cards = happenings.filter(
    ({ event }) =>
      event.type === 'laid' || event.type === 'collapsed' || (event.type === 'web' && event.how === 'spun'),
  );
  const swings = winners.length > 0 ? cards.flatMap(({ position }) => swingOf(course, position, winners) ?? []) : [];
  const greatest = best(swings, ({ weight }) => weight);
  const cardMoments = swings.map((swing) => ({
    ...swing,
    weight: swing === greatest ? swing.weight : swing.weight / 4,
    figures: { ...swing.figures, greatest: String(swing === greatest) },
  }));
  return [...happenings.flatMap((each) => momentOf(course, each) ?? []), ...cardMoments];
}
