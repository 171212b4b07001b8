import { at, type Chance } from '@foolsgold/rules';
import type { Move } from '@foolsgold/rules/dark-cave';
import { cardOfShape, parseShape } from '@foolsgold/rules/tunnels';
import { Choice } from '../../../best.ts';
import { actionWorth, changeWorth, keepOf, type Race } from './worth.ts';

type Lay = Extract<Move, { type: 'lay' }>;

/** How many places for a card are worked out in full in one move: those best for friends, and those in foes' way. */
const TRIALS = { helping: 6, blocking: 3 };

/** The lays that a quick estimate finds most promising. */
function shortlist(race: Race, lays: readonly Lay[]): Lay[] {
  const { survey, runners, view } = race;
  if (lays.length === 0) return [];
  const friends = runners
    .filter(({ stake, seat }) => stake > 0.1 || seat === view.seat)
    .map((runner) => ({ runner, saves: survey.savings(runner) }));
  const foes = runners
    .filter(({ stake, urgency }) => stake < 0 && urgency > 0.4)
    .map((runner) => ({ runner, saves: survey.savings(runner) }));
  const top = (count: number, promise: (lay: Lay) => number): Lay[] =>
    lays
      .map((lay) => ({ lay, worth: promise(lay) }))
      .filter(({ worth }) => worth > 0)
      .sort((a, b) => b.worth - a.worth)
      .slice(0, count)
      .map(({ lay }) => lay);
  return [
    ...top(TRIALS.helping, ({ shape, cell }) =>
      friends.reduce(
        (sum, { runner, saves }) => sum + Math.max(0.3, runner.stake) * Math.max(0, saves(shape, cell)),
        0,
      ),
    ),
    ...top(TRIALS.blocking, ({ shape, cell }) =>
      foes.reduce(
        (sum, { runner, saves }) =>
          survey.atCell(runner, cell).detour < 1.5 - survey.prices.dig
            ? sum + runner.stake * Math.max(-20, Math.min(0, saves(shape, cell)))
            : sum,
        0,
      ),
    ),
  ];
}

function layWorth(race: Race, { shape, cell }: Lay): number {
  const { survey, runners, view, stakes } = race;
  const vein =
    shape.includes('vein') && runners.some(({ seat }) => seat === view.seat) ? at(stakes.gold, view.seat) / 2 : 0;
  return (
    changeWorth(race, survey.lengthsWith(runners, cell, shape)) +
    vein +
    0.15 * Object.keys(parseShape(shape).open).length
  );
}

export function cardMove(race: Race, moves: readonly Move[], chance: Chance): Move {
  const { pile } = race.view.shared;
  // A second discard draws a second card, which is worth more than a poor one until the pile runs low.
  const fresh = pile.size > 16 ? 0.6 : -1;
  const choice = new Choice(at(moves, 0), -Infinity, chance);
  const keeps = new Map(race.view.own.hand.map((card) => [card, keepOf(race, card)]));
  const keep = (card: string): number => keeps.get(card) ?? 0;
  for (const move of moves) {
    if (move.type === 'action') choice.offer(move, actionWorth(race, move) - keep(move.card));
    if (move.type === 'discard')
      choice.offer(
        move,
        move.cards.reduce((sum, card) => sum + fresh - keep(card), -fresh),
      );
  }
  for (const lay of shortlist(
    race,
    moves.filter((move) => move.type === 'lay'),
  )) {
    choice.offer(lay, layWorth(race, lay) - keep(cardOfShape(lay.shape)));
  }
  return choice.item;
}
