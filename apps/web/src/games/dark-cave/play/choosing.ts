import { type Choice, toggled } from '../../tabletop/choosing/choice.ts';
import type { TableInput } from '../../tunnels/table/input.ts';
import { NOTHING, type Offer, type Selection } from './offer.ts';
import { textsOf } from './plans.ts';

export type Input =
  | TableInput
  /** Confirms a route's steps alone, to walk on from there. */
  | { readonly type: 'pause' };

const MOST_DISCARDS = 2;

function withCard({ selection, step }: Offer, index: number): Selection {
  if (step === 'discard') return { ...selection, picked: toggled(selection.picked, index, MOST_DISCARDS) };
  return { ...NOTHING, picked: toggled(selection.picked, index, 1) };
}

/** A tap on a host opens it, and previews its side if it has only one. A drag passes over it. */
function withPlace({ selection, hosts }: Offer, key: string, isTap: boolean): Selection {
  const sides = hosts.find((host) => host.key === key)?.sides;
  if (!sides) return { ...selection, aim: key };
  return isTap ? { ...selection, host: key, aim: (sides.length === 1 && sides[0]?.key) || null } : selection;
}

/** Whether the plan ends a walk that could go on. */
export function canPause({ plan, step }: Offer, stepsLeft: number): boolean {
  const steps = plan?.route?.steps.length ?? stepsLeft;
  return step === 'walk' && steps < stepsLeft && plan?.moves.at(-1)?.type === 'end';
}

/** What an input does. Only one that confirms a preview sends anything. */
export function choose(offer: Offer, input: Input): Choice<Selection> {
  const { selection, plan, step } = offer;
  const holdsCards = step === 'pick' || step === 'place' || step === 'discard';
  switch (input.type) {
    case 'card':
      return { selection: holdsCards ? withCard(offer, input.index) : selection };
    case 'lift':
      return { selection: holdsCards ? { ...NOTHING, picked: [input.index] } : selection };
    case 'tap':
    case 'aim':
      if (input.type === 'tap' && input.key === selection.aim) return choose(offer, { type: 'confirm' });
      return { selection: withPlace(offer, input.key, input.type === 'tap') };
    case 'unaim':
      return { selection: { ...selection, aim: null } };
    case 'turn':
      return { selection: { ...selection, turned: !selection.turned } };
    case 'discard':
      return { selection: holdsCards ? { ...NOTHING, picked: selection.picked, discarding: true } : selection };
    case 'cancel':
      if (selection.aim !== null) return choose(offer, { type: 'unaim' });
      return { selection: selection.host === null ? NOTHING : { ...selection, host: null } };
    case 'confirm':
      return plan ? { selection, send: textsOf(plan) } : { selection };
    case 'pause':
      if (!plan?.route) return { selection };
      return { selection, send: textsOf({ moves: plan.moves.filter(({ type }) => type === 'step') }) };
  }
}
