import { without } from '@foolsgold/rules';
import { type Event, isSearchOn, isSeeker, type Reactor } from '@foolsgold/rules/reactor';
import type { Foresight } from '../../../shell/game-page.ts';

/** After these, nothing unknown has happened. */
const PLAIN: readonly Event['type'][] = ['stepped', 'faced', 'planted', 'discarded'];
/** These are sure too, but cards, dice or another's move may follow them. */
const LAST: readonly Event['type'][] = ['picked', 'started', 'played', 'reacted', 'fleeing', 'turn-began'];

export const foresight: Foresight<Reactor> = {
  isSure({ type }, previous, { seat, shared }) {
    // Any step of a seeker may find someone, and a teleport may come down on someone.
    const mayFind = isSeeker(shared, seat) && isSearchOn(shared);
    if (type === 'blinked') return !mayFind;
    if (previous && (!PLAIN.includes(previous.type) || (previous.type === 'stepped' && mayFind))) return false;
    return PLAIN.includes(type) || LAST.includes(type);
  },
  spend: (own, move) => ({
    ...own,
    hand: without(own.hand, 'card' in move ? [move.card] : 'cards' in move ? move.cards : []),
  }),
};
