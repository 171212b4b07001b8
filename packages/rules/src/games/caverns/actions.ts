import { at, type Seat, without } from '../../index.ts';
import { isFoggy } from './board.ts';
import { addPrestige, discard, takeFromHand } from './hands.ts';
import { addToTally } from './heroes.ts';
import { actionNamed, possessionNamed, type Run } from './parts.ts';
import { question } from './run.ts';
import { hiddenOf, windowFor } from './stack.ts';
import type { Action, Aim, Hidden } from './types.ts';

const LIAR_PAYS = 3;
const DOUBTER_PAYS = 1;

export function playAction(run: Run, seat: Seat, { card, as = card, aim }: Hidden): void {
  const action: Action = { seat, card: as, aim, face: isFoggy(run.parts, run.board) ? 'announced' : 'up' };
  takeFromHand(run, seat, card);
  run.change({ played: [...run.state.played, card] });
  run.changeBoard({ actions: [...run.board.actions, action] });
  addToTally(run, seat, 'actions', 1);
  run.tell({ type: 'played', action });
  run.next(windowFor('answer'), 'resolve');
}

function takeLatest(run: Run): [Action, string] {
  const { board, played } = run.state;
  const [action, card] = [at(board.actions, played.length - 1), at(played, played.length - 1)];
  run.change({ played: played.slice(0, -1) });
  run.changeBoard({ actions: board.actions.slice(0, -1) });
  discard(run, [card]);
  return [action, card];
}

export function resolve(run: Run): void {
  const [action, card] = takeLatest(run);
  run.tell({ type: 'resolved', action });
  run.each((hooks, holder) => hooks.resolved?.(run, action, card, holder));
  actionNamed(run.parts, action.card)?.play(run, action);
}

/** The latest action does nothing. Its window and its resolving are the next two tasks, and go with it. */
export function cancel(run: Run): void {
  run.tell({ type: 'cancelled', action: takeLatest(run)[0] });
  run.changeBoard({ agenda: run.board.agenda.slice(2) });
}

/** Returns whether it was a lie. */
function expose(run: Run, seat: Seat, owner: Seat, as: string, card: string): boolean {
  run.tell({ type: 'challenged', seat, owner, as, card: run.show(card) });
  if (card === as) addPrestige(run, seat, -DOUBTER_PAYS, 'fog-of-war');
  else addPrestige(run, owner, -LIAR_PAYS, 'fog-of-war');
  return card !== as;
}

export function challenge(run: Run, seat: Seat, aim: Aim): void {
  const { stack, actions, encounter } = run.board;
  const blow = stack.find(({ id }) => id === aim.blows?.[0]);
  if (blow) {
    const { card, as = card } = hiddenOf(run, blow.id);
    const foiled = expose(run, seat, blow.seat, as, card) ? (encounter?.event ?? null) : null;
    return run.changeBlow(blow.id, { face: 'up', card, foiled });
  }
  const last = actions.length - 1;
  const action = at(actions, last);
  if (expose(run, seat, action.seat, action.card, at(run.state.played, last))) cancel(run);
  else run.changeBoard({ actions: actions.with(last, { ...action, face: 'up' }) });
}

function spend(run: Run, seat: Seat, item: string, aim: Aim): void {
  run.changeHero(seat, { items: without(run.hero(seat).items, [item]) });
  discard(run, [item]);
  run.tell({ type: 'used', seat, item, aim });
  possessionNamed(run.parts, item)?.use?.(run, seat, aim);
}

export function useItem(run: Run, seat: Seat, item: string, aim: Aim): void {
  if (aim.seat === undefined) spend(run, seat, item, aim);
  else run.next(question('gift', ['yes', 'no'], [aim.seat], { seat, item }));
}

export function answerGift(run: Run, choices: readonly (string | null)[], { seat = 0, item = '' }: Aim): void {
  const receiver = choices.findIndex((choice) => choice !== null);
  if (choices[receiver] === 'yes') spend(run, seat, item, { seat: receiver });
  else run.changeBoard({ declined: [...run.board.declined, [seat, receiver]] });
}
