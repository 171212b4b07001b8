import type { BetterMove } from '@foolsgold/bots/review';
import { isRefusal, playMove } from '@foolsgold/rules';
import { sceneAt, type Timeline } from '../timeline.ts';
import type { Review, ReviewProps } from './context.ts';
import type { Clip, Topic } from './remote.ts';
import { comparisonOf } from './sentences.ts';

/** The match as it would have gone. A later move of the plan is dropped if what the first turned up forbids it. */
function branchOf(timeline: Timeline, { position, seat, better }: BetterMove): Timeline {
  const steps = timeline.steps.slice(0, position - 1);
  for (const move of better) {
    const step = playMove(steps.at(-1)?.match ?? timeline.start, seat, move);
    if (isRefusal(step)) break;
    steps.push(step);
  }
  const claims = timeline.claims.filter(({ after }) => after < position);
  return { ...timeline, id: `${timeline.id}/${position}`, steps, claims };
}

function clipOf({ page, game }: Review, timeline: Timeline, at: number, to: number, topic: Topic): Clip {
  const after = sceneAt(timeline, to, 'spectator');
  const places = timeline.steps.slice(at, to).map(({ entry, seat }) => {
    const move = page.rules.parseMove(entry.slice(`${seat} `.length));
    return isRefusal(move) ? undefined : game.placeOf?.(move, after);
  });
  return { timeline, at, to, topic, place: places.findLast((place) => place !== undefined) };
}

export function showMoment({ review, remote }: ReviewProps, position: number, text: string): void {
  const topic = { type: 'moment', position, text } as const;
  remote.play(clipOf(review, review.timeline, Math.max(0, position - 1), position, topic), position);
}

/** Plays what a seat did, or what it could have done, through its own eyes. */
export function showMove({ review, remote }: ReviewProps, move: BetterMove, type: 'better' | 'made'): void {
  const at = move.position - 1;
  const timeline = type === 'better' ? branchOf(review.timeline, move) : review.timeline;
  const to = type === 'better' ? timeline.steps.length : at + comparisonOf(review, move).length;
  remote.look(move.seat);
  remote.play(clipOf(review, timeline, at, to, { type, move }), type === 'better' ? at : to);
}
