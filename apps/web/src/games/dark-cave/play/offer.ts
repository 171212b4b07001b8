import { type Card, type CaveView, type Move } from '@foolsgold/rules/dark-cave';
import type { Picking } from '../../tunnels/table/input.ts';
import { edition } from '../edition.ts';
import { cardPlayedBy, type Lit, litByMoves, litByRoutes, type Plan, textsOf } from './plans.ts';
import { type Host, hostsOf } from './sides.ts';

/** A move that needs no place, and so has a button. */
export type Deed = 'take' | 'halt' | 'end' | 'defend' | 'endure';
const DEEDS: readonly Deed[] = ['take', 'halt', 'end', 'endure', 'defend'];

export interface Selection extends Picking {
  readonly discarding: boolean;
  /** Of two ways up, the second. */
  readonly turned: boolean;
  /** The key of the card whose sides are on offer. */
  readonly host: string | null;
}

export const NOTHING: Selection = { picked: [], discarding: false, aim: null, turned: false, host: null };

export interface Situation {
  readonly view: CaveView;
  /** In the tutorial, the moves that are still to be played. */
  readonly lesson: readonly string[] | null;
}

/** All that the player can do now. Touch, mouse, keys and screen reader are four ways to the same offer. */
export interface Offer {
  readonly step: 'pick' | 'place' | 'discard' | 'creature' | 'walk' | 'answer';
  readonly selection: Selection;
  /** The one card that is picked to be played. */
  readonly card: Card | undefined;
  /** For each card in the hand, whether it can be played face up, and whether it can be discarded. */
  readonly playable: readonly boolean[];
  readonly discardable: readonly boolean[];
  readonly lit: readonly Lit[];
  /** Where an edge takes two steps: the cards to choose from, which are lit first, and the one that is chosen. */
  readonly hosts: readonly Host[];
  readonly host: Host | undefined;
  readonly deeds: readonly Deed[];
  readonly aimed: Lit | undefined;
  /** What a confirmation would send. */
  readonly plan: Plan | undefined;
}

function follows({ lesson, view }: Situation, plan: Plan): boolean {
  if (!lesson) return true;
  if (!plan.route) return textsOf(plan).every((text, index) => text === lesson[index]);
  // A walk is known by where it stops, since the board offers only its best route to each place.
  const stop = [...lesson, ''].findIndex((text) => !text.startsWith('step'));
  const walked = lesson.slice(0, Math.min(stop, view.shared.turn.steps));
  return (plan.route.ends ? walked : walked.slice(-1)).includes(`step ${plan.route.to}`);
}

function movesOf(situation: Situation): Move[] {
  return edition.rules.moves(situation.view).filter((move) => follows(situation, { moves: [move] }));
}

function stepOf({ shared: { turn } }: CaveView, { discarding, picked }: Selection): Offer['step'] {
  if (turn.attacks.length > 0) return 'answer';
  if (turn.phase !== 'card') return turn.phase;
  if (discarding) return 'discard';
  return picked.length > 0 ? 'place' : 'pick';
}

export function planAt({ plans }: Lit, { turned }: Selection): Plan {
  return (turned && plans[1]) || plans[0];
}

/** Nothing, unless the game is waiting for this seat. */
export function offerOf(situation: Situation, selection: Selection): Offer | undefined {
  const { view } = situation;
  const moves = movesOf(situation);
  if (moves.length === 0) return undefined;

  const step = stepOf(view, selection);
  const { hand } = view.own;
  const cards = hand.filter((_, index) => selection.picked.includes(index));
  const card = step === 'place' ? cards[0] : undefined;
  const routes = step === 'walk' || step === 'creature' ? litByRoutes(view) : [];
  const places = [
    ...routes.filter(({ plans }) => follows(situation, plans[0])),
    ...litByMoves(moves.filter((move) => cardPlayedBy(move) === card)),
  ];
  const hosts = step === 'place' ? hostsOf(places, view.shared.tiles) : [];
  const host = hosts.find(({ key }) => key === selection.host);
  const lit = host?.sides ?? (hosts.length > 0 ? hosts : places);
  const deeds = DEEDS.filter((deed) => moves.some(({ type }) => type === deed));
  const aimed = lit.find(({ key }) => key === selection.aim);
  const discards = moves.filter((move) => move.type === 'discard');
  const bare =
    step === 'discard'
      ? discards.find((move) => move.cards.toSorted().join() === cards.toSorted().join())
      : moves.find(({ type }) => type === selection.aim);

  return {
    step,
    selection,
    card,
    playable: hand.map((held) => moves.some((move) => cardPlayedBy(move) === held)),
    discardable: hand.map((held) => discards.some((move) => move.cards.includes(held))),
    lit,
    hosts,
    host,
    deeds,
    aimed,
    plan: aimed ? planAt(aimed, selection) : bare && { moves: [bare] },
  };
}

/** The move to make for the player, because everyone can see that there is no other. */
export function forcedMove(situation: Situation): string | undefined {
  const [only, ...others] = edition.rules.moves(situation.view);
  if (others.length > 0 || (only?.type !== 'end' && only?.type !== 'halt')) return undefined;
  return follows(situation, { moves: [only] }) ? only.type : undefined;
}
