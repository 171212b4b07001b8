import type { Chance, View } from '@foolsgold/rules';
import { count, game, type MothWatch } from './rules.ts';

/** A Keeper signs honestly, and distrusts whoever hung beside a moth. A Mothkin raises moths, and wastes its blaze. */
export function bot(view: View<MothWatch>, chance: Chance): MothWatch['move'] {
  const { seat, shared, own } = view;
  const isKeeper = own.roles[seat] === 'keeper';
  if (!shared.signs[seat]) {
    const card = chance.pick(own.hand.filter((each) => !isKeeper || each !== 'moth' || count(own.hand, 'moth') > 1));
    return { type: card === (isKeeper ? 'moth' : 'blaze') ? 'lower' : 'raise', card };
  }
  const blame = (other: number) =>
    shared.nights.reduce((sum, { seats, cards }) => sum + (seats.includes(other) ? count(cards, 'moth') - 0.5 : 0), 0);
  const cost = (other: number) => (own.roles[other] === own.roles[seat] ? -9 : blame(other));
  const total = (move: MothWatch['move']) => ('seats' in move ? move.seats : []).reduce((sum, at) => sum + cost(at), 0);
  return chance.shuffle(game.moves(view)).sort((a, b) => total(a) - total(b))[0];
}
