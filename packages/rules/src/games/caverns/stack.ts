import type { Seat } from '../../index.ts';
import { faceDown, foes, isAlive, isFoggy } from './board.ts';
import { wound } from './creatures.ts';
import { forecast } from './forecast.ts';
import { discard, takeFromHand } from './hands.ts';
import { attackNamed, type Run } from './parts.ts';
import { ask } from './run.ts';
import type { Blow, Hidden, Moment, Task } from './types.ts';

const NEXT_CARD = 10;

export function windowFor(moment: Moment): Task {
  return ask({ type: 'window', moment, held: false });
}

export function hiddenOf(run: Run, id: number): Hidden {
  const hidden = run.state.set[id];
  if (!hidden) throw new RangeError(`No card ${id} is set.`);
  return hidden;
}

/** Cards that are still face down turn in initiative order, after those that have turned. */
export function sortStack(run: Run): void {
  const { stack, initiative } = run.board;
  const place = ({ face, seat }: Blow): number => (face === 'down' ? initiative.indexOf(seat) + 1 : -1);
  run.changeBoard({ stack: stack.toSorted((a, b) => place(a) - place(b)) });
}

export function setCard(run: Run, seat: Seat, hidden: Hidden): void {
  let id = seat;
  while (id in run.state.set) id += NEXT_CARD;
  takeFromHand(run, seat, hidden.card);
  run.change({ set: { ...run.state.set, [id]: hidden } });
  const unknown = { card: null, aim: {}, target: null, damage: 0, kills: false };
  const blow: Blow = { id, seat, face: 'down', ...unknown, landed: false, marks: [], foiled: null };
  run.changeBoard({ stack: [...run.board.stack, blow] });
  sortStack(run);
  run.tell({ type: 'set', seat, blow: id });
}

/** Takes cards out of the stack as they lie, so that one that was never turned stays unknown. */
export function sweep(run: Run, ids: readonly number[] = run.board.stack.map(({ id }) => id)): void {
  discard(
    run,
    ids.map((id) => hiddenOf(run, id).card),
  );
  run.change({ set: Object.fromEntries(Object.entries(run.state.set).filter(([id]) => !ids.includes(Number(id)))) });
  run.changeBoard({ stack: run.board.stack.filter(({ id }) => !ids.includes(id)) });
}

function turn(run: Run, id: number): void {
  const { card, as = card, aim } = hiddenOf(run, id);
  run.changeBlow(id, run.show({ face: isFoggy(run.parts, run.board) ? 'announced' : 'up', card: as, aim } as const));
}

function tellRevealed(run: Run, id: number): void {
  for (const blow of run.board.stack) if (blow.id === id) run.tell({ type: 'revealed', blow });
}

/** Turns every card for its printed damage alone: nothing answers it, and it strikes no creature. */
export function turnAtFaceValue(run: Run): Blow[] {
  const ids = faceDown(run.board).map(({ id }) => id);
  for (const id of ids) {
    turn(run, id);
    run.changeBlow(id, { damage: attackNamed(run.parts, hiddenOf(run, id).card)?.damage ?? 0, landed: true });
    tellRevealed(run, id);
  }
  return run.board.stack.filter(({ id }) => ids.includes(id));
}

/** Turns cards up to the one that would end the fight. One window serves them all, which keeps a round short. */
export function reveal(run: Run): void {
  const down = faceDown(run.board);
  if (down.length > 0) run.next(windowFor('after'), 'land', 'reveal');
  for (const { id } of down) {
    turn(run, id);
    const coming = forecast(run.parts, run.board);
    run.changeBoard({ stack: coming.stack });
    tellRevealed(run, id);
    if (foes(coming).length === 0) break;
  }
}

/** Each blow is worked out anew, since the one before it may have killed somebody. */
export function land(run: Run): void {
  for (;;) {
    const blow = forecast(run.parts, run.board).stack.find(({ face, landed }) => face !== 'down' && !landed);
    if (!blow) return;
    run.changeBlow(blow.id, { ...blow, landed: true });
    if (blow.target === null || blow.foiled !== null || !isAlive(run.board, blow.seat)) continue;
    wound(run, blow.target, blow.damage, blow.seat, blow.card ?? '');
    attackNamed(run.parts, blow.card)?.landed?.(run, blow);
    run.each((hooks, holder) => hooks.landed?.(run, blow, holder));
  }
}
