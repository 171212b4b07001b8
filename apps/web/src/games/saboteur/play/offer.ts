import type { Seat } from '@foolsgold/rules';
import type { Card, MineView, Move } from '@foolsgold/rules/saboteur';
import { cardOfShape, type Cell, parseShape } from '@foolsgold/rules/tunnels';
import type { Picking } from '../../tunnels/table/input.ts';
import type { Rules } from '../scene.ts';

export interface Selection extends Picking {
  readonly mode: 'play' | 'discard' | 'shed';
  /** How often the player has asked for the next way: up for a path card, which tool, or what to shed. */
  readonly turns: number;
}

export const NOTHING: Selection = { picked: [], aim: null, mode: 'play', turns: 0 };

export type Place = Seat | Cell;

/** A place that is lit, and the ways to use it. */
export interface Lit {
  readonly key: string;
  readonly place: Place;
  readonly ways: readonly Move[];
}

export interface Situation {
  readonly rules: Rules;
  readonly view: MineView;
  /** In the tutorial, the moves that are still to be played. */
  readonly lesson: readonly string[] | null;
}

/** All that the player can do now. Touch, mouse, keys and screen reader are four ways to the same offer. */
export interface Offer {
  readonly step: 'pick' | 'place' | 'discard' | 'shed' | 'steal';
  readonly selection: Selection;
  /** The one card that is picked to be played. */
  readonly card: Card | undefined;
  /** For each card in the hand, whether it can be played face up, and whether it serves in this step. */
  readonly playable: readonly boolean[];
  readonly usable: readonly boolean[];
  /** How many cards can be discarded at once, and what could be shed. */
  readonly mostDiscards: number;
  readonly burdens: readonly Card[];
  readonly lit: readonly Lit[];
  readonly aimed: Lit | undefined;
  /** What a confirmation would send, and what it would after one more turn. */
  readonly move: Move | undefined;
  readonly otherwise: Move | undefined;
}

export function keyOf(place: Place): string {
  return `${typeof place === 'number' ? 'seat' : 'cell'} ${place}`;
}

function cardPlayedBy(move: Move): Card | undefined {
  if (move.type === 'lay') return cardOfShape(move.shape);
  return move.type === 'action' ? move.card : undefined;
}

function placeOf(move: Move, mover: Seat): Place {
  const aim = move.type === 'action' ? move.target : move;
  return 'cell' in aim ? aim.cell : 'seat' in aim ? aim.seat : mover;
}

/** Of two ways up, the one that leads on towards the goals comes first. */
function leadsEast(move: Move): number {
  return Number(move.type === 'lay' && parseShape(move.shape).open.E !== undefined);
}

function litBy(moves: readonly Move[], mover: Seat): Lit[] {
  return [...new Set(moves.map((move) => placeOf(move, mover)))].map((place) => ({
    key: keyOf(place),
    place,
    ways: moves.filter((move) => placeOf(move, mover) === place).sort((a, b) => leadsEast(b) - leadsEast(a)),
  }));
}

/** Shedding one's own theft is legal, but only ever a slip. */
function movesOf({ rules, view, lesson }: Situation): Move[] {
  return rules
    .moves(view)
    .filter((move) => (lesson ? rules.makeMove(move) === lesson[0] : move.type !== 'shed' || move.what !== 'theft'));
}

/** Nothing, unless the game is waiting for this seat. */
export function offerOf(situation: Situation, selection: Selection): Offer | undefined {
  const moves = movesOf(situation);
  if (moves.length === 0) return undefined;
  const { seat, shared, own } = situation.view;
  const { mode, picked, aim, turns } = selection;
  const cards = own.hand.filter((_, index) => picked.includes(index));
  const step = shared.robbery ? 'steal' : mode !== 'play' ? mode : cards.length > 0 ? 'place' : 'pick';
  const card = step === 'place' ? cards[0] : undefined;

  const aimable = step === 'steal' ? moves : moves.filter((move) => card !== undefined && cardPlayedBy(move) === card);
  const lit = litBy(aimable, seat);
  // A card that can only lie in front of its player needs no aiming.
  const isOwn = aimable.some((move) => move.type === 'action' && move.target.kind === 'self');
  const aimed = isOwn ? lit[0] : lit.find(({ key }) => key === aim);
  const faceDown = moves.filter((move) => 'cards' in move).filter(({ type }) => type === mode);
  const ways = aimed?.ways ?? faceDown.filter((move) => move.cards.toSorted().join() === cards.toSorted().join());
  const playable = own.hand.map((held) => moves.some((move) => cardPlayedBy(move) === held));

  return {
    step,
    selection,
    card,
    playable,
    usable: mode === 'play' ? playable : own.hand.map((held) => faceDown.some((move) => move.cards.includes(held))),
    mostDiscards: Math.max(...moves.map((move) => (move.type === 'discard' ? move.cards.length : 0))),
    burdens: [...new Set(moves.flatMap((move) => (move.type === 'shed' ? [move.what] : [])))],
    lit,
    aimed,
    move: ways[turns % ways.length],
    otherwise: ways.length > 1 ? ways[(turns + 1) % ways.length] : undefined,
  };
}
