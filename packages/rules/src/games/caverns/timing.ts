import type { Timing } from '../../index.ts';
import { pending } from './board.ts';
import type { Move, Options, Shared } from './types.ts';

const WINDOW_MS: Readonly<Record<Options['windows'], number>> = { short: 2500, normal: 4000, long: 10_000 };
const HELD_MS = 12_000;
/** Time to see what has just happened: each revealed card, a creature winding up, an action, a page. */
const REST_MS = { before: 0, after: 300, attack: 900, answer: 500, page: 4000, camp: 3000 };

/** How long the open window lasts after its rest, unless everyone passes sooner. Nothing hidden has a say in it. */
export function windowMs({ prompt, options }: Shared): number {
  return prompt?.type === 'window' ? WINDOW_MS[options.windows] + (prompt.held ? HELD_MS : 0) : 0;
}

export function timingOf(board: Shared): Timing<Move> {
  const { prompt, step, story } = board;
  const stretch = String(step);
  if (prompt?.type === 'window') {
    const rest = REST_MS[prompt.moment] * (prompt.moment === 'after' ? pending(board).length + 1 : 1);
    return { stretch, rest, window: { ms: windowMs(board), fallback: { type: 'pass' } } };
  }
  if (story?.page && prompt?.type === 'choose') return { stretch, rest: REST_MS.page };
  return prompt?.type === 'camp' ? { stretch, rest: REST_MS.camp } : { stretch };
}
