import { at, type Refusal, without } from '@foolsgold/rules';
import { costOf, hasExplosives, isSearchOn, isSeeker, isWrecked, whyNot } from '@foolsgold/rules/reactor';
import type { Selection, Situation, Tool } from './selection.ts';
import { movesOfTool, usesOf } from './offer.ts';

export interface ToolState {
  readonly tool: Tool;
  readonly cost: number;
  readonly isUsable: boolean;
  readonly refusal: Refusal | undefined;
}

/** The tools that this seat has any use for at this point of the game. */
export function toolsOf(situation: Situation): ToolState[] {
  const { field, seat, hand, lesson } = situation;
  if (field.stage !== 'play') return [];
  const sabotage: Tool[] = isWrecked(field) ? ['escape'] : ['plant', 'detonate'];
  const special: Tool[] = hasExplosives(field, seat)
    ? sabotage
    : isSeeker(field, seat) && isSearchOn(field)
      ? ['scan']
      : [];
  const tools: Tool[] = [
    'face',
    ...special,
    ...(isWrecked(field) && field.charges.length > 0 && special[0] === 'escape' ? ['detonate' as const] : []),
    'end',
  ];
  return tools.map((tool) => {
    const moves = movesOfTool(situation, tool, tool === 'end' ? [] : hand);
    const legal = moves.find((move) => !whyNot(situation, move));
    const [first] = moves;
    return {
      tool,
      cost: first && tool !== 'face' ? costOf(situation, first) : 0,
      isUsable: legal !== undefined && (!lesson || lesson[0]?.type === tool),
      refusal: legal || !first ? undefined : whyNot(situation, first),
    };
  });
}

/** Whether the card at a place in the hand can be picked: to play, or to give up for the tool in use. */
export function isPickable(situation: Situation, { tool, cards = [] }: Selection, index: number): boolean {
  const card = at(situation.hand, index);
  const [taught] = situation.lesson ?? [];
  if (tool === 'plant') return !taught || (taught.type === 'plant' && taught.card === card);
  if (tool === 'end') {
    const picked = cards.flatMap((other) => (other === index ? [] : at(situation.hand, other)));
    return !taught || (taught.type === 'end' && without(taught.cards, picked).includes(card));
  }
  return situation.field.stage === 'play' && usesOf(situation, card).length > 0;
}
