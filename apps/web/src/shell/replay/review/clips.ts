import type { BetterMove } from '@foolsgold/bots/review';
import { isRefusal, playMove } from '@foolsgold/rules';
import type { Timeline } from '../timeline.ts';
import type { ReviewProps } from './context.ts';
import { comparisonOf } from './sentences.ts';

/** The match as it would have gone. A later move of the plan is dropped if what the first turned up forbids it. */
export function branchOf(timeline: Timeline, { position, seat, better }: BetterMove): Timeline {
  const steps = timeline.steps.slice(0, position - 1);
  for (const move of better) {
    const step = playMove(steps.at(-1)?.match ?? timeline.start, seat, move);
    if (isRefusal(step)) break;
    steps.push(step);
  }
  const claims = timeline.claims.filter(({ after }) => after < position);
  return { ...timeline, id: `${timeline.id}/${position}`, steps, claims };
}

export function showMoment({ review: { timeline }, remote }: ReviewProps, position: number, text: string): void {
  const topic = { type: 'moment', position, text } as const;
  remote.play({ timeline, at: Math.max(0, position - 1), to: position, topic }, position);
}

/** Plays what a seat did, or what it could have done, through its own eyes. */
export function showMove({ review, remote }: ReviewProps, move: BetterMove, type: 'better' | 'made'): void {
  const at = move.position - 1;
  const timeline = type === 'better' ? branchOf(review.timeline, move) : review.timeline;
  const to = type === 'better' ? timeline.steps.length : at + comparisonOf(review, move).length;
  remote.look(move.seat);
  remote.play({ timeline, at, to, topic: { type, move } }, type === 'better' ? at : to);
}
