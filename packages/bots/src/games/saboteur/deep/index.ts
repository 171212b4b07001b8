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
import { isAhead, type Placing } from '../../../search/contest.ts';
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

/** So many of the policy's best moves are played forward, if it scores them within this much gold of the best. */
const [MOST_CANDIDATES, CLOSE] = [3, 0.08];
/** The imagined moves for one real one, and for one that is reviewed. */
const WORK = { move: 300, review: 400 };
/** In gold, by how much the policy's scores are taken to err, and the forecast however many worlds are drawn. */
const ERROR = { policy: 0.12, forecast: 0.05 };
/** A lie that scores this much more than the truth is told e times as often. */
const CAPRICE = 0.04;
/** A review speaks of a move that the policy scores this far below its own, and that loses this much when played forward. */
const BLUNDER = { score: 0.12, gold: 0.15 };
const GRAIN = 2 ** 30;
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

/** The best offer and those close to it. Which card is discarded matters too little for a search to tell. */
function closeOffers(offers: readonly Offer[]): Offer[] {
  const { score } = at(offers, 0);
  const discard = offers.find(({ verb }) => verb === 'discard');
  return offers
    .filter((offer) => offer.score > score - CLOSE && (offer.verb !== 'discard' || offer === discard))
    .slice(0, MOST_CANDIDATES);
}

/** Whether a challenger is better, when the search and the policy each count by how little they err. */
function isBetter({ item, lead, error }: Placing<Offer>, usual: Offer): boolean {
  return lead / (error ** 2 + ERROR.forecast ** 2) > (usual.score - item.score) / ERROR.policy ** 2;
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
    const close = closeOffers(lookahead.offers());
    const usual = at(close, 0);
    // Earlier in a round, close moves differ by less than a search of this size can tell.
    const best = lookahead.policy.situation.mayEndSoon ? lookahead.contest(close, WORK.move) : undefined;
    const act = best && isBetter(best, usual) ? best.item : usual;
    const chosen = moveOf(view, lookahead.round.works.mine, act);
    // A card that lies beyond the grid can forbid a lay that the light rules allow.
    return refusalOf(game, view, chosen) ? sharp.move(sight, chance) : chosen;
  }

  function speak(sight: Sight<Saboteur>, chance: Chance): Claim[] {
    const { view } = sight;
    const look = lastLook(sight);
    if (look?.type !== 'saw-goal' || ZEAL[view.own.role] > 0 || !isKnown(game, view)) return sharp.speak(sight, chance);
    const words = think(sight, chance).offers(Object.keys(view.shared.goals).indexOf(look.cell));
    const odds = Math.exp((at(words, 1).score - at(words, 0).score) / CAPRICE);
    const { verb } = at(words, Number(chance.below(GRAIN) < (GRAIN * odds) / (1 + odds)));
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
    const offers = lookahead.offers();
    const { score = -Infinity } = offers.find((offer) => isSameAct(offer, act)) ?? {};
    const better = offers.slice(0, 2).filter((offer) => offer.score > score + BLUNDER.score);
    const best = lookahead.contest([act, ...better], WORK.review);
    if (!best || !isAhead(best, 2, BLUNDER.gold)) return undefined;
    const instead = moveOf(view, mine, best.item);
    const gain = Math.min(1, best.lead / RICH_ROUND) / view.shared.options.rounds;
    return refusalOf(game, view, instead) ? undefined : { moves: [instead], gain };
  }

  return { ...sharp, name: 'deep', move, speak, improve };
}
