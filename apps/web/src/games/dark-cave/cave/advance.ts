import type { Seat } from '@foolsgold/rules';
import type { Dwarf, Event, Shared } from '@foolsgold/rules/dark-cave';
import { type Cell, cellOf, makeSpace, parseShape } from '@foolsgold/rules/tunnels';

function without<Value>(record: Readonly<Record<string, Value>>, key: string): Record<string, Value> {
  return Object.fromEntries(Object.entries(record).filter(([other]) => other !== key));
}

function withDwarf(shown: Shared, seat: Seat, change: (dwarf: Dwarf) => Partial<Dwarf>): Shared {
  const dwarfs = shown.dwarfs.map((dwarf, index) => (index === seat ? { ...dwarf, ...change(dwarf) } : dwarf));
  return { ...shown, dwarfs };
}

function withCards(shown: Shared, seat: Seat, more: number): Shared {
  const handSizes = shown.handSizes.map((size, index) => (index === seat ? Math.max(0, size + more) : size));
  return { ...shown, handSizes };
}

function withTile(shown: Shared, cell: Cell, text: string): Shared {
  const shape = parseShape(text);
  const veins = shape.spaces.flatMap(({ features }, index) =>
    features.includes('vein') ? [makeSpace(cell, shape, index)] : [],
  );
  return { ...shown, tiles: { ...shown.tiles, [cell]: text }, veins: [...shown.veins, ...veins] };
}

function lessAnAxe(shown: Shared, seat: Seat): Shared {
  return withDwarf(shown, seat, ({ tools }) => ({ tools: tools.filter((_, index) => index !== tools.indexOf('axe')) }));
}

function afterAction(shown: Shared, { seat, card, target }: Extract<Event, { type: 'played' }>): Shared {
  if (target.kind !== 'seat' || !['swap', 'boots', 'axe'].includes(card)) return shown;
  if (card !== 'swap') return withDwarf(shown, target.seat, ({ tools }) => ({ tools: [...tools, card] }));
  const gain = (shown.handSizes[target.seat] ?? 0) - (shown.handSizes[seat] ?? 0);
  return withCards(withCards(shown, seat, gain), target.seat, -gain);
}

/**
 * The table one event later, as far as it is drawn. The server sends only where a run of events ends,
 * and this gives the pictures on the way there.
 */
export function advance(shown: Shared, event: Event): Shared {
  switch (event.type) {
    case 'turn-began':
    case 'skipped':
      return { ...shown, turn: { ...shown.turn, seat: event.seat } };
    case 'stood-up':
    case 'paralysed':
      return withDwarf(shown, event.seat, () => ({ paralysed: event.type === 'paralysed' }));
    case 'laid':
      return withTile(withCards(shown, event.seat, -1), event.cell, event.shape);
    case 'played':
      return afterAction(withCards(shown, event.seat, -1), event);
    case 'discarded':
      return withCards(shown, event.seat, -event.count);
    case 'lost-card':
      return withCards(shown, event.seat, -1);
    case 'drew':
      return {
        ...withCards(shown, event.seat, event.count),
        pile: { ...shown.pile, size: shown.pile.size - event.count },
      };
    case 'collapsed': {
      const veins = shown.veins.filter((space) => cellOf(space) !== event.cell);
      return { ...shown, tiles: without(shown.tiles, event.cell), veins };
    }
    case 'web': {
      const { border, strength, how, seat } = event;
      const owner = shown.webs[border]?.owner ?? seat;
      const webs = strength > 0 ? { ...shown.webs, [border]: { owner, strength } } : without(shown.webs, border);
      return { ...(how === 'cut' ? lessAnAxe(shown, seat) : shown), webs };
    }
    case 'stepped':
    case 'carried':
      return withDwarf(shown, event.seat, () => ({ space: event.to }));
    case 'goal-revealed':
      return { ...withTile(shown, event.cell, event.shape), goals: { ...shown.goals, [event.cell]: event.goal } };
    case 'lost-gold':
      return withDwarf(shown, event.seat, ({ gold }) => ({ gold: gold - 1 }));
    case 'gained-gold':
      return withDwarf(shown, event.seat, ({ gold }) => ({ gold: gold + 1 }));
    case 'took-gold': {
      const veins = shown.veins.filter((space) => space !== event.space);
      return { ...withDwarf(shown, event.seat, ({ gold }) => ({ gold: gold + 1 })), veins };
    }
    case 'role-shown':
      return withDwarf(shown, event.seat, () => ({ role: event.role }));
    case 'escaped':
      return { ...withDwarf(shown, event.seat, () => ({ space: null })), escaped: [...shown.escaped, event.seat] };
    case 'summoned':
    case 'taken-over':
      return {
        ...shown,
        creatures: { ...shown.creatures, [event.creature]: { owner: event.seat, space: event.space } },
      };
    case 'creature-stepped': {
      const owner = shown.creatures[event.creature]?.owner ?? shown.turn.seat;
      return { ...shown, creatures: { ...shown.creatures, [event.creature]: { owner, space: event.to } } };
    }
    case 'creature-left':
      return { ...shown, creatures: without(shown.creatures, event.creature) };
    case 'defended':
      return { ...lessAnAxe(shown, event.seat), creatures: without(shown.creatures, event.creature) };
    default:
      return shown;
  }
}
