import type { Chance } from '@foolsgold/rules';
import { type Aim, cardsDue, heroAt, type Move, type Parts, rivalsOf, type Shared } from '@foolsgold/rules/caverns';
import { Choice } from '../../best.ts';
import { blowOf } from './blow.ts';
import type { HallSight } from './sight.ts';
import { type CardMove, costOf } from './cards.ts';
import { LIAR_PAYS, riskOf } from './fog.ts';
import { outlookOf } from './outlook.ts';
import { leaderAmong, type Stakes } from './stakes.ts';

/** The stack as it will be when everyone has set, with this seat's next card as given. */
export function withCard(parts: Parts, board: Shared, me: number, card: string | null, aim: Aim): Shared {
  const mine = blowOf(-1, me, 'down', card, aim);
  if (board.strikes.length > 0) return { ...board, stack: [...board.stack, mine] };
  const stack = board.initiative.flatMap((seat) => {
    const due = Math.max(0, cardsDue(parts, board, seat));
    const coming = Array.from({ length: due }, (_, index) =>
      seat === me && index === 0 ? mine : blowOf(-2, seat, 'down', null, {}),
    );
    return [...board.stack.filter((blow) => blow.seat === seat), ...coming];
  });
  return { ...board, stack };
}

/** What a card brings besides its damage. */
function perkOf(parts: Parts, board: Shared, stakes: Stakes, card: string, { seat, item }: Aim): number {
  if (card === 'feint') return 0.3;
  if (card === 'shield-bash') return -stakes.life(stakes.seat, -3);
  if (seat === undefined || item === undefined) return 0;
  const part = parts.get(item);
  const worth = part?.kind === 'relic' ? 2 + (part.prestige ?? 0) : 1;
  return heroAt(board, seat).life > 0 ? 0.7 * worth * (1 - stakes.prestige(seat)) : 0;
}

/** Tries each card against guesses at the others', so that it holds back when the kill is not yet in reach. */
export function bestCard(sight: HallSight, moves: readonly CardMove[], stakes: Stakes, chance: Chance): Move {
  const { view, parts } = sight;
  const outlook = outlookOf(sight, stakes, chance);
  const known = new Map<string, number>();
  const worthOf = (card: string, aim: Aim): number => {
    const key = `${card} ${aim.creature} ${aim.item ? '' : aim.seat}`;
    const worth = known.get(key) ?? outlook(withCard(parts, view.shared, view.seat, card, aim));
    known.set(key, worth);
    return worth + perkOf(parts, view.shared, stakes, card, aim);
  };
  // A bluffer whose nerve never varied could be read.
  const nerve = chance.below(100) / 100;
  const choice = new Choice<Move>({ type: 'pass' }, -Infinity, chance);
  const leader = leaderAmong(view.shared, rivalsOf(view.shared, view.seat));
  for (const move of moves) {
    const { card, as, aim } = move;
    if (aim.seat !== undefined && aim.item === undefined && aim.seat !== leader) continue;
    const risk = as ? riskOf(sight, as) : 0;
    const caught = as ? risk * (worthOf('', {}) - LIAR_PAYS) + nerve - 0.5 : 0;
    choice.offer(move, (1 - risk) * worthOf(as ?? card, aim) + caught - costOf(parts, card));
  }
  return choice.item;
}
