import type { Refusal } from '@foolsgold/rules';
import { isAction, type Move, refusalOf, TOOLS } from '@foolsgold/rules/saboteur';
import { turned } from '@foolsgold/rules/tunnels';
import { type Choice, toggled } from '../../tabletop/choosing/choice.ts';
import type { TableInput } from '../../tunnels/table/input.ts';
import { NOTHING, type Offer, type Place, type Selection, type Situation } from './offer.ts';

export type Input = TableInput | { readonly type: 'shed' };

const CARDS_TO_SHED = 2;

function reselected(offer: Offer, input: Input): Selection {
  const { selection, step, mostDiscards, burdens } = offer;
  const { picked, mode, aim, turns } = selection;
  if (input.type === 'tap' || input.type === 'aim')
    return input.key === aim ? selection : { ...selection, aim: input.key, turns: 0 };
  if (input.type === 'unaim' || (input.type === 'cancel' && aim !== null)) return { ...selection, aim: null };
  if (step === 'steal') return selection;
  switch (input.type) {
    case 'card': {
      const most = { play: 1, discard: mostDiscards, shed: CARDS_TO_SHED }[mode];
      return { ...NOTHING, mode, picked: toggled(picked, input.index, most) };
    }
    case 'lift':
      return { ...NOTHING, picked: [input.index] };
    case 'turn':
      return { ...selection, turns: turns + 1 };
    case 'discard':
      return mostDiscards > 0 ? { ...NOTHING, picked, mode: 'discard' } : selection;
    case 'shed':
      return burdens.length > 0 ? { ...NOTHING, picked: picked.slice(-CARDS_TO_SHED), mode: 'shed' } : selection;
    default:
      return input.type === 'cancel' ? NOTHING : selection;
  }
}

/** What an input does. Only one that confirms a preview sends anything. */
export function choose(offer: Offer, input: Input, { rules }: Situation): Choice<Selection> {
  const { selection, move, aimed } = offer;
  const confirms = input.type === 'confirm' || (input.type === 'tap' && input.key === aimed?.key);
  return confirms && move ? { selection, send: [rules.makeMove(move)] } : { selection: reselected(offer, input) };
}

function attempts({ step, card }: Offer, place: Place): Move[] {
  if (step === 'steal') return typeof place === 'number' ? [{ type: 'steal', seat: place }] : [];
  if (card === undefined) return [];
  if (typeof place === 'string') {
    if (isAction(card)) return [{ type: 'action', card, target: { kind: 'cell', cell: place } }];
    return [card, turned(card)].map((shape) => ({ type: 'lay', shape, cell: place }));
  }
  if (!isAction(card)) return [];
  const tools = TOOLS.filter((tool) => card.includes(tool) || !card.startsWith('repair')).map(
    (tool) => ({ kind: 'tool', seat: place, tool }) as const,
  );
  return [{ kind: 'seat', seat: place } as const, ...tools].map((target) => ({ type: 'action', card, target }));
}

/** Why a place is not lit. Of the ways to try it, the one that came closest says most. */
export function objectionTo({ rules, view }: Situation, offer: Offer, place: Place): Refusal | undefined {
  const refusals = attempts(offer, place).flatMap((move) => refusalOf(rules, view, move) ?? []);
  return refusals.find(({ refused }) => refused !== 'wrong-target' && refused !== 'edge-mismatch') ?? refusals[0];
}
