import { at, type Seat, toSeat, without } from '../../index.ts';
import { possessionNamed, type Run } from './parts.ts';

const HAND = 7;

export function handOf(run: Run, seat: Seat): readonly string[] {
  return at(run.state.hands, seat);
}

export function setHand(run: Run, seat: Seat, hand: readonly string[]): void {
  run.change({ hands: run.state.hands.with(seat, hand) });
  run.changeHero(seat, { cards: hand.length });
}

export function takeFromHand(run: Run, seat: Seat, card: string): void {
  setHand(run, seat, without(handOf(run, seat), [card]));
}

/** A relic is no card of the deck, and leaves the game. */
export function discard(run: Run, cards: readonly string[]): void {
  run.change({ discards: [...run.state.discards, ...cards.filter((card) => run.parts.get(card)?.kind !== 'relic')] });
}

export function discardHand(run: Run, seat: Seat): void {
  discard(run, handOf(run, seat));
  setHand(run, seat, []);
}

export function addPrestige(run: Run, seat: Seat, change: number, cause: string): void {
  if (change === 0) return;
  const prestige = run.hero(seat).prestige + change;
  run.changeHero(seat, { prestige });
  run.tell({ type: 'prestige', seat, change, prestige, cause });
}

/** A relic's prestige moves with it. */
export function moveItem(run: Run, item: string, from: Seat | null, to: Seat | null): void {
  const { prestige = 0 } = possessionNamed(run.parts, item) ?? {};
  run.tell({ type: 'item', item, from, to });
  if (from !== null) {
    run.changeHero(from, { items: without(run.hero(from).items, [item]) });
    addPrestige(run, from, -prestige, item);
  }
  if (to !== null) {
    run.changeHero(to, { items: [...run.hero(to).items, item] });
    addPrestige(run, to, prestige, item);
  }
}

function topCard(run: Run): string | undefined {
  if (run.state.pile.length === 0) run.change({ pile: run.chance.shuffle(run.state.discards), discards: [] });
  const [card, ...pile] = run.state.pile;
  run.change({ pile });
  return card;
}

/** An item goes face up and another card is drawn in its place. `wanted` is asked anew after each card. */
function drawWhile(run: Run, seat: Seat, wanted: (drawn: number) => boolean): void {
  const cards: string[] = [];
  const spurned: string[] = [];
  while (wanted(cards.length)) {
    const part = run.parts.get(topCard(run) ?? '');
    if (!part) break;
    if (run.through(false, (is, hooks, holder) => is || hooks.spurns?.(part, seat, run.board, holder))) {
      spurned.push(part.id);
      run.show('spurned');
    } else if (part.kind === 'item') moveItem(run, run.show(part.id), null, run.show(seat));
    else cards.push(part.id);
  }
  discard(run, spurned);
  run.changeBoard({ pile: run.state.pile.length });
  if (cards.length === 0) return;
  setHand(run, seat, [...handOf(run, seat), ...cards]);
  run.change({ drawn: [...(run.state.drawn ?? []), { seat, cards }] });
  run.tell({ type: 'drew', seat, count: cards.length });
  run.events.push(toSeat(seat, { type: 'drew-cards', seat, cards }));
}

export function draw(run: Run, seat: Seat, count: number): void {
  drawWhile(run, seat, (drawn) => drawn < count);
}

export function refill(run: Run, seat: Seat): void {
  const size = (): number =>
    run.through(HAND, (most, hooks, holder) => hooks.handSize?.(most, seat, run.board, holder));
  drawWhile(run, seat, (drawn) => handOf(run, seat).length + drawn < size());
}
