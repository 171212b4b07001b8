import { InputError } from '../../input-error.ts';
import { byText } from '../../list.ts';
import { isRefusal, type Refusal } from '../../refusal.ts';
import { parseCell, parseEdge, parseSpace, type Side } from '../../tunnels/index.ts';
import { readCard, readShape } from './card-text.ts';
import type { Aim, Parts } from './parts.ts';
import { refuse } from './refusals.ts';
import type { Move, Target } from './types.ts';

const BARE = ['halt', 'take', 'end', 'defend', 'endure'] as const;
const EXAMPLES: Readonly<Record<Aim, string>> = { seat: '1', cell: '4,-4', space: '1,0:W', edge: '1,0 E' };

function parseSide(text: string): Side | undefined {
  const [cell, edge] = [parseCell(text.slice(0, -1)), parseEdge(text.slice(-1))];
  return cell !== undefined && edge ? { cell, edge } : undefined;
}

function parseTarget(kind: Aim, text: string): Target | undefined {
  if (kind === 'seat') return /^\d{1,2}$/.test(text) ? { kind, seat: Number(text) } : undefined;
  if (kind === 'edge') {
    const side = parseSide(text);
    return side && { kind, ...side };
  }
  const place = kind === 'cell' ? parseCell(text) : parseSpace(text);
  if (place === undefined) return undefined;
  return kind === 'cell' ? { kind, cell: place } : { kind, space: place };
}

function cardOrRefusal(read: (parts: Parts, text: string) => string, parts: Parts, text: string): string | Refusal {
  try {
    return read(parts, text);
  } catch (error) {
    if (error instanceof InputError) return refuse('unknown-card', { text: text.trim() });
    throw error;
  }
}

function parseLay(parts: Parts, rest: string): Move | Refusal {
  const [, shapeText, cellText = ''] = /^([^\d,]+?)([+-]? ?\d.*)$/.exec(rest) ?? [];
  const cell = parseCell(cellText);
  if (shapeText === undefined || cell === undefined) return refuse('malformed-move', { example: 'lay EW 1,0' });
  const shape = cardOrRefusal(readShape, parts, shapeText);
  return isRefusal(shape) ? shape : { type: 'lay', shape, cell };
}

function parseDiscard(parts: Parts, rest: string): Move | Refusal {
  const names = rest.replace(/ ?([-+/]) ?/g, '$1').match(/[^ ,]+/g);
  if (!names) return refuse('malformed-move', { example: 'discard rat NS' });
  const cards = names.map((name) => cardOrRefusal(readCard, parts, name));
  return (
    cards.find(isRefusal) ?? { type: 'discard', cards: cards.filter((card) => typeof card === 'string').sort(byText) }
  );
}

export function parseMove(parts: Parts, text: string): Move | Refusal {
  const plain = text.normalize('NFKC').replace(/[−–‐]/g, '-').replace(/\s+/g, ' ').trim();
  const [, word = '', rest = ''] = /^([a-z]+) ?(.*)$/i.exec(plain) ?? [];
  const verb = word.toLowerCase();

  const bare = BARE.find((type) => type === verb);
  if (bare) return rest === '' ? { type: bare } : refuse('malformed-move', { example: bare });
  if (verb === 'lay') return parseLay(parts, rest);
  if (verb === 'discard') return parseDiscard(parts, rest);
  if (verb === 'step') {
    const space = parseSpace(rest);
    return space === undefined ? refuse('malformed-move', { example: 'step 1,0:W' }) : { type: 'step', space };
  }
  if (verb === 'cut') {
    const side = parseSide(rest);
    return side ? { type: 'cut', ...side } : refuse('malformed-move', { example: 'cut 1,0 E' });
  }
  const aims = parts.actions.get(verb)?.aims;
  if (!aims) return refuse('unknown-move', { text: plain });
  const target = aims.map((kind) => parseTarget(kind, rest)).find((found) => found !== undefined);
  if (target) return { type: 'action', card: verb, target };
  return refuse('malformed-move', { example: aims.map((kind) => `${verb} ${EXAMPLES[kind]}`).join(' / ') });
}

function makeTarget(target: Target): string {
  if (target.kind === 'seat') return String(target.seat);
  if (target.kind === 'edge') return `${target.cell} ${target.edge}`;
  return target.kind === 'cell' ? target.cell : target.space;
}

export function makeMove(move: Move): string {
  switch (move.type) {
    case 'lay':
      return `lay ${move.shape} ${move.cell}`;
    case 'action':
      return `${move.card} ${makeTarget(move.target)}`;
    case 'discard':
      return `discard ${move.cards.toSorted(byText).join(' ')}`;
    case 'step':
      return `step ${move.space}`;
    case 'cut':
      return `cut ${move.cell} ${move.edge}`;
    default:
      return move.type;
  }
}
