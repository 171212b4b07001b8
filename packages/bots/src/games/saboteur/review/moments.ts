import { at } from '@foolsgold/rules';
import { GOLD, roleOf, type Saboteur, type State } from '@foolsgold/rules/saboteur';
import { best } from '../../../best.ts';
import type { Course, Happening } from '../../../review/course.ts';
import type { TurningPoint } from '../../../review/findings.ts';
import { Mine } from '../mine.ts';
import { CARD } from '../pieces.ts';

/** A way that grows by more was as good as closed, and the figure would mean nothing. */
const MOST_TURNS = 12;

/** About how many turns of digging it would take to reach the gold, for someone who knew where it lay. */
function turnsToGold({ board, goals }: State): number {
  const gold = Object.keys(board.goals).findIndex((cell) => goals[cell] === GOLD);
  return (new Mine(board).countOnStones().distances()[gold] ?? 0) / CARD;
}

/** A card that made the way longer or shorter. It weighs the more, the nearer the gold was. */
function swingAt(course: Course<Saboteur>, position: number): (TurningPoint & { readonly round: number }) | undefined {
  const [before, after] = [course.stateAt(position - 1), course.stateAt(position)];
  const { round, results } = before.board;
  if (after.board.tiles === before.board.tiles || after.board.results.length > results.length) return undefined;
  if (after.board.round !== round) return undefined;
  const near = turnsToGold(before);
  const longer = Math.round(turnsToGold(after) - near);
  if (longer === 0) return undefined;
  const turns = Math.min(MOST_TURNS, Math.abs(longer));
  const [kind, most] = longer > 0 ? ['setback', 0.5] : ['advance', 0.35];
  const weight = (most * turns) / (turns + near);
  return { position, round, kind, weight, seat: course.moverAt(position), figures: { turns }, cites: 'move' };
}

function momentOf(course: Course<Saboteur>, { position, event }: Happening<Saboteur>): TurningPoint | undefined {
  const before = course.stateAt(position - 1);
  const { round, options } = before.board;
  const figures = { round, rounds: options.rounds };
  const seat = course.moverAt(position);
  switch (event.type) {
    case 'saw-goal':
      if (event.goal !== GOLD) return undefined;
      return { position, kind: 'saw-gold', weight: 0.15, seat, figures: { role: roleOf(before, event.seat) } };
    case 'goal-revealed':
      return event.goal === GOLD ? undefined : { position, kind: 'stone', weight: 0.18, seat };
    case 'tool-added': {
      if (event.seat === seat || seat === undefined) return undefined;
      const isFriend = roleOf(before, seat) === roleOf(before, event.seat);
      const kind = isFriend ? 'friendly-fire' : 'hindered';
      return { position, kind, weight: isFriend ? 0.22 : 0.1, seat, other: event.seat, cites: 'move' };
    }
    case 'stole':
      return { position, kind: 'stole', weight: 0.15, seat, other: event.from };
    case 'round-ended': {
      const { finisher } = at(course.stateAt(course.last).board.results, round - 1);
      if (finisher !== null) return { position, kind: 'gold', weight: 0.8 + round / 100, seat: finisher, figures };
      return { position, kind: 'ran-out', weight: 0.3, figures };
    }
    default:
      return undefined;
  }
}

export function momentsOf(course: Course<Saboteur>): TurningPoint[] {
  const { results, options } = course.stateAt(course.last).board;
  const swings = course.steps.flatMap((_, index) => swingAt(course, index + 1) ?? []);
  const worst = results.flatMap(({ finisher }, index): TurningPoint[] => {
    const found = best(
      swings.filter(({ round, kind }) => round === index + 1 && kind === 'setback'),
      ({ weight }) => weight,
    );
    if (!found) return [];
    const { round, ...setback } = found;
    if (finisher !== null) return [setback];
    const figures = { ...setback.figures, round, rounds: options.rounds };
    return [{ ...setback, kind: 'held-off', weight: 0.7 + setback.weight, figures }];
  });
  const advances = swings.filter(({ kind }) => kind === 'advance');
  return [...worst, ...advances, ...course.happenings().flatMap((each) => momentOf(course, each) ?? [])];
}
