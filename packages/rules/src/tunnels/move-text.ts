import { InputError } from '../input-error.ts';
import { isRefusal, type Refusal } from '../refusal.ts';
import { remembered } from '../remembered.ts';
import type { Seat } from '../seat.ts';
import { readCard, readShape, type Vocabulary } from './card-text.ts';
import type { Card } from './cards.ts';
import { parseCell } from './grid.ts';
import type { Lay } from './lay.ts';
import { refuse } from './refusals.ts';

interface SplitMove {
  readonly plain: string;
  readonly verb: string;
  readonly rest: string;
}

/** Typed text as its first word in small letters, and the rest. A hyphen between letters is part of the word. */
export const splitMove: (text: string) => SplitMove = remembered((text) => {
  const plain = text.normalize('NFKC').replace(/[−–‐]/g, '-').replace(/\s+/g, ' ').trim();
  const [, word = '', rest = ''] = /^([a-z]+(?: ?- ?[a-z]+)*) ?(.*)$/i.exec(plain) ?? [];
  return { plain, verb: word.replaceAll(' ', '').toLowerCase(), rest };
});

export function parseSeat(text: string): Seat | undefined {
  return /^\d{1,2}$/.test(text) ? Number(text) : undefined;
}

function orUnknownCard(text: string, read: () => string): string | Refusal {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) return refuse('unknown-card', { text: text.trim() });
    throw error;
  }
}

/** Reads what follows `lay`. */
export function parseLay(vocabulary: Vocabulary, rest: string): Lay | Refusal {
  const [, shapeText, cellText = ''] = /^([^\d,]+?)([+-]? ?\d.*)$/.exec(rest) ?? [];
  const cell = parseCell(cellText);
  if (shapeText === undefined || cell === undefined) return refuse('malformed-move', { example: 'lay EW 1,0' });
  const shape = orUnknownCard(shapeText, () => readShape(vocabulary, shapeText));
  return isRefusal(shape) ? shape : { type: 'lay', shape, cell };
}

/** Reads one or more cards, in the order given. */
export function parseCards(vocabulary: Vocabulary, rest: string, example: string): Card[] | Refusal {
  const names = rest.replace(/ ?([-+/]) ?/g, '$1').match(/[^ ,]+/g);
  if (!names) return refuse('malformed-move', { example });
  const cards = names.map((name) => orUnknownCard(name, () => readCard(vocabulary, name)));
  return cards.find(isRefusal) ?? cards.filter((card) => typeof card === 'string');
}
