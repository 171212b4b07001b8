import type { Seat, View } from '@foolsgold/rules';
import type { Aim, Caverns, Move } from '@foolsgold/rules/caverns';
import { toggled } from '../../tabletop/choosing/choice.ts';

/** What a move starts from. */
export type Source =
  | { readonly type: 'card'; readonly index: number }
  | { readonly type: 'item'; readonly id: string }
  | { readonly type: 'option'; readonly id: string }
  | { readonly type: 'challenge' }
  | { readonly type: 'shield' };

/** One answer to what a card needs to know, such as `creature 2`. */
export type Target = `${'as' | 'creature' | 'seat' | 'item' | 'blow'} ${string}`;
export type Need = 'as' | 'creature' | 'seat' | 'item' | 'blow';

export interface Selection {
  readonly source: Source | null;
  /** In the order in which they were tapped. */
  readonly targets: readonly Target[];
  /** In the fog: the card is to be announced as another. */
  readonly bluffing: boolean;
  /** In camp: the places in the hand of the cards to throw away. */
  readonly discards: readonly number[];
}

export const NOTHING: Selection = { source: null, targets: [], bluffing: false, discards: [] };

/** All that can be tapped now, worked out from the legal moves alone: so a new card needs no code here. */
export interface Offer {
  readonly moves: readonly Move[];
  /** By place in the hand. */
  readonly playable: readonly boolean[];
  /** What is asked next, and the answers to it. */
  readonly need: Need | undefined;
  readonly lit: readonly Target[];
  /** What has been chosen, or goes without saying. */
  readonly aimed: readonly Target[];
  readonly mayBluff: boolean;
  /** The one move that is left. */
  readonly move: Move | undefined;
}

const NEEDS: readonly Need[] = ['as', 'creature', 'seat', 'item', 'blow'];

export function needOf(target: Target): Need {
  return NEEDS.find((need) => target.startsWith(need)) ?? 'item';
}

export function valueOf(target: Target): string {
  return target.slice(target.indexOf(' ') + 1);
}

function targetsOf(move: Move, seat: Seat): Target[] {
  const aim: Aim = 'aim' in move ? move.aim : {};
  // An item that names nobody is used on oneself.
  const victim = aim.seat ?? (move.type === 'use' ? seat : undefined);
  const named: [Need, string | number | undefined][] = [
    ['as', 'as' in move ? move.as : undefined],
    ['creature', aim.creature],
    ['seat', victim],
    ['item', aim.item],
    ...(aim.blows ?? []).map((blow): [Need, number] => ['blow', blow]),
  ];
  return named.flatMap(([need, value]): Target[] => (value === undefined ? [] : [`${need} ${value}`]));
}

function startsFrom(move: Move, source: Source, hand: readonly string[]): boolean {
  if (source.type === 'card') return (move.type === 'set' || move.type === 'play') && move.card === hand[source.index];
  if (source.type === 'item') return move.type === 'use' && move.card === source.id;
  if (source.type === 'option') return move.type === 'choose' && move.option === source.id;
  return move.type === source.type;
}

const isLie = (move: Move): boolean => 'as' in move && move.as !== undefined;

export function offerOf(view: View<Caverns>, moves: readonly Move[], selection: Selection): Offer {
  const { hand } = view.own;
  const { source, targets, bluffing } = selection;
  const playable = hand.map((card) =>
    moves.some((move) => move.type !== 'use' && 'card' in move && move.card === card),
  );
  const ways = source ? moves.filter((move) => startsFrom(move, source, hand)) : [];
  const lying = bluffing || ways.every(isLie);
  const left = ways
    .filter((move) => isLie(move) === lying)
    .map((move) => ({ move, wants: targetsOf(move, view.seat) }))
    .filter(({ wants }) => targets.every((target) => wants.includes(target)));
  const all = [...new Set(left.flatMap(({ wants }) => wants))];
  const aimed = all.filter((target) => left.every(({ wants }) => wants.includes(target)));
  const open = all.filter((target) => !aimed.includes(target));
  const need = NEEDS.find((each) => open.some((target) => needOf(target) === each));
  // A move may need less than its fellows, as a theft from someone with nothing does.
  const move = left.find(({ wants }) => wants.length === aimed.length)?.move;
  const lit = open.filter((target) => needOf(target) === need);
  return { moves, playable, need, lit, aimed, move, mayBluff: !lying && ways.some(isLie) };
}

/** Picks a thing up, or puts it back. In camp, a card is marked to be thrown away. */
export function picked(offer: Offer, selection: Selection, source: Source): Selection {
  const { discards } = selection;
  if (source.type === 'card' && offer.moves.some(({ type }) => type === 'discard')) {
    return { ...NOTHING, discards: toggled(discards, source.index) };
  }
  const again = JSON.stringify(source) === JSON.stringify(selection.source);
  return { ...NOTHING, discards, source: again ? null : source };
}

/** Aims at a target. Another of the same kind takes its place; `undefined` if it cannot be aimed at. */
export function aimedAt(
  view: View<Caverns>,
  offer: Offer,
  selection: Selection,
  target: Target,
): Selection | undefined {
  const { targets } = selection;
  if (offer.lit.includes(target) || targets.includes(target))
    return { ...selection, targets: toggled(targets, target) };
  const earlier = targets.filter((other) => NEEDS.indexOf(needOf(other)) < NEEDS.indexOf(needOf(target)));
  const afresh = offerOf(view, offer.moves, { ...selection, targets: earlier });
  return afresh.lit.includes(target) ? { ...selection, targets: [...earlier, target] } : undefined;
}
