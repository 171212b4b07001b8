import { at, type Chance, type View } from '@foolsgold/rules';
import {
  attackNamed,
  type Caverns,
  heroAt,
  living,
  type Move,
  type Parts,
  type Prompt,
  rivalsOf,
} from '@foolsgold/rules/caverns';
import { best } from '../../best.ts';
import type { HallSight } from './sight.ts';
import { type CardMove, sizeOf } from './cards.ts';
import { encountersLeft, leaderAmong } from './stakes.ts';

const HEALING = ['potion', 'elixir'];

/** Drinks when low, and otherwise sells the drink to whoever needs it most, for the prestige. */
export function healing(
  { shared, seat }: View<Caverns>,
  moves: readonly Move[],
  isGenerous: boolean,
): Move | undefined {
  const drinks = moves.filter((move) => move.type === 'use').filter(({ card }) => HEALING.includes(card));
  if (heroAt(shared, seat).life <= 35) return drinks.find(({ aim }) => aim.seat === undefined);
  const need = ({ aim }: (typeof drinks)[number]): number =>
    aim.seat === undefined ? 0 : 60 - heroAt(shared, aim.seat).life;
  return isGenerous ? best(drinks, need, 0) : undefined;
}

/** Small attacks and a surplus of actions go, one at a time. One small card is kept, to hold back with. */
export function discarding(parts: Parts, { own: { hand } }: View<Caverns>): Move {
  const small = hand
    .filter((card) => attackNamed(parts, card) && sizeOf(parts, card) <= 20)
    .sort((a, b) => sizeOf(parts, a) - sizeOf(parts, b));
  const actions = hand.filter((card) => !attackNamed(parts, card));
  const idle = actions.find((card) => card === 'smoke' || card === 'mixed-signals') ?? actions[0];
  const card = small.length > 2 ? small[0] : actions.length > 3 ? idle : undefined;
  return card ? { type: 'discard', card } : { type: 'ready' };
}

export function biggest(parts: Parts, moves: readonly CardMove[]): CardMove {
  return best(moves, ({ card, as }) => (as ? -2 : attackNamed(parts, card) ? sizeOf(parts, card) : -1)) ?? at(moves, 0);
}

/** A trial is a game of guessing, so the card is one of the biggest few, by chance. */
export function forTrial(parts: Parts, moves: readonly CardMove[], chance: Chance): Move {
  return chance.pick(moves.toSorted((a, b) => sizeOf(parts, b.card) - sizeOf(parts, a.card)).slice(0, 3));
}

/** The dead bear a grudge against whoever leads. */
export function forRisen(parts: Parts, { shared }: View<Caverns>, moves: readonly CardMove[]): Move {
  const leader = leaderAmong(shared, living(shared));
  return biggest(
    parts,
    moves.filter(({ aim }) => (aim.seat ?? leader) === leader),
  );
}

function wish({ view }: HallSight, { question, about }: Extract<Prompt, { type: 'choose' }>, chance: Chance): string {
  const { shared, seat } = view;
  const { life, prestige } = heroAt(shared, seat);
  const rivals = rivalsOf(shared, seat);
  switch (question) {
    // The story is for the people at the table to choose.
    case 'vote':
      return 'abstain';
    case 'gift':
      return life <= 40 || about.seat !== leaderAmong(shared, living(shared)) ? 'yes' : 'no';
    case 'ragnarok': {
      const ahead = shared.heroes.filter((hero) => hero.fell === shared.number && hero.prestige > prestige + 2);
      return ahead.length === 0 || encountersLeft(shared) > 2 ? 'yes' : 'no';
    }
    case 'reapers-bell':
      return `p${rivals.find((rival) => heroAt(shared, rival).life <= 5) ?? leaderAmong(shared, rivals)}`;
    case 'shrine':
      return chance.below(130) < life - 20 ? 'glory' : 'mercy';
    case 'blood-altar':
      return String(10 * chance.below(Math.max(1, Math.min(4, Math.floor(life / 22)))) * chance.below(2));
    default:
      return '';
  }
}

export function choosing(sight: HallSight, prompt: Extract<Prompt, { type: 'choose' }>, chance: Chance): Move {
  const option = wish(sight, prompt, chance);
  return { type: 'choose', option: prompt.options.includes(option) ? option : chance.pick(prompt.options) };
}
