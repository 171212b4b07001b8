import type { Refusal } from '../../index.ts';
import { refuse } from './refusals.ts';
import type { Aim, Move } from './types.ts';

const NAME = '[a-z][a-z0-9-]*';
const AIM = `(?: c(\\d{1,2}))?(?: p(\\d))?((?: b\\d{1,2}){0,2})(?: (${NAME}))?`;
const WITH_CARD = new RegExp(`^(set|play|use) (${NAME})(?: as (${NAME}))?${AIM}$`);

export function makeAim({ creature, seat, blows = [], item }: Aim): string {
  const words = [
    creature !== undefined && `c${creature}`,
    seat !== undefined && `p${seat}`,
    ...blows.map((id) => `b${id}`),
    item,
  ];
  return words.filter(Boolean).join(' ');
}

export function makeMove(move: Move): string {
  const words = [
    move.type,
    'card' in move && move.card,
    'as' in move && move.as && `as ${move.as}`,
    'aim' in move && makeAim(move.aim),
    'option' in move && move.option,
  ];
  return words.filter(Boolean).join(' ');
}

export function parseMove(typed: string): Move | Refusal {
  const text = typed.normalize('NFKC').trim().toLowerCase().replace(/\s+/g, ' ');
  if (text === 'ready' || text === 'pass' || text === 'hold' || text === 'shield') return { type: text };
  if (text === 'challenge') return { type: text, aim: {} };
  const [, verb, word = ''] = /^(\w+) ([a-z0-9-]+)$/.exec(text) ?? [];
  if (verb === 'discard') return { type: verb, card: word };
  if (verb === 'choose') return { type: verb, option: word };
  if (verb === 'challenge' && /^b\d{1,2}$/.test(word)) return { type: verb, aim: { blows: [Number(word.slice(1))] } };

  const [, type, card = '', as, creature, seat, blows, item] = WITH_CARD.exec(text) ?? [];
  const aim: Aim = {
    ...(creature && { creature: Number(creature) }),
    ...(seat && { seat: Number(seat) }),
    ...(item && { item }),
    ...(blows && {
      blows: blows
        .split(' b')
        .slice(1)
        .map(Number)
        .sort((a, b) => a - b),
    }),
  };
  if (type === 'set' || type === 'play') return { type, card, ...(as && as !== card && { as }), aim };
  return type === 'use' && !as ? { type, card, aim } : refuse('unreadable');
}
