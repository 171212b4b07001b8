import { at } from '@foolsgold/rules';
import type { Move, Prompt, Shared } from '@foolsgold/rules/caverns';
import { cardNamed, remove } from './model/cards.ts';
import { spendAction, useItem } from './model/deeds.ts';
import type { Fight, Hero } from './model/fight.ts';
import { blowAimed, deedAimed } from './model/from-view.ts';
import { carryOut, dispute } from './model/rounds.ts';
import { revive, tollBell } from './model/spoils.ts';
import { undergo } from './model/trials.ts';

function choose(
  fight: Fight,
  me: Hero,
  { question, about }: Extract<Prompt, { type: 'choose' }>,
  option: string,
): void {
  if (question === 'shrine') undergo(fight, me, Number(option === 'glory'));
  else if (question === 'blood-altar') undergo(fight, me, Number(option));
  else if (question === 'reapers-bell') tollBell(fight, me, at(fight.heroes, Number(option.slice(1))));
  else if (question === 'ragnarok' && option === 'yes') revive(fight, me);
  else if (question === 'gift' && option === 'yes' && about.seat !== undefined && about.item !== undefined)
    useItem(fight, deedAimed(fight, at(fight.heroes, about.seat), about.item, { seat: me.seat }));
}

/** Every action on the table but the first is a Not So Fast, and each turns the fate of the first around. */
function answer(fight: Fight, me: Hero, { actions }: Shared, isObjecting: boolean): void {
  const { seat, card, aim } = at(actions, 0);
  if (isObjecting) {
    spendAction(me, cardNamed('not-so-fast'));
    fight.passed = 0;
  }
  const objections = actions.length - 1 + Number(isObjecting);
  dispute(fight, deedAimed(fight, at(fight.heroes, seat), card, aim), objections % 2 === 0);
}

/** Makes a move of the rules in the model. A `pass` while cards are being set means to use no item first. */
export function tryMove(fight: Fight, me: Hero, board: Shared, move: Move): void {
  const { prompt, waiting, actions } = board;
  if (prompt?.type === 'window' || move.type === 'pass')
    for (const { seat } of fight.heroes) if (seat === me.seat || !waiting.includes(seat)) fight.passed |= 1 << seat;
  if (actions.length > 0) return answer(fight, me, board, move.type === 'play');
  switch (move.type) {
    case 'set': {
      const card = cardNamed(move.card);
      remove(me.hand, card);
      if (prompt?.type === 'set' && prompt.purpose === 'trial') undergo(fight, me, card.damage);
      else fight.stack.push(blowAimed(fight, -1, me, card, move.aim));
      return;
    }
    case 'play':
    case 'use':
      return carryOut(fight, deedAimed(fight, me, move.card, move.aim));
    case 'discard':
      return remove(me.hand, cardNamed(move.card));
    case 'choose':
      if (prompt?.type === 'choose') choose(fight, me, prompt, move.option);
      return;
    default:
  }
}
