import { byText } from '../../list.ts';
import { isRefusal, type Refusal } from '../../refusal.ts';
import { parseCell, parseEdge, parseSpace, type Side } from '../../tunnels/index.ts';
import { parseCards, parseLay, parseSeat, splitMove } from '../../tunnels/move-text.ts';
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
  if (kind === 'seat') {
    const seat = parseSeat(text);
    return seat === undefined ? undefined : { kind, seat };
  }
  if (kind === 'edge') {
    const side = parseSide(text);
    return side && { kind, ...side };
  }
  const place = kind === 'cell' ? parseCell(text) : parseSpace(text);
  if (place === undefined) return undefined;
  return kind === 'cell' ? { kind, cell: place } : { kind, space: place };
}

export function parseMove(parts: Parts, text: string): Move | Refusal {
  const { plain, verb, rest } = splitMove(text);
  const bare = BARE.find((type) => type === verb);
  if (bare) return rest === '' ? { type: bare } : refuse('malformed-move', { example: bare });
  if (verb === 'lay') return parseLay(parts, rest);
  if (verb === 'discard') {
    const cards = parseCards(parts, rest, 'discard rat NS');
    return isRefusal(cards) ? cards : { type: 'discard', cards: cards.sort(byText) };
  }
  if (verb === 'step') {
    const space = parseSpace(rest);
    return space === undefined ? refuse('malformed-move', { example: 'step 1,0:W' }) : { type: 'step', space };
  }
  if (verb === 'cut') {
    const side = parseSide(rest);
    return side ? { type: 'cut', ...side } : refuse('malformed-move', { example: 'cut 1,0 E' });
  }
  const aims = parts.actions.get(verb)?.aims;
  if (!aims) return refuse('unknown-move', { text: plain, verbs: 'lay, discard, step, take, cut, halt, end' });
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
