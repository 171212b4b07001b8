import type { Seat } from '../../index.ts';
import { offerAttack } from './combat.ts';
import type { Draft } from './draft.ts';
import { finish } from './ending.ts';
import { ALARM_SP, isWrecked, OVERTIME, SHOCKWAVE } from './figures.ts';
import type { Hex } from './hex.ts';
import { distanceToReactor } from './map.ts';
import { discardFromHand, harm } from './piles.ts';
import { reveal, seekerIn } from './stealth.ts';
import type { CardName } from './types.ts';

export function plant(draft: Draft, seat: Seat, reactor: number, card: CardName): void {
  discardFromHand(draft, seat, [card]);
  draft.setBody(seat, { planted: true });
  draft.set({ charges: [...draft.state.charges, { reactor, by: seat }].sort((a, b) => a.reactor - b.reactor) });
  draft.tell(seat, { type: 'planted', reactor });
  if (draft.casket(seat).hidden) return;
  const defender = seekerIn(draft);
  draft.setBody(defender, { kept: draft.body(defender).kept + ALARM_SP });
  draft.tell(defender, { type: 'alarmed' });
  offerAttack(draft, 'alarm', defender, seat);
}

export function isInShockwave(hex: Hex, reactors: readonly number[]): boolean {
  return reactors.some((reactor) => distanceToReactor(hex, reactor) <= SHOCKWAVE.range);
}

export function detonate(draft: Draft, seat: Seat): void {
  const before = draft.state;
  const wasHidden = draft.casket(seat).hidden;
  const reactors = before.charges.map(({ reactor }) => reactor);
  reveal(draft, seat, 'blast');
  draft.set({ charges: [], destroyed: [...before.destroyed, ...reactors].sort((a, b) => a - b) });
  draft.tell(seat, { type: 'detonated', reactors });
  for (const each of draft.standing) {
    draft.setBody(each, { stunned: true });
    if (isInShockwave(draft.body(each).hex, reactors)) harm(draft, each, SHOCKWAVE.damage, 'shockwave');
  }
  if (isWrecked(before) || !isWrecked(draft.state)) return;
  if (before.mission === 'solo') {
    if (!draft.casket(seat).fallen) finish(draft, 'destroyed', 'saboteur', wasHidden);
  } else if (before.mission !== 'two-saboteurs') draft.set({ lastRound: before.round + OVERTIME });
}

export function flee(draft: Draft, seat: Seat): void {
  draft.set({ escaping: true });
  draft.tell(seat, { type: 'fleeing' });
  if (!draft.casket(seat).hidden) offerAttack(draft, 'parting', seekerIn(draft), seat);
}
