import { remembered } from '@foolsgold/rules';
import { type Card, isAction, type Role } from '@foolsgold/rules/saboteur';
import { promiseOf } from '../../hand.ts';
import { type Piece, pieceOf, piecesOf } from '../../pieces.ts';
import { ZEAL } from '../../roles.ts';
import { numbered } from '../numbered.ts';
import { formOf } from './forms.ts';

/** The roles of both editions. */
export const ROLES = Object.keys(ZEAL) as readonly Role[];

/** Cards of one sort are valued alike. The first three lead straight east. */
// prettier-ignore
export const SORTS = [
  'cross', 'eastTee', 'east', 'northTee', 'north', 'bend', 'deadEnd', 'ladder',
  'break', 'repair', 'doubleRepair', 'map', 'rockfall', 'theft', 'handsoff', 'swap', 'inspect', 'hats', 'trap', 'free',
] as const;
type Sort = (typeof SORTS)[number];
export const SORT: Readonly<Record<Sort, number>> = numbered(SORTS);

/** What can lie in front of a seat, as bits. */
export const FRONT = { pick: 1, lamp: 2, cart: 4, trap: 8, theft: 16 } as const;
/** The bits that keep a seat from digging. */
export const HINDRANCES = 15;

/** A card, in numbers. */
export interface Kind {
  readonly name: Card;
  readonly sort: number;
  /** The ways in which it can be laid. An action card has none. */
  readonly pieces: readonly Piece[];
  /** The form of its tunnels, or −1 for an action card. */
  readonly form: number;
  /** What it can put in front of a seat, and what it can take away from there. */
  readonly adds: number;
  readonly removes: number;
  readonly door: number;
  readonly hasCrystal: boolean;
  /** Its `promiseOf` for each of `ROLES`, while the gold is not known. */
  readonly promises: Float64Array;
}

/** The sides by which a tunnel leaves a piece that it has entered by `side`, as bits. */
export function exitsOf({ links }: Piece, side: number): number {
  return (links >> (4 * side)) & 15;
}

function sortOfPath(piece: Piece): Sort {
  if (piece.hasLadder) return 'ladder';
  if (piece.branches === 0) return 'deadEnd';
  const [leadsEast, leadsNorth] = [exitsOf(piece, 3) & 2, exitsOf(piece, 2) & 1];
  if (leadsEast) return leadsNorth ? 'cross' : piece.branches > 2 ? 'eastTee' : 'east';
  return leadsNorth ? (piece.branches > 2 ? 'northTee' : 'north') : 'bend';
}

function promisesOf(name: Card): Float64Array {
  return Float64Array.from(ROLES, (role) => promiseOf(role, name, false));
}

function actionKind(name: Card): Kind {
  const [verb = '', ...tools] = name.split('-');
  const bits = tools.reduce((sum, tool) => sum | FRONT[tool as keyof typeof FRONT], 0);
  const adds = verb === 'break' ? bits : verb === 'trap' || verb === 'theft' ? FRONT[verb] : 0;
  const removes = verb === 'repair' ? bits : verb === 'free' ? FRONT.trap : verb === 'handsoff' ? FRONT.theft : 0;
  const sort = SORT[tools.length > 1 ? 'doubleRepair' : (verb as Sort)];
  return { name, sort, pieces: [], form: -1, adds, removes, door: 0, hasCrystal: false, promises: promisesOf(name) };
}

export const kindOf: (card: Card) => Kind = remembered((name) => {
  if (isAction(name)) return actionKind(name);
  const piece = pieceOf(name);
  const { door, hasCrystal } = piece;
  const [sort, pieces] = [SORT[sortOfPath(piece)], piecesOf(name)];
  return {
    name,
    sort,
    pieces,
    form: formOf(pieces),
    adds: 0,
    removes: 0,
    door,
    hasCrystal,
    promises: promisesOf(name),
  };
});
