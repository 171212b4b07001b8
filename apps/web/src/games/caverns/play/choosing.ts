import type { View } from '@foolsgold/rules';
import { type Caverns, caverns, type Move } from '@foolsgold/rules/caverns';
import type { Choice, Chooser, CommonInput } from '../../tabletop/choosing/choice.ts';
import { aimedAt, NOTHING, type Offer, offerOf, picked, type Selection, type Source, type Target } from './offer.ts';

export type Input =
  | CommonInput
  | { readonly type: 'pick'; readonly source: Source }
  | { readonly type: 'aim'; readonly target: Target }
  | { readonly type: 'pass' | 'hold' | 'ready' | 'bluff' | 'challenge' | 'shield' };

export interface Situation {
  readonly view: View<Caverns>;
  /** The legal moves, or in a lesson those that it teaches. */
  readonly moves: readonly Move[];
}

/** Breaks camp, trading the cards that are marked, or turns a page that only has to be read. */
function onward({ view: { shared, own }, moves }: Situation, { discards }: Selection): readonly Move[] {
  if (shared.prompt?.type === 'choose' && shared.prompt.question === 'read') return moves;
  const thrown = discards.map((index): Move => ({ type: 'discard', card: own.hand[index] ?? '' }));
  return moves.some(({ type }) => type === 'ready') ? [...thrown, { type: 'ready' }] : [];
}

function choose(offer: Offer, input: Input, situation: Situation, selection: Selection): Choice<Selection> {
  const { source, discards } = selection;
  const sending = (moves: readonly Move[]): Choice<Selection> =>
    moves.length > 0 ? { selection, send: moves.map((move) => caverns.makeMove(move)) } : { selection };
  const named = offer.moves.filter(({ type }) => type === input.type);
  switch (input.type) {
    case 'pick':
      return { selection: picked(offer, selection, input.source) };
    case 'aim':
      return { selection: aimedAt(situation.view, offer, selection, input.target) ?? selection };
    case 'challenge':
    case 'shield':
      return { selection: named.length > 0 ? picked(offer, selection, { type: input.type }) : selection };
    case 'bluff':
      return { selection: offer.mayBluff ? { ...selection, targets: [], bluffing: true } : selection };
    case 'cancel':
      return { selection: source && discards.length > 0 ? { ...NOTHING, discards } : NOTHING };
    case 'confirm':
      if (offer.move) return sending([offer.move]);
      return sending(source || discards.length === 0 ? [] : onward(situation, selection));
    case 'ready':
      return sending(source ? [] : onward(situation, selection));
    case 'pass':
      return sending(source ? [] : named);
    // Holding a window decides nothing, so it is sent beside the decision: see `usePlay`.
    case 'hold':
      return { selection };
  }
}

export const CHOOSER: Chooser<Situation, Selection, Offer, Input> = {
  nothing: NOTHING,
  offerOf: ({ view, moves }, selection) => (moves.length > 0 ? offerOf(view, moves, selection) : undefined),
  choose,
};
