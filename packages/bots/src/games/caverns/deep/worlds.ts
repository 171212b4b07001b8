import { at, type Chance } from '@foolsgold/rules';
import type { Caverns, CavernsGame, State } from '@foolsgold/rules/caverns';
import type { Sight } from '../../../bot.ts';
import { type Card, cardNamed, remove } from './model/cards.ts';
import { DICE, roll } from './model/dice.ts';
import { copyOf, type Fight } from './model/fight.ts';
import { fightOf } from './model/from-view.ts';
import { setCards } from './model/rounds.ts';
import { type Moment, usualAnswer } from './model/usual-answers.ts';
import { usualBlow } from './model/usual-card.ts';
import { stageOf } from './stage.ts';
import { WEIGHTS } from './weights.ts';

/** The rules' worlds are slow to make, so the cards of a few are pooled and dealt again and again. */
const IMAGINED = 2;
/** A pile that is shorter will be shuffled anew before the fight is over. */
const SHORT_PILE = 12;
/** The copies that go into the pool of a card that is held just as often as chance would have it. */
const GRAIN = 4;

/** The cards that may be in a rival's hand, each as often as it is likely: the good ones go as a fight wears on. */
function likelyHeld(states: readonly State[], me: number, round: number): Card[] {
  const worn = Math.max(0, Math.min(1, (round - 1) / 2));
  const pool: Card[] = [];
  for (const { hands, pile } of states) {
    for (const cards of hands.with(me, pile)) {
      for (const id of cards) {
        const [early = 0, late = 0] = WEIGHTS.held[id] ?? [];
        const card = cardNamed(id);
        for (let copy = 0.5; copy < GRAIN * (early + worn * (late - early)); copy++) pool.push(card);
      }
    }
  }
  return pool;
}

/** The rivals' cards that lie face down are those that they would have chosen from these hands. */
function guessCards(world: Fight, me: number): void {
  const coming = world.stack.filter(({ face }) => face !== 'landed');
  coming.forEach((blow, place) => {
    if (blow.face !== 'down' || blow.hero.seat === me) return;
    const guess = usualBlow(world, blow.hero, blow.id, place, coming.length - place - 1);
    if (!guess) return;
    guess.factor = blow.factor;
    world.stack[world.stack.indexOf(blow)] = guess;
  });
}

/** A rival who has let this window pass does not hold a card that they would have played in it. */
function heedPasses(world: Fight, waiting: readonly number[], moment: Moment): void {
  for (const hero of world.order) {
    if (waiting.includes(hero.seat)) continue;
    for (
      let deed = usualAnswer(world, hero, moment);
      deed?.card.kind === 'action';
      deed = usualAnswer(world, hero, moment)
    )
      remove(hero.hand, deed.card);
  }
}

/** Gives a way to draw worlds that fit a sight, each with its own luck. */
export function worldsOf(game: CavernsGame, { view, events, claims }: Sight<Caverns>, chance: Chance): () => Fight {
  const { seat: me, shared: board } = view;
  const states = Array.from({ length: IMAGINED }, () => game.imagine(view, chance, { events, claims }));
  const pile = states.flatMap((state) => [...state.pile, ...(board.pile < SHORT_PILE ? state.discards : [])]);
  const seen = fightOf(view, pile.map(cardNamed));
  const pool = likelyHeld(states, me, seen.round);
  const stage = stageOf(board);
  const sizes = board.heroes.map(({ cards, life }, seat) =>
    seat === me || life === 0
      ? 0
      : cards + board.stack.filter((blow) => blow.seat === seat && blow.face === 'down').length,
  );
  if (stage === 'set') seen.stack = seen.stack.filter(({ hero }) => hero.seat === me);

  return () => {
    const world = copyOf(seen);
    world.luck = chance.below(2 ** 30);
    for (const { seat, hand } of world.order) {
      for (let dealt = 0; dealt < (sizes[seat] ?? 0); dealt++) {
        const card = pool[Math.floor(roll(world, DICE.hand, seat * 64 + (dealt % 64)) * pool.length)];
        if (card) hand.push(card);
      }
    }
    if (stage === 'set') setCards(world, at(world.heroes, me));
    else if (stage !== 'trial') guessCards(world, me);
    if (board.prompt?.type === 'window' && board.prompt.moment !== 'answer')
      heedPasses(world, board.waiting, board.prompt.moment);
    return world;
  };
}
