import type { Chance, View } from '@foolsgold/rules';
import type { Card, Move, PowderKeg } from './types.ts';

const goldIn = (cards: Card[]): number => cards.filter((card) => card === 'gold').length;

/** A miner tells the truth and digs where gold is promised. A wrecker hides its gold, and praises the keg. */
export function bot({ seat, shared, own }: View<PowderKeg>, chance: Chance): Move {
  const hasKeg = own.heap.includes('keg');
  if (shared.says[seat] === null) {
    if (own.role === 'miner') return { type: 'say', gold: hasKeg ? 0 : goldIn(own.heap) };
    return { type: 'say', gold: hasKeg ? 2 : goldIn(own.heap) > 0 ? 0 : 1 };
  }
  const promise = (at: number): number => ((shared.says[at] ?? 0) - goldIn(shared.dug[at])) / shared.faceDown[at];
  const heaps = chance.shuffle([...shared.faceDown.keys()].filter((at) => at !== seat && shared.faceDown[at] > 0));
  // A wrecker digs anywhere: always to dig in the worst place would give it away.
  return { type: 'dig', at: own.role === 'miner' ? heaps.sort((a, b) => promise(b) - promise(a))[0] : heaps[0] };
}
