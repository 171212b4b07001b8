import type { Chance } from '@foolsgold/rules';
import { type Caverns, type CavernsGame, type Move, pending, type Shared } from '@foolsgold/rules/caverns';
import type { Sight } from '../../../bot.ts';
import { isAhead } from '../../../search/contest.ts';
import type { Improvement } from '../../../search/planner.ts';
import { bestAnswer } from '../answering.ts';
import type { CardMove } from '../cards.ts';
import { choosing, forTrial } from '../chores.ts';
import { bestCard } from '../setting.ts';
import { encountersLeft, stakesOf } from '../stakes.ts';
import { cardToDiscard } from './camp.ts';
import { cardNamed } from './model/cards.ts';
import { worthOf } from './prospects.ts';
import { type Search, searchOf } from './search.ts';
import { shortlist } from './shortlist.ts';

/** Imagined rounds for one choice. A window gets few, since a late answer would show that the bot held a card. */
const WORK = {
  glance: 80,
  quietWindow: 260,
  window: 400,
  item: 200,
  card: 700,
  lateCard: 1400,
  camp: 40,
  question: 300,
};
/** A move is called better only if it adds this much to the chance to win, with so many standard errors to spare. */
const CLEARLY = { gain: 0.03, errors: 2.5 };
/** A smaller gain is no reason to do anything. */
const TRIFLE = 0.0005;

const PASS: Move = { type: 'pass' };
const READY: Move = { type: 'ready' };

const ofType = (moves: readonly Move[], ...types: Move['type'][]): Move[] =>
  moves.filter(({ type }) => types.includes(type));

/** The last encounters pay a bonus, and decide most games. */
const cardWork = (board: Shared): number => (encountersLeft(board) < 3 ? WORK.lateCard : WORK.card);

/** `usual` is overruled only on some evidence, since the best of many noisy trials looks better than it is. */
function bestOf(search: Search, usual: Move, moves: readonly Move[], work: number): Move {
  const challenger = search(usual, moves, work);
  return challenger && isAhead(challenger, 0.5, TRIFLE) ? challenger.item : usual;
}

/** The best of `moves`, or else a pass. Mostly a glance shows that none is worth making. */
function deedOrPass(search: Search, moves: readonly Move[], work: number): Move {
  const glance = search(PASS, moves, WORK.glance);
  return glance && glance.lead + glance.error > 0 ? bestOf(search, PASS, moves, work) : PASS;
}

/** Starts from what `sharp` would do, except in camp. */
export function plannedMove(game: CavernsGame, sight: Sight<Caverns>, chance: Chance): Move {
  const { shared, own, seat } = sight.view;
  const { prompt } = shared;
  const hall = { ...sight, parts: game.parts };
  const moves = game.moves(sight.view);
  const search = searchOf(game, sight, chance);
  switch (prompt?.type) {
    case 'camp': {
      const drink = bestOf(search, READY, ofType(moves, 'use'), WORK.camp);
      const card = cardToDiscard(own.hand.map(cardNamed), (held) => worthOf(held, encountersLeft(shared)));
      return drink === READY && card ? { type: 'discard', card: card.id } : drink;
    }
    case 'set': {
      const item = deedOrPass(search, ofType(moves, 'use'), WORK.item);
      if (item !== PASS) return item;
      const cards = moves.filter((move): move is CardMove => move.type === 'set');
      const usual =
        prompt.purpose === 'trial'
          ? forTrial(game.parts, cards, chance)
          : bestCard(hall, cards, stakesOf(shared, seat), chance);
      return bestOf(search, usual, cards, cardWork(shared));
    }
    case 'choose':
      return bestOf(search, choosing(hall, prompt, chance), moves, WORK.question);
    default: {
      const usual = bestAnswer(hall, moves, stakesOf(shared, seat), chance);
      // The model has no traveller, so it cannot tell what her favour is worth.
      if (usual.type === 'shield') return usual;
      const answers = shortlist(shared, seat, moves);
      const isQuiet = usual.type === 'pass' && !pending(shared).some(({ kills }) => kills);
      return isQuiet ? deedOrPass(search, answers, WORK.quietWindow) : bestOf(search, usual, answers, WORK.window);
    }
  }
}

/** The moves that `made` ruled out. After an item or a discard the seat moves again, so those rule out little. */
function alternativesTo(made: Move, moves: readonly Move[], board: Shared, me: number): Move[] {
  switch (board.prompt?.type) {
    case 'camp':
      return made.type === 'ready' ? ofType(moves, 'use') : [READY];
    case 'set':
      return made.type === 'set' ? ofType(moves, 'set') : [];
    case 'choose':
      return [...moves];
    default:
      return made.type === 'hold' ? [] : shortlist(board, me, moves);
  }
}

export function betterMove(
  game: CavernsGame,
  sight: Sight<Caverns>,
  made: Move,
  chance: Chance,
): Improvement<Caverns> | undefined {
  const { shared, seat } = sight.view;
  const others = alternativesTo(made, game.moves(sight.view), shared, seat);
  const search = searchOf(game, sight, chance);
  const work = shared.prompt?.type === 'set' ? cardWork(shared) : WORK.window;
  const challenger = search(made, others, work / 2);
  if (!challenger || !isAhead(challenger, 0, CLEARLY.gain)) return undefined;
  // It was picked for doing well in those worlds, so it has to do so again in new ones.
  const proof = search(made, [challenger.item], cardWork(shared) / 2);
  return proof && isAhead(proof, CLEARLY.errors, CLEARLY.gain)
    ? { moves: [proof.item], gain: Math.min(1, proof.lead) }
    : undefined;
}
