import { at, type Chance } from '@foolsgold/rules';
import {
  type Blow,
  type Creature,
  faceDown,
  foes,
  forecast,
  type Parts,
  type Shared,
  strikesOf,
} from '@foolsgold/rules/caverns';
import { blowOf } from './blow.ts';
import { attacksIn } from './cards.ts';
import type { HallSight } from './sight.ts';
import type { Stakes } from './stakes.ts';

/** How many guesses are tried while cards lie face down, and when only the next initiative is unknown. */
const GUESSES = { cards: 5, initiative: 1 };

/** One way in which the unknown might fall: a card and a target for each blow, and the next initiative. */
interface Guess {
  readonly cards: readonly string[];
  readonly targets: readonly number[];
  readonly initiative: readonly number[];
}

/** What a board is worth once this round has played out. Every board is tried against the same guesses. */
export type Outlook = (board: Shared) => number;

function strikesWorth(stakes: Stakes, board: Shared, strikes: Shared['strikes']): number {
  return board.heroes.reduce((sum, { effects }, seat) => {
    const damage = strikes.reduce((all, strike) => all + (strike.victim === seat ? strike.damage : 0), 0);
    return damage === 0 || effects.some(({ id }) => id === 'iron-skin') ? sum : sum + stakes.life(seat, -damage);
  }, 0);
}

/** The few rules that hurt or pay a hero when a blow lands, and that a forecast does not show. */
function sideEffects(stakes: Stakes, board: Shared, stack: readonly Blow[], blow: Blow, lifeBefore: number): number {
  const rule = board.encounter?.rule;
  if (blow.card !== 'wild-swing' && !blow.kills && rule !== 'mirror-knight') return 0;
  const earlier = stack.slice(0, stack.indexOf(blow));
  const harm =
    (blow.card === 'wild-swing' ? 10 : 0) +
    (rule === 'powder-beetle' && blow.kills ? blow.damage - lifeBefore : 0) +
    (rule === 'mirror-knight' && earlier.some(({ card }) => card === blow.card) ? 10 : 0);
  const mourner =
    rule === 'penitent' && blow.kills && earlier.findLast(({ damage, seat }) => damage > 0 && seat !== blow.seat);
  return (harm > 0 ? stakes.life(blow.seat, -harm) : 0) + (mourner ? 4 * stakes.prestige(mourner.seat) : 0);
}

const lifeOf = (creatures: readonly Creature[]): number => creatures.reduce((sum, { life }) => sum + life, 0);

function roundWorth(parts: Parts, stakes: Stakes, board: Shared, initiative: Shared['initiative']): number {
  const { stack, creatures } = forecast(parts, board);
  const isWon = foes({ creatures }).length === 0;
  const last = stack.findLast(({ kills }) => kills);
  const isLastPhase = board.encounter?.rule !== 'emperor-lich' || board.encounter.phase === 3;
  const left = board.creatures.map(({ life }) => life);
  let worth = 0;
  for (const blow of stack) {
    if (blow.landed || blow.target === null || blow.foiled !== null) continue;
    const index = blow.target - 1;
    const bonus = isWon && isLastPhase && blow === last ? (board.encounter?.bonus ?? 0) : 0;
    if (blow.kills) worth += stakes.prestige(blow.seat) * ((creatures[index]?.prestige ?? 0) + bonus);
    worth += sideEffects(stakes, board, stack, blow, left[index] ?? 0);
    left[index] = (left[index] ?? 0) - blow.damage;
  }
  // Every point of life that is left means more rounds of being hit, which matters as the party weakens.
  worth -= (lifeOf(creatures) * (0.02 + 0.16 * stakes.danger)) / board.heroes.length;
  if (isWon) return worth;
  const isStriking = board.strikes.length > 0;
  const strikes = isStriking
    ? board.strikes.filter(({ creature }) => creatures[creature - 1]?.life)
    : strikesOf(parts, { ...board, stack, creatures, initiative });
  return worth + strikesWorth(stakes, board, strikes);
}

/** Rivals are taken to play as the deck falls, the better of two cards at a time. */
function guessesAt({ parts, view: { shared } }: HallSight, count: number, chance: Chance): Guess[] {
  const attacks = attacksIn(parts)(shared.deck);
  const pick = shared.encounter?.rule === 'wisp' ? Math.min : Math.max;
  const card = (): string => at(attacks, pick(chance.below(attacks.length), chance.below(attacks.length)));
  return Array.from({ length: count }, () => ({
    cards: shared.heroes.map(card),
    targets: shared.heroes.map(() => chance.pick(foes(shared)).id),
    initiative: chance.shuffle(shared.initiative),
  }));
}

export function outlookOf(sight: HallSight, stakes: Stakes, chance: Chance): Outlook {
  const { parts } = sight;
  const { shared, own } = sight.view;
  const isOpen = shared.prompt?.type === 'set' || faceDown(shared).length > 0;
  const guesses = guessesAt(sight, isOpen ? GUESSES.cards : GUESSES.initiative, chance);
  const turned = (blow: Blow, { cards, targets }: Guess): Blow => {
    const { id, seat, marks } = blow;
    const known = own.set[id];
    const card = blow.card ?? known?.as ?? known?.card ?? at(cards, seat);
    const aim = blow.card === null ? (known?.aim ?? { creature: at(targets, seat) }) : blow.aim;
    return blowOf(id, seat, 'up', card, aim, marks);
  };
  return (board) => {
    const total = guesses.reduce((sum, guess) => {
      const stack = board.stack.map((blow) => (blow.face === 'down' ? turned(blow, guess) : blow));
      return sum + roundWorth(parts, stakes, { ...board, stack }, guess.initiative);
    }, 0);
    return total / guesses.length;
  };
}
