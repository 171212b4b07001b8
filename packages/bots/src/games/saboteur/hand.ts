import { at, type Seat } from '@foolsgold/rules';
import { type Card, isAction, type MineView, type Move, type Role } from '@foolsgold/rules/saboteur';
import { best } from '../../best.ts';
import { pieceOf } from './pieces.ts';
import { barrierOf, wealthOf, ZEAL } from './roles.ts';

/** The broken tools and the trap in front of a seat. */
export function hindrancesOf({ shared }: MineView, seat: Seat): Card[] {
  return at(shared.tools, seat).filter((card) => card !== 'theft');
}

const PROMISE: Readonly<Record<string, number>> = {
  rockfall: 0.9,
  free: 0.7,
  trap: 0.6,
  theft: 0.6,
  handsoff: 0.2,
  inspect: 0.2,
  swap: 0.25,
  hats: 0.3,
};

function pathPromise(role: Role, card: Card): number {
  const { branches, ladder, door, hasCrystal, costs } = pieceOf(card);
  if (role === 'geologist') return hasCrystal ? 1 : 0.1;
  if (ZEAL[role] < 0) return ladder ? 0.1 : branches === 0 ? 0.8 : branches === 2 ? 0.35 : 0.15;
  if (door & barrierOf(role)) return 0;
  const leadsEast = costs[4 * 3 + 1] === 0;
  return ladder ? 0.7 : branches === 0 ? 0 : 0.15 * branches + (leadsEast ? 0.3 : 0);
}

/** How much a card is worth keeping, from 0 to 1. */
export function promiseOf(role: Role, card: Card, isGoldKnown: boolean): number {
  if (!isAction(card)) return pathPromise(role, card);
  if (card === 'map') return isGoldKnown ? 0 : 0.6;
  if (card.startsWith('break')) return ZEAL[role] < 0 ? 0.7 : 0.4;
  if (card.startsWith('repair')) return card.split('-').length > 2 ? 0.75 : 0.55;
  return PROMISE[card] ?? 0.2;
}

/** The hand, the least promising card first. */
export function worstFirst(hand: readonly Card[], promise: (card: Card) => number): Card[] {
  return hand
    .map((card) => ({ card, worth: promise(card) }))
    .sort((a, b) => a.worth - b.worth)
    .map(({ card }) => card);
}

/** Only Saboteur 2 has teams, and only it lets a seat shed or discard several cards. */
export function isSecondEdition(id: string): boolean {
  return id === 'saboteur-2';
}

/** Two cards for the trap, or for the one broken tool, in front of this seat. */
export function shedOf(view: MineView, worst: readonly Card[]): Extract<Move, { type: 'shed' }> | undefined {
  const hindrances = hindrancesOf(view, view.seat);
  const what = hindrances.includes('trap') ? 'trap' : hindrances.length === 1 ? hindrances[0] : undefined;
  return what === undefined || worst.length < 2 ? undefined : { type: 'shed', cards: worst.slice(0, 2), what };
}

/** A thief's move: it robs the richest. */
export function robbery(view: MineView): Move | undefined {
  const seat = best(view.shared.robbery?.victims ?? [], (victim) => wealthOf(view, victim));
  return seat === undefined ? undefined : { type: 'steal', seat };
}
