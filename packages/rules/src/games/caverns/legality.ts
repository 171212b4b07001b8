import { distinct, type Seat, type View } from '../../index.ts';
import { foes, heroAt, isAlive, isFoggy, living, pending } from './board.ts';
import { actionNamed, attackNamed, eventNamed, type Parts, possessionNamed } from './parts.ts';
import { mayShield } from './traveller.ts';
import type { Caverns } from './game-types.ts';
import type { Aim, Move, Shared } from './types.ts';

/** Any card can be set, or being asked for one would tell who has an attack. One that is no attack does nothing. */
export function setAims(parts: Parts, board: Shared, seat: Seat, card: string): Aim[] {
  const purpose = board.prompt?.type === 'set' ? board.prompt.purpose : 'attack';
  const attack = attackNamed(parts, card);
  if (!attack || purpose === 'trial') return [{}];
  if (purpose === 'risen') return living(board).map((victim) => ({ seat: victim }));
  const isAttacker = (id: number): boolean => board.strikes.some((one) => one.creature === id && one.victim === seat);
  const all = foes(board);
  const targets =
    all.length === 1
      ? [{}]
      : all.filter(({ id }) => purpose === 'attack' || isAttacker(id)).map(({ id }) => ({ creature: id }));
  const extras = attack.aims?.(board, seat) ?? [];
  return targets.flatMap((target) => (extras.length > 0 ? extras : [{}]).map((extra) => ({ ...target, ...extra })));
}

export function playAims(parts: Parts, board: Shared, seat: Seat, card: string): Aim[] {
  const action = actionNamed(parts, card);
  const isNow = board.prompt?.type === 'window' && action?.when.includes(board.prompt.moment);
  return action && isNow && !eventNamed(parts, board.encounter?.event)?.silences ? action.aims(board, seat, parts) : [];
}

export function useAims(parts: Parts, board: Shared, seat: Seat, item: string): Aim[] {
  const { prompt, declined } = board;
  const part = possessionNamed(parts, item);
  if (!prompt || prompt.type === 'choose' || (prompt.type === 'set' && prompt.purpose !== 'attack')) return [];
  if (!part?.when?.includes(prompt.type === 'window' ? prompt.moment : prompt.type)) return [];
  const aims = part.aims?.(board, seat) ?? [{}];
  return aims.filter((aim) => !declined.some(([giver, receiver]) => giver === seat && receiver === aim.seat));
}

export function challengeAims(board: Shared, seat: Seat): Aim[] {
  if (board.prompt?.type !== 'window' || !isAlive(board, seat)) return [];
  if (board.prompt.moment === 'answer') return board.actions.at(-1)?.face === 'announced' ? [{}] : [];
  return pending(board)
    .filter((blow) => blow.face === 'announced' && blow.seat !== seat)
    .map(({ id }) => ({ blows: [id] }));
}

/** What a seat can do in plain sight of all. */
function openMoves(parts: Parts, board: Shared, seat: Seat): Move[] {
  return [
    ...distinct(heroAt(board, seat).items).flatMap((card) =>
      useAims(parts, board, seat, card).map((aim): Move => ({ type: 'use', card, aim })),
    ),
    ...challengeAims(board, seat).map((aim): Move => ({ type: 'challenge', aim })),
    ...(mayShield(board, seat) ? [{ type: 'shield' } as const] : []),
  ];
}

/** Whether a seat could answer in this window with any hand at all. Its true hand has no say. */
export function mightAnswer(parts: Parts, board: Shared, seat: Seat): boolean {
  if (board.actions.at(-1)?.seat === seat) return false;
  const isPlayable = (card: string): boolean => playAims(parts, board, seat, card).length > 0;
  return (
    (heroAt(board, seat).cards > 0 && Object.keys(board.deck).some(isPlayable)) ||
    openMoves(parts, board, seat).length > 0
  );
}

/** What a card may be announced as in the fog, besides itself. */
export function liesFor(parts: Parts, board: Shared, type: 'set' | 'play'): string[] {
  const named = type === 'set' ? attackNamed : actionNamed;
  return isFoggy(parts, board) ? Object.keys(board.deck).filter((card) => named(parts, card)) : [];
}

function cardMoves(parts: Parts, { seat, shared, own }: View<Caverns>, type: 'set' | 'play'): Move[] {
  const aimsOf = (card: string): Aim[] => (type === 'set' ? setAims : playAims)(parts, shared, seat, card);
  const lies = liesFor(parts, shared, type).flatMap((as) => aimsOf(as).map((aim) => ({ as, aim })));
  return distinct(own.hand).flatMap((card) => [
    ...aimsOf(card).map((aim) => ({ type, card, aim })),
    ...lies.filter(({ as }) => as !== card).map((lie) => ({ type, card, ...lie })),
  ]);
}

export function movesIn(parts: Parts, view: View<Caverns>): Move[] {
  const { seat, shared, own } = view;
  const { prompt } = shared;
  if (!prompt || !shared.waiting.includes(seat)) return [];
  const open = openMoves(parts, shared, seat);
  switch (prompt.type) {
    case 'camp':
      return [{ type: 'ready' }, ...distinct(own.hand).map((card): Move => ({ type: 'discard', card })), ...open];
    case 'set':
      return [...cardMoves(parts, view, 'set'), ...open];
    case 'window':
      return [
        { type: 'pass' },
        ...(prompt.held ? [] : [{ type: 'hold' } as const]),
        ...cardMoves(parts, view, 'play'),
        ...open,
      ];
    case 'choose':
      return prompt.options.map((option) => ({ type: 'choose', option }));
  }
}
