// The boards of one game. Each is named by a season and a facet, as they are stored.

/** The season of the boards for all time. */
export const ALL_TIME = 0;

/** The facet that counts every match. */
export const OVERALL = '';

export interface Facet {
  readonly side?: string;
  readonly seats?: number;
}

export function makeFacet({ side, seats }: Facet): string {
  if (side !== undefined) return `side ${side}`;
  return seats === undefined ? OVERALL : `seats ${seats}`;
}

export function parseFacet(text: string): Facet {
  if (text.startsWith('side ')) return { side: text.slice('side '.length) };
  return text === OVERALL ? {} : { seats: Number(text.slice('seats '.length)) };
}
