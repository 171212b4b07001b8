import type { Seat } from '@foolsgold/rules';
import { attackNamed } from '@foolsgold/rules/caverns';
import type { HallSight } from './sight.ts';

export const LIAR_PAYS = 3;

function record({ events }: HallSight, seat: Seat): number {
  const challenges = events.filter((event) => event.type === 'challenged').filter(({ owner }) => owner === seat);
  return challenges.reduce((sum, { as, card }) => sum + (as === card ? -0.07 : 0.12), 0);
}

/** How likely an announcement is a lie: by how rare the card is, what this seat can see of its copies, and who speaks. */
export function doubtOf(sight: HallSight, speaker: Seat, card: string, isHandy: boolean): number {
  const { shared, own } = sight.view;
  const seen = [
    ...own.hand,
    ...Object.values(own.set).map((set) => set.card),
    ...shared.stack.flatMap((blow) => (blow.face === 'up' ? [blow.card] : [])),
  ];
  const unseen = (shared.deck[card] ?? 0) - seen.filter((other) => other === card).length;
  if (unseen <= 0) return 1;
  const isTempting = (attackNamed(sight.parts, card)?.damage ?? Infinity) >= 40;
  const prior = ((isTempting ? 0.4 : 0.1) + (isHandy ? 0.3 : 0)) / Math.sqrt(unseen);
  return Math.min(0.9, Math.max(0.02, prior + record(sight, speaker)));
}

/** The chance that some rival challenges this seat's announcement. */
export function riskOf(sight: HallSight, card: string): number {
  const { shared, seat } = sight.view;
  return Math.min(0.9, Math.max(0.1, 0.08 + 0.9 / (shared.deck[card] ?? 1) + record(sight, seat)));
}
