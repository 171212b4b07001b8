import type { Chance } from '../../chance.ts';
import type { Setup } from '../../game.ts';
import { at, byText } from '../../list.ts';
import { makeCell, makeSpace, parseShape, START } from '../../tunnels/index.ts';
import { cardsOf } from '../../tunnels/cards.ts';
import { dealFor } from './content.ts';
import { placeTile } from './laying.ts';
import type { Parts } from './parts.ts';
import { CavePlay } from './play.ts';
import { clanOf } from './roles.ts';
import { newTurn } from './turn.ts';
import type { Board, Card, DarkCave, State } from './types.ts';

export function setup(parts: Parts, { seats, options, content }: Setup<DarkCave>, chance: Chance): State {
  const deal = dealFor(content, seats);
  const clanCards = chance.shuffle(deal.roles);
  const roles = clanCards.slice(0, seats);

  const far = deal.goalDistance;
  const corners = [makeCell(-far, -far), makeCell(far, -far), makeCell(-far, far), makeCell(far, far)];
  const goalNames = chance.shuffle(Object.keys(content.goals).sort(byText));

  const levels = content.levels.map((level) => chance.shuffle(cardsOf(level)));
  const takeFromEach = (count: (level: number) => number): Card[] =>
    levels.flatMap((cards, level) => cards.splice(0, count(level))).sort(byText);
  const removed = takeFromEach(() => content.removedPerLevel);
  const hands = roles.map(() => takeFromEach((level) => deal.hand[level] ?? 0));

  const space = makeSpace(START, parseShape(content.start), 0);
  const board: Board = {
    options,
    content,
    tiles: {},
    goals: Object.fromEntries(corners.map((cell) => [cell, null])),
    veins: [],
    webs: {},
    creatures: {},
    dwarfs: roles.map((role) => ({
      clan: clanOf(role),
      role: deal.rolesShown ? role : null,
      space,
      gold: content.gold,
      tools: [],
      paralysed: false,
    })),
    escaped: [],
    peeks: [],
    played: {},
    turn: newTurn(1, chance.below(seats)),
    ending: null,
  };
  const state: State = {
    board,
    roles,
    aside: clanCards.slice(seats).sort(byText),
    goals: Object.fromEntries(corners.map((cell, index) => [cell, at(goalNames, index)])),
    hands,
    pile: levels.flat(),
    lost: roles.map(() => []),
    removed,
  };
  const play = new CavePlay(state, parts, chance);
  placeTile(play, START, content.start);
  return play.state;
}
