import type { Seat } from '@foolsgold/rules';
import { dealFor, type Event, type Shared } from '@foolsgold/rules/saboteur';
import { START } from '@foolsgold/rules/tunnels';

function changed<Value>(list: readonly Value[], seat: Seat, change: (value: Value) => Value): Value[] {
  return list.map((value, index) => (index === seat ? change(value) : value));
}

function withCards(shown: Shared, seat: Seat, more: number): Shared {
  return { ...shown, handSizes: changed(shown.handSizes, seat, (size) => size + more) };
}

function afterAction(shown: Shared, { seat, card, target }: Extract<Event, { type: 'played' }>): Shared {
  const { peeks, hats, handSizes } = shown;
  if (card === 'map' && target.kind === 'cell')
    return { ...shown, peeks: [...peeks, { by: seat, at: target.cell, hats: 0 }] };
  if (target.kind !== 'seat') return shown;
  const other = target.seat;
  if (card === 'inspect') return { ...shown, peeks: [...peeks, { by: seat, at: other, hats: hats[other] ?? 0 }] };
  if (card === 'hats') return { ...shown, hats: changed(hats, other, (count) => count + 1) };
  const gain = card === 'swap' ? (handSizes[other] ?? 0) - (handSizes[seat] ?? 0) : 0;
  return withCards(withCards(shown, seat, gain), other, -gain);
}

function dealt(shown: Shared, round: number, { results }: Shared): Shared {
  const { content, goals, tools } = shown;
  const { hand } = dealFor(content, tools.length);
  const deck = Object.values(content.cards).reduce((sum, count) => sum + count, 0);
  return {
    ...shown,
    round,
    results: results.slice(0, round - 1),
    tiles: { [START]: content.start },
    goals: Object.fromEntries(Object.keys(goals).map((cell) => [cell, null])),
    tools: tools.map(() => []),
    hats: tools.map(() => 0),
    peeks: [],
    robbery: null,
    turn: { ...shown.turn, number: 0 },
    handSizes: tools.map(() => hand),
    pileSize: deck - content.setAside - hand * tools.length,
  };
}

/**
 * The table one event later, as far as it is drawn. The server sends only the `final` table, which after a round's
 * last move is already the next deal, and this gives the pictures on the way there.
 */
export function advance(shown: Shared, event: Event, final: Shared): Shared {
  switch (event.type) {
    case 'turn-began':
      return { ...shown, turn: { number: shown.turn.number + 1, seat: event.seat } };
    case 'laid':
      return { ...withCards(shown, event.seat, -1), tiles: { ...shown.tiles, [event.cell]: event.shape } };
    case 'played':
      return afterAction(withCards(shown, event.seat, -1), event);
    case 'discarded':
      return withCards(shown, event.seat, -event.count);
    case 'drew':
      return { ...withCards(shown, event.seat, event.count), pileSize: shown.pileSize - event.count };
    case 'tool-added':
      return { ...shown, tools: changed(shown.tools, event.seat, (cards) => [...cards, event.card]) };
    case 'tool-removed':
      return {
        ...shown,
        tools: changed(shown.tools, event.seat, (cards) => cards.filter((card) => card !== event.card)),
      };
    case 'collapsed':
      return {
        ...shown,
        tiles: Object.fromEntries(Object.entries(shown.tiles).filter(([cell]) => cell !== event.cell)),
      };
    case 'goal-revealed': {
      const { cell, shape, goal } = event;
      return { ...shown, tiles: { ...shown.tiles, [cell]: shape }, goals: { ...shown.goals, [cell]: goal } };
    }
    case 'round-ended':
      return { ...shown, results: final.results.slice(0, event.round) };
    case 'round-began':
      return dealt(shown, event.round, final);
    default:
      return shown;
  }
}
