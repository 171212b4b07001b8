import { at, type Chance, type Seat, type Setup } from '../../index.ts';
import { deckOf, FACTIONS } from './content.ts';
import { Draft } from './draft.ts';
import { HAND_SIZE, startingHp } from './figures.ts';
import type { Facing, Hex } from './hex.ts';
import { POST } from './map.ts';
import { missionOf, seekingSide, SIDES } from './options.ts';
import { drawUpTo } from './piles.ts';
import { beginTurn, orderOf } from './turn.ts';
import type { Body, Casket, Faction, Reactor, Side, State } from './types.ts';
import { figureOf } from './view.ts';

/** The Casket that the script plays in Solo. */
export const PATROL: Seat = 1;

export const UNMANNED: Casket = {
  side: 'saboteur',
  faction: null,
  hidden: false,
  revealed: null,
  caught: false,
  fallen: false,
  body: null,
  trail: [],
  draw: [],
  hand: [],
  discard: [],
  lost: [],
};

export function freshBody(hex: Hex, facing: Facing): Body {
  const counts = { sp: 0, steps: 0, moved: 0, kept: 0, armour: 0, brace: 0, wounds: 0, slowed: 0 };
  return { hex, facing, ...counts, turned: false, planted: false, stunned: false, returned: false };
}

/** There is one Defender: seat 0, or else the last seat. */
export function takeSides(draft: Draft, first: Side): void {
  const { state } = draft;
  const defender = first === 'defender' ? 0 : state.caskets.length - 1;
  const sides = state.caskets.map((_, seat): Side => (seat === defender ? 'defender' : 'saboteur'));
  const caskets = sides.map((side) => ({ ...UNMANNED, side, hidden: side !== seekingSide(state) }));
  draft.set({ caskets, stage: 'factions' });
  draft.announce({ type: 'sided', sides });
}

export function pickFaction(draft: Draft, seat: Seat, faction: Faction): void {
  const deck = draft.chance.shuffle(deckOf(draft.state.content, faction));
  const hp = startingHp(draft.state, draft.casket(seat).side, faction);
  draft.setCasket(seat, { faction, draw: deck.slice(0, hp), lost: deck.slice(hp).sort() });
  drawUpTo(draft, seat, HAND_SIZE);
  draft.announce({ type: 'picked', seat, faction });
  if (draft.state.caskets.every((casket) => casket.faction)) draft.set({ stage: 'starts' });
}

export function takeStart(draft: Draft, seat: Seat, hex: Hex, facing: Facing): void {
  draft.setCasket(seat, {
    body: freshBody(hex, facing),
    trail: [{ hex, round: 0, hidden: draft.casket(seat).hidden }],
  });
  draft.tell(seat, { type: 'started', figure: figureOf(draft.casket(seat), draft.body(seat)) });
  if (draft.state.caskets.some(({ body }) => !body)) return;
  draft.set({ stage: 'play' });
  beginTurn(draft, at(orderOf(draft.state), 0));
}

export function setup({ seats, options, content }: Setup<Reactor>, chance: Chance): State {
  const mission = missionOf(options, seats);
  const draft = new Draft(
    {
      options,
      content,
      mission,
      stage: 'sides',
      round: 1,
      lastRound: options.rounds,
      turn: 0,
      question: null,
      asked: 0,
      escaping: false,
      destroyed: [],
      ending: null,
      caskets: Array.from({ length: Math.max(2, seats) }, () => UNMANNED),
      charges: [],
      aired: [],
    },
    chance,
  );
  const first = mission === 'solo' ? 'saboteur' : options.firstSeat;
  if (first !== 'choice') takeSides(draft, first === 'random' ? chance.pick(SIDES) : first);
  if (mission === 'solo') {
    pickFaction(draft, PATROL, chance.pick(FACTIONS));
    takeStart(draft, PATROL, POST, 'SW');
  }
  return draft.state;
}
