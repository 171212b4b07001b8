import type { Chance } from '../../chance.ts';
import type { Setup } from '../../game.ts';
import { at, byText } from '../../list.ts';
import type { Seat } from '../../seat.ts';
import { cardsOf } from '../../tunnels/cards.ts';
import { faceDown } from '../../tunnels/goals.ts';
import { makeCell, START } from '../../tunnels/index.ts';
import { SPREAD } from './laying.ts';
import type { Board, Content, Deal, Saboteur, State } from './types.ts';

export function dealFor({ deals }: Content, seats: number): Deal {
  const index = deals.findIndex(({ upTo }) => seats <= upTo);
  return at(deals, index);
}

export function nuggetCards({ nuggets }: Content): number[] {
  return nuggets.flatMap((count, index) => Array.from({ length: count }, () => index + 1));
}

/** What lasts from one round to the next. */
interface Lasting extends Pick<State, 'nuggets' | 'forfeited' | 'purses'> {
  readonly board: Pick<Board, 'options' | 'content' | 'results'>;
}

/** Deals everything anew but the gold. */
export function dealRound({ board, nuggets, forfeited, purses }: Lasting, first: Seat, chance: Chance): State {
  const { options, content, results } = board;
  const deal = dealFor(content, purses.length);
  const spareRoles = chance.shuffle(cardsOf(deal.roles));
  const names = chance.shuffle(Object.keys(content.goals).sort(byText));
  const goals = Object.fromEntries(
    names.map((name, row) => [makeCell(content.goalDistance, (row - 1) * SPREAD), name]),
  );
  const pile = chance.shuffle(cardsOf(content.cards));
  return {
    board: {
      options,
      content,
      round: results.length + 1,
      tiles: { [START]: content.start },
      goals: faceDown(goals),
      tools: purses.map(() => []),
      thieves: [],
      hats: purses.map(() => 0),
      peeks: [],
      played: {},
      turn: { number: 1, seat: first },
      robbery: null,
      results,
      ending: null,
    },
    roles: purses.map(() => spareRoles.splice(0, 1)),
    spareRoles,
    goals,
    removed: pile.splice(0, content.setAside).sort(byText),
    hands: purses.map(() => pile.splice(0, deal.hand).sort(byText)),
    pile,
    lost: purses.map(() => []),
    nuggets,
    forfeited,
    purses,
  };
}

export function setup({ seats, options, content }: Setup<Saboteur>, chance: Chance): State {
  const purses = Array.from({ length: seats }, () => ({ gold: 0, nuggets: [] }));
  const nuggets = chance.shuffle(nuggetCards(content));
  const board = { options, content, results: [] };
  return dealRound({ board, nuggets, forfeited: [], purses }, chance.below(seats), chance);
}
