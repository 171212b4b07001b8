import { without } from '@foolsgold/rules';
import type { Caverns, Event } from '@foolsgold/rules/caverns';
import type { Foresight } from '../../../shell/game-page.ts';

/** The player's own deeds. What comes of one depends on the others, who move at the same time. */
const SURE: readonly Event['type'][] = ['set', 'played', 'used', 'shielded', 'discarded'];

export const foresight: Foresight<Caverns> = {
  isSure: ({ type }, previous) => SURE.includes(type) && (!previous || previous.type === 'discarded'),
  spend(own, move, event) {
    if (move.type !== 'set' && move.type !== 'play' && move.type !== 'discard') return own;
    const set = move.type === 'set' && event.type === 'set' ? { ...own.set, [event.blow]: move } : own.set;
    return { ...own, set, hand: without(own.hand, [move.card]) };
  },
};
