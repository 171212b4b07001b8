import type { Chance } from '@foolsgold/rules';
import type { MineGame, Move, Saboteur } from '@foolsgold/rules/saboteur';
import { cardOfShape } from '@foolsgold/rules/tunnels';
import { Choice } from '../../../best.ts';
import type { Bot, Sight } from '../../../bot.ts';
import { hindrancesOf, isSecondEdition, promiseOf, robbery, shedOf, worstFirst } from '../hand.ts';
import { actionsFor, layOf, type Placement, placementsFor } from '../options.ts';
import { ZEAL } from '../roles.ts';
import { believe } from './belief.ts';
import { fitOfPass } from './habits.ts';
import { exposureOf, stanceOf } from './stance.ts';
import { talk } from './talk.ts';
import { actionWorth, keepOf, layWorth, reliefOf } from './worth.ts';

/** The most places for a card that are tried in one move, nearest to the best way first. */
const MOST_TRIALS = 40;

function choose(game: MineGame, sight: Sight<Saboteur>, chance: Chance): Move {
  const { view } = sight;
  const { seat, shared, own } = view;
  const stance = stanceOf(sight);
  const { mine, front, golds } = stance;
  const keep = (card: string): number => keepOf(stance, card);
  const promise = (card: string): number => promiseOf(own.role, card, Math.max(...golds) > 0.95);

  // The round ends with the cards, so a saboteur burns them faster than a digger dares.
  const worst = worstFirst(own.hand, promise);
  const most = isSecondEdition(game.id) && shared.pileSize > 2 ? 3 : 1;
  const cards = worst
    .slice(0, most)
    .filter((card, rank) => rank === 0 || promise(card) < (ZEAL[own.role] < -0.2 ? 0.5 : 0.3));
  const idling = hindrancesOf(view, seat).length > 0 ? 0 : exposureOf(stance, fitOfPass(cards.length));
  const choice = new Choice<Move>({ type: 'discard', cards }, -idling - keep(worst[0] ?? ''), chance);

  const shed = isSecondEdition(game.id) ? shedOf(view, worst) : undefined;
  if (shed) choice.offer(shed, reliefOf(stance, shed.what) - 1 - shed.cards.reduce((sum, card) => sum + keep(card), 0));
  for (const action of actionsFor(game, view))
    choice.offer(action, actionWorth(game, stance, action) - keep(action.card));
  const rank = ({ index, piece }: Placement): number =>
    piece.hasLadder ? front.remoteness(index) - front.length : front.detour(index);
  const placements = placementsFor(view, mine).sort((a, b) => rank(a) - rank(b));
  for (const placement of placements.slice(0, MOST_TRIALS)) {
    choice.offer(layOf(mine, placement), layWorth(stance, placement) - keep(cardOfShape(placement.piece.text)));
  }
  return choice.item;
}

/** Works out who is who and where the gold lies, digs with an eye on the saboteurs, and as one of them keeps its cover. */
export function sharpFor(game: MineGame): Bot<Saboteur> {
  return {
    name: 'sharp',
    move: (sight, chance) => robbery(sight.view) ?? choose(game, sight, chance),
    speak: talk,
    guess: (sight) => believe(sight).roles,
  };
}
