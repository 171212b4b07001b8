import type { Seat } from '@foolsgold/rules';
import type { Event, Field } from '@foolsgold/rules/reactor';
import { type Blow, blowOf } from './blows.ts';

/** An event that a player will want to look up later. */
export interface Happening {
  readonly event: Event & { readonly seat: Seat };
  readonly round: number;
  /** Counts the turns that had begun. */
  readonly turn: number;
  /** For an attack. */
  readonly blow?: Blow;
}

/** A hit's loss is told with its attack, and a scan's find with the reveal. */
function isNotable(event: Event): event is Happening['event'] {
  if (event.type === 'harmed') return event.by !== 'attack';
  if (event.type === 'scanned') return !event.found;
  return ['revealed', 'caught', 'attacked', 'detonated', 'alarmed', 'returned', 'fell'].includes(event.type);
}

export function happeningsOf(field: Field, events: readonly Event[]): Happening[] {
  // A scenario begins in the middle of a turn.
  let round = events.find((event) => event.type === 'turn-began')?.round ?? field.round;
  let turn = 0;
  return events.flatMap((event, index): Happening[] => {
    if (event.type === 'turn-began') [round, turn] = [event.round, turn + 1];
    if (!isNotable(event)) return [];
    const blow = event.type === 'attacked' && { blow: blowOf(field.content, event, events.slice(index + 1)) };
    return [{ event, round, turn, ...blow }];
  });
}

/** Who was hit, hurt or found, if anyone was. */
export function suffererOf({ event, blow }: Happening): Seat | undefined {
  if (blow) return blow.lost === 0 ? undefined : blow.attack.target;
  return event.type === 'harmed' || event.type === 'revealed' || event.type === 'caught' ? event.seat : undefined;
}

/** What there is room for on the board. */
export interface News {
  /** The latest attack, scan or blast, or whatever else happened last. */
  readonly main: Happening;
  /** A reveal in the same turn as `main`, or in the one before. */
  readonly reveal: Happening | undefined;
  /** If `main` is an attack: all of that turn on the same target. */
  readonly blows: readonly Blow[];
}

function isHeadline({ event }: Happening): boolean {
  if (event.type === 'harmed') return event.by === 'shockwave';
  return ['revealed', 'caught', 'attacked', 'scanned', 'detonated'].includes(event.type);
}

export function newsOf(happenings: readonly Happening[], viewer: Seat | null): News | undefined {
  const headlines = happenings.filter(isHeadline);
  const latest = headlines.at(-1);
  if (!latest) return undefined;
  // Of a blast, the viewer's own loss matters most.
  const ownLoss = ({ event, turn }: Happening): boolean =>
    latest.event.type === 'harmed' && turn === latest.turn && event.type === 'harmed' && event.seat === viewer;
  const main = headlines.findLast(ownLoss) ?? latest;
  const reveal = headlines.findLast(({ event, turn }) => event.type === 'revealed' && turn >= main.turn - 1);
  const blows = headlines.flatMap(({ blow, turn }) =>
    blow && turn === main.turn && blow.attack.target === main.blow?.attack.target ? [blow] : [],
  );
  return { main, reveal: reveal === main ? undefined : reveal, blows };
}
