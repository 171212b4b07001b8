import { meets, type Needs } from '../../../../tunnels/fitting.ts';
import type { Piece } from '../../pieces.ts';

// Path cards with the same tunnels have one form, whatever else is on them. Forms are numbered as they are first met.

/** More than there are ways to open and join four sides. */
export const MOST_FORMS = 64;
/** The form of every dead end. */
const DEAD_END = 0;
/** The six crossings of a cell, as places in a piece's `links`: NE, NS, NW, ES, EW and SW. */
const CROSSINGS = [1, 2, 3, 6, 7, 11];
const EAST_WEST = 1 << 4;

const numbers = new Map<string, number>();
const crossings = new Uint8Array(MOST_FORMS * 256);

export function formCount(): number {
  return numbers.size + 1;
}

/** The form of a card that can be laid as these pieces. */
export function formOf(pieces: readonly Piece[]): number {
  if (pieces.every(({ links }) => links === 0)) return DEAD_END;
  const key = [...new Set(pieces.map(({ openings, links }) => `${openings}/${links}`))].toSorted().join();
  const known = numbers.get(key);
  if (known !== undefined) return known;
  const form = formCount();
  numbers.set(key, form);
  for (let needs = 0; needs < 256; needs++) {
    const links = pieces.reduce((bits, piece) => (meets(piece.openings, needs) ? bits | piece.links : bits), 0);
    crossings[256 * form + needs] = CROSSINGS.reduce((bits, link, place) => bits | (((links >> link) & 1) << place), 0);
  }
  return form;
}

/** The crossings that a card of this form could make in a cell with these needs, as bits. */
export function crossingsOf(form: number, needs: Needs): number {
  return crossings[256 * form + needs] ?? 0;
}

export function leadsEast(form: number): boolean {
  return (crossingsOf(form, 0) & EAST_WEST) !== 0;
}
