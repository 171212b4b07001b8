import { type Cell, EDGES, isOpen, type Tiles } from '@foolsgold/rules/tunnels';
import { keyOf, type Lit } from './plans.ts';

/** A card, as the way to those of its sides that are on offer. */
export interface Host extends Lit {
  readonly cell: Cell;
  readonly sides: readonly Lit[];
}

/**
 * A cave has too many edges to light at once, so an edge is chosen by its card and then its side. A join belongs to
 * both of its cards. There are no hosts if one card has every edge on offer, or if other places are on offer too.
 */
export function hostsOf(lit: readonly Lit[], tiles: Tiles): Host[] {
  if (lit.some(({ place }) => place.kind !== 'edge')) return [];
  const hosts = Object.keys(tiles).flatMap((cell): Host[] => {
    const sides = EDGES.filter((edge) => isOpen(tiles, cell, edge)).flatMap((edge) => {
      const place = { kind: 'edge', cell, edge } as const;
      const side = lit.find(({ key }) => key === keyOf(place));
      return side ? [{ ...side, place }] : [];
    });
    const place = { kind: 'cell', cell } as const;
    return sides[0] ? [{ key: keyOf(place), place, plans: sides[0].plans, cell, sides }] : [];
  });
  return hosts.some(({ sides }) => sides.length === lit.length) ? [] : hosts;
}
