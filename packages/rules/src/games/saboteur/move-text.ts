import { byText } from '../../list.ts';
import { isRefusal, type Refusal } from '../../refusal.ts';
import { parseCell } from '../../tunnels/index.ts';
import { parseCards, parseLay, parseSeat, splitMove } from '../../tunnels/move-text.ts';
import { TOOLS } from './cards/tools.ts';
import type { Aim, Edition } from './edition.ts';
import { refuse } from './refusals.ts';
import type { Move, Target } from './types.ts';

const EXAMPLES: Readonly<Record<Aim, string>> = { self: '', seat: ' 1', tool: ' 1 lamp', cell: ' 8,0' };

function parseTarget(kind: Aim, text: string): Target | undefined {
  if (kind === 'self') return text === '' ? { kind } : undefined;
  if (kind === 'cell') {
    const cell = parseCell(text);
    return cell === undefined ? undefined : { kind, cell };
  }
  const [, seatText = '', toolText] = /^(\d+) ?([a-z]*)$/.exec(text.toLowerCase()) ?? [];
  const [seat, tool] = [parseSeat(seatText), TOOLS.find((name) => name === toolText)];
  if (seat === undefined) return undefined;
  if (kind === 'seat') return toolText === '' ? { kind, seat } : undefined;
  return tool && { kind, seat, tool };
}

function parseVerb(edition: Edition, verb: string, rest: string): Move | Refusal {
  if (verb === 'lay') return parseLay(edition, rest);
  if (verb === 'steal') {
    const seat = parseSeat(rest);
    return seat === undefined ? refuse('malformed-move', { example: 'steal 1' }) : { type: 'steal', seat };
  }
  const cards = parseCards(edition, rest, verb === 'shed' ? 'shed map NS trap' : 'discard NS');
  if (isRefusal(cards)) return cards;
  const what = verb === 'shed' ? cards.pop() : undefined;
  cards.sort(byText);
  return what === undefined ? { type: 'discard', cards } : { type: 'shed', cards, what };
}

export function parseMove(edition: Edition, text: string): Move | Refusal {
  const { plain, verb, rest } = splitMove(text);
  if (edition.verbs.includes(verb)) return parseVerb(edition, verb, rest);
  const aim = edition.actions.get(verb)?.aim;
  if (!aim) return refuse('unknown-move', { text: plain, verbs: edition.verbs.join(', ') });
  const target = parseTarget(aim, rest);
  return target ? { type: 'action', card: verb, target } : refuse('malformed-move', { example: verb + EXAMPLES[aim] });
}

function wordsOf(target: Target): (string | number)[] {
  if (target.kind === 'self') return [];
  if (target.kind === 'tool') return [target.seat, target.tool];
  return [target.kind === 'seat' ? target.seat : target.cell];
}

export function makeMove(move: Move): string {
  switch (move.type) {
    case 'lay':
      return `lay ${move.shape} ${move.cell}`;
    case 'action':
      return [move.card, ...wordsOf(move.target)].join(' ');
    case 'discard':
      return ['discard', ...move.cards.toSorted(byText)].join(' ');
    case 'shed':
      return ['shed', ...move.cards.toSorted(byText), move.what].join(' ');
    case 'steal':
      return `steal ${move.seat}`;
  }
}
