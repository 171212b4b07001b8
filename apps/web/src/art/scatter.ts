// Looked up once, as in tunnel/plane.ts.
const { imul } = Math;

/** A number from `low` up to `high`. */
export type Scatter = (low: number, high: number) => number;

/** Seeded noise for decoration: the same seed always gives the same drawing. */
export function scatter(seed: number): Scatter {
  let state = seed | 0;
  return (low, high) => {
    state = (state + 0x9e3779b9) | 0;
    let mixed = imul(state ^ (state >>> 16), 0x21f0aaad);
    mixed = imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return low + (((mixed ^ (mixed >>> 15)) >>> 0) / 2 ** 32) * (high - low);
  };
}

export function times<Item>(count: number, make: (index: number) => Item): Item[] {
  // `Array.from` takes several times as long, and a card calls this hundreds of times.
  const items: Item[] = [];
  for (let index = 0; index + 1 <= count; index++) items.push(make(index));
  return items;
}

/** Markup or path data, drawn `count` times. */
export function repeat(count: number, draw: (index: number) => string): string {
  return times(count, draw).join('');
}
