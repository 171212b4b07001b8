import { at, type Seat } from '../../index.ts';
import type { Draft } from './draft.ts';
import { judge, timeUp } from './ending.ts';
import { fullSp, HAND_SIZE } from './figures.ts';
import { seekingSide } from './options.ts';
import { discardFromHand, drawUpTo, harm } from './piles.ts';
import type { CardName, State } from './types.ts';

/** Those who hide, by seat, and then the seeker. */
export function orderOf(state: State): Seat[] {
  const seeks = (seat: Seat): number => Number(at(state.caskets, seat).side === seekingSide(state));
  return [...state.caskets.keys()].sort((a, b) => seeks(a) - seeks(b));
}

export function beginTurn(draft: Draft, seat: Seat): void {
  const { side, faction, hidden } = draft.casket(seat);
  const { stunned, kept, wounds, slowed } = draft.body(seat);
  const sp = stunned || !faction ? 0 : Math.max(0, fullSp(draft.state, side, faction) + kept - slowed);
  draft.set({ turn: seat });
  draft.announce({ type: 'turn-began', seat, round: draft.state.round, hidden });
  const fresh = { sp, turned: false, moved: 0, planted: false, kept: 0, brace: 0, slowed: 0, stunned: false };
  draft.setBody(seat, { ...fresh, wounds: Math.max(0, wounds - 1) });
  draft.tell(seat, { type: 'refilled', sp, stunned });
  harm(draft, seat, wounds, 'bleed');
}

/** Hands the turn to the next Casket that stands. */
export function passTurn(draft: Draft): void {
  const order = orderOf(draft.state);
  let index = order.indexOf(draft.state.turn);
  draft.setBody(draft.state.turn, { sp: 0, steps: 0 });
  draft.set({ escaping: false });
  do {
    index = (index + 1) % order.length;
    if (index === 0) {
      if (draft.state.round >= draft.state.lastRound) return timeUp(draft);
      draft.set({ round: draft.state.round + 1 });
    }
  } while (draft.casket(at(order, index)).fallen);
  beginTurn(draft, at(order, index));
}

export function endTurn(draft: Draft, seat: Seat, discards: readonly CardName[]): void {
  judge(draft);
  if (draft.state.ending) return;
  discardFromHand(draft, seat, discards);
  if (discards.length > 0) draft.tell(seat, { type: 'discarded', cards: discards.length });
  drawUpTo(draft, seat, HAND_SIZE);
  passTurn(draft);
}
