import { at, type Chance, type Claim } from '@foolsgold/rules';
import {
  dealFor,
  GOLD,
  type MineGame,
  type MineView,
  type Move,
  refusalOf,
  RICH_ROUND,
  type Saboteur,
} from '@foolsgold/rules/saboteur';
import type { Sight } from '../../../bot.ts';
import { isAhead } from '../../../search/contest.ts';
import type { Improvement, Planner } from '../../../search/planner.ts';
import { isSecondEdition } from '../hand.ts';
import { ZEAL } from '../roles.ts';
import { sharpFor } from '../sharp/index.ts';
import { lastLook } from '../talk.ts';
import { LEARNED as FIRST } from './learned/saboteur.ts';
import { LEARNED as SECOND } from './learned/saboteur-2.ts';
import { Lookahead } from './lookahead.ts';
import { isSameAct } from './model/act.ts';
import { actOf, moveOf } from './moves.ts';
import type { Offer } from './policy/menu.ts';
import { parseWeights } from './weights.ts';

/** So many of the policy's best moves are played forward, if their scores are this close to the best. */
const [MOST_CANDIDATES, CLOSE] = [3, 2.5];
/** The imagined moves for one real one. */
const WORK = 400;
/** About what one point of the policy's score is worth, in gold. */
const POINT = 0.015;
/** A review speaks of a move that the policy scores this far below its own, and that loses this much gold. */
const BLUNDER = { points: 3, gold: 0.15 };
/** A hand's cards are bits of one number. */
const LARGEST_HAND = 30;

/** Whether this is the game that was learned, and a position of it that the light rules cover. */
function isKnown({ edition }: MineGame, { shared }: MineView): boolean {
  const { roles } = dealFor(shared.content, shared.tools.length);
  return (
    !edition.added &&
    !shared.robbery &&
    shared.results.length < shared.round &&
    shared.content.goalDistance === edition.standard.goalDistance &&
    edition.roles.every((role) => role in roles) &&
    shared.handSizes.every((size) => size <= LARGEST_HAND)
  );
}

function bestOffers(lookahead: Lookahead): Offer[] {
  const { offers, count } = lookahead.menu();
  return offers
    .slice(0, count)
    .sort((one, other) => other.score - one.score)
    .map((offer) => ({ ...offer }));
}

/** Chooses by a learned policy, and settles close choices by playing them forward in worlds drawn from its beliefs. */
export function deepFor(game: MineGame): Planner<Saboteur> {
  const sharp = sharpFor(game);
  const think = (sight: Sight<Saboteur>, chance: Chance): Lookahead =>
    new Lookahead(game, parseWeights(isSecondEdition(game.id) ? SECOND : FIRST), sight, chance);

  function move(sight: Sight<Saboteur>, chance: Chance): Move {
    const { view } = sight;
    if (!isKnown(game, view)) return sharp.move(sight, chance);
    const lookahead = think(sight, chance);
    const offers = bestOffers(lookahead);
    const first = at(offers, 0);
    const close = offers.slice(0, MOST_CANDIDATES).filter(({ score }) => score > first.score - CLOSE);
    // Earlier in a round, close moves differ by less than a search of this size can tell.
    const best = lookahead.policy.situation.mayEndSoon ? lookahead.contest(close, WORK) : undefined;
    const act = best && isAhead(best, 1, POINT * (first.score - best.item.score)) ? best.item : first;
    const chosen = moveOf(view, lookahead.round.works.mine, act);
    // A card that lies beyond the grid can forbid a lay that the light rules allow.
    return refusalOf(game, view, chosen) ? sharp.move(sight, chance) : chosen;
  }

  function speak(sight: Sight<Saboteur>, chance: Chance): Claim[] {
    const { view } = sight;
    const look = lastLook(sight);
    if (look?.type !== 'saw-goal' || ZEAL[view.own.role] > 0 || !isKnown(game, view)) return sharp.speak(sight, chance);
    const { verb } = think(sight, chance).menu(Object.keys(view.shared.goals).indexOf(look.cell)).draw(chance);
    const saysGold = (look.goal === GOLD) === (verb === 'tell');
    return [{ about: look.cell, says: saysGold ? 'gold' : 'not-gold', round: view.shared.round }];
  }

  function improve(sight: Sight<Saboteur>, made: Move, chance: Chance): Improvement<Saboteur> | undefined {
    const { view } = sight;
    if (!isKnown(game, view)) return undefined;
    const lookahead = think(sight, chance);
    const { mine } = lookahead.round.works;
    const act = actOf(view, mine, made);
    if (!act) return undefined;
    const offers = bestOffers(lookahead);
    const { score = -Infinity } = offers.find((offer) => isSameAct(offer, act)) ?? {};
    const better = offers.slice(0, 2).filter((offer) => offer.score > score + BLUNDER.points);
    const best = lookahead.contest([act, ...better], WORK);
    if (!best || !isAhead(best, 2, BLUNDER.gold)) return undefined;
    const instead = moveOf(view, mine, best.item);
    const gain = Math.min(1, best.lead / RICH_ROUND) / view.shared.options.rounds;
    return refusalOf(game, view, instead) ? undefined : { moves: [instead], gain };
  }

  return { ...sharp, name: 'deep', move, speak, improve };
}
