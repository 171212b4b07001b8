import { type Hex, type Move, reactor, whyNot } from '@foolsgold/rules/reactor';
import {
  type Choice,
  type Chooser,
  type CommonInput,
  type Objection,
  toggled,
} from '../../tabletop/choosing/choice.ts';
import { isTaught, type Offer, type Selection, type Situation, type Tool } from './selection.ts';
import { offerOf } from './offer.ts';
import { toolsOf } from './tools.ts';

export type Input =
  | CommonInput
  | { readonly type: Tool | 'decline' }
  | { readonly type: 'card'; readonly index: number }
  /** A second tap on the same hex confirms it. */
  | { readonly type: 'hex'; readonly hex: Hex }
  | { readonly type: 'muster'; readonly picked: Pick<Selection, 'side' | 'faction'> };

const PASS: Move = { type: 'pass' };
const NOTHING: Selection = {};
const NOT_TAUGHT = { refused: 'not-taught', facts: {} };

export function mayPass(situation: Situation): boolean {
  return situation.field.question !== null && isTaught(situation, PASS);
}

function whyNotThere(situation: Situation, { step }: Offer, hex: Hex): Objection['refusal'] | undefined {
  if (situation.lesson) return undefined;
  if (step === 'scan') return whyNot(situation, { type: 'scan', hex });
  return { refused: step === 'walk' ? 'unreachable' : 'not-lit', facts: {} };
}

function withCard({ tool, cards = [] }: Selection, index: number): Selection {
  if (tool === 'end') return { tool, cards: toggled(cards, index) };
  const picked = toggled(cards, index, 1);
  if (tool === 'plant') return { tool, cards: picked };
  return picked.length > 0 ? { cards: picked } : NOTHING;
}

function choose(offer: Offer, input: Input, situation: Situation, selection: Selection): Choice<Selection> {
  const sending = (moves: readonly Move[]): Choice<Selection> =>
    moves.length > 0 ? { selection, send: moves.map((move) => reactor.makeMove(move)) } : { selection };
  const declining = (refusal: Objection['refusal'] = NOT_TAUGHT): Choice<Selection> => ({
    selection,
    objection: { refusal },
  });
  switch (input.type) {
    case 'cancel':
      return { selection: NOTHING };
    case 'confirm':
      return offer.step === 'start' && offer.spot ? { selection: { start: offer.spot.hex } } : sending(offer.moves);
    case 'decline':
      return sending(mayPass(situation) ? [PASS] : []);
    case 'muster':
      return { selection: input.picked };
    case 'card':
      return { selection: situation.field.stage === 'play' ? withCard(selection, input.index) : selection };
    case 'hex': {
      const { hex } = input;
      if (offer.spot?.hex === hex) return choose(offer, { type: 'confirm' }, situation, selection);
      if (offer.spots.some((spot) => spot.hex === hex)) return { selection: { ...selection, hex } };
      return declining(whyNotThere(situation, offer, hex));
    }
    default: {
      const state = toolsOf(situation).find(({ tool }) => tool === input.type);
      if (state?.isUsable) return { selection: selection.tool === state.tool ? NOTHING : { tool: state.tool } };
      return state ? declining(state.refusal) : { selection };
    }
  }
}

export const CHOOSER: Chooser<Situation, Selection, Offer, Input> = { nothing: NOTHING, offerOf, choose };
