import type { Chance } from '@foolsgold/rules';
import { type Caverns, caverns, type CavernsGame, foes, heroAt, type Move } from '@foolsgold/rules/caverns';
import type { Bot } from '../../bot.ts';
import { bestAnswer } from './answering.ts';
import { biggest, choosing, discarding, forRisen, forTrial, healing } from './chores.ts';
import type { CardMove } from './cards.ts';
import { bestCard } from './setting.ts';
import type { HallSight } from './sight.ts';
import { stakesOf } from './stakes.ts';

const isCardMove = (move: Move): move is CardMove => move.type === 'set';

/** Haste is for a round in which a kill is in reach. */
function hasting({ view: { shared, seat, own } }: HallSight, moves: readonly Move[]): Move | undefined {
  const isInReach = foes(shared).some(({ life }) => life <= 40 * shared.initiative.length);
  const isReady = isInReach && own.hand.length > 3 && heroAt(shared, seat).effects.length === 0;
  return moves.find((move) => isReady && move.type === 'use' && move.card === 'haste');
}

function play(sight: HallSight, moves: readonly Move[], chance: Chance, isSharp: boolean): Move {
  const { view, parts } = sight;
  const { prompt } = view.shared;
  const cards = moves.filter(isCardMove);
  switch (prompt?.type) {
    case 'camp':
      return healing(view, moves, isSharp) ?? discarding(parts, view);
    case 'choose':
      return choosing(sight, prompt, chance);
    case 'set':
      if (prompt.purpose === 'trial') return forTrial(parts, cards, chance);
      if (prompt.purpose === 'risen') return forRisen(parts, view, cards);
      if (!isSharp) return healing(view, moves, false) ?? biggest(parts, cards);
      return (
        healing(view, moves, false) ??
        hasting(sight, moves) ??
        bestCard(sight, cards, stakesOf(view.shared, view.seat), chance)
      );
    default:
      return isSharp ? bestAnswer(sight, moves, stakesOf(view.shared, view.seat), chance) : { type: 'pass' };
  }
}

function botFor(game: CavernsGame, name: 'sharp' | 'steady'): Bot<Caverns> {
  return {
    name,
    move: (sight, chance) => play({ ...sight, parts: game.parts }, game.moves(sight.view), chance, name === 'sharp'),
    speak: () => [],
  };
}

/** Times its blows, hinders whoever leads, pulls its weight when the party is in danger, and bluffs in the fog. */
export const sharpFor = (game: CavernsGame): Bot<Caverns> => botFor(game, 'sharp');
/** Hits as hard as it can, and crosses nobody. */
export const steadyFor = (game: CavernsGame): Bot<Caverns> => botFor(game, 'steady');

export const sharp: Bot<Caverns> = sharpFor(caverns);
export const steady: Bot<Caverns> = steadyFor(caverns);
