import type { Outcome } from '@foolsgold/rules';

export function outcomeText({ winners, scores }: Outcome): string {
  const won = winners.length === 0 ? 'Nobody wins' : `Winning seats: ${winners.join(', ')}`;
  const points = Object.entries(scores).map(([side, score]) => `${side} ${score}`);
  return `${won}. Scores: ${(Array.isArray(scores) ? scores : points).join(', ')}.`;
}
