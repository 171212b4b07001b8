import type { Shared } from '@foolsgold/rules/caverns';
import type { Moment } from './model/usual-answers.ts';

/** Where the game goes on once a gift or an action has been answered. At `rest`, no encounter is left to play out. */
export type Stage = 'set' | Moment | 'trial' | 'rest';

export function stageOf({ agenda, encounter }: Shared): Stage {
  for (const task of agenda) {
    if (!('prompt' in task)) continue;
    const { prompt } = task;
    if (prompt.type === 'window') {
      if (prompt.moment !== 'answer') return prompt.moment;
    } else if (prompt.type === 'set') {
      return prompt.purpose === 'attack' ? 'set' : prompt.purpose === 'trial' ? 'trial' : 'attack';
    } else if (prompt.type === 'camp') return 'rest';
    else if (prompt.question !== 'gift')
      return encounter && encounter.kind !== 'fight' && prompt.question === encounter.rule ? 'trial' : 'rest';
  }
  return 'rest';
}
