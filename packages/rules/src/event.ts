import type { Seat, Viewer } from './seat.ts';

/** An event with its audience. `'all'` includes spectators. */
export interface Addressed<Event> {
  readonly to: 'all' | readonly Seat[];
  readonly event: Event;
}

export function toAll<Event>(event: Event): Addressed<Event> {
  return { to: 'all', event };
}

export function toSeat<Event>(seat: Seat, event: Event): Addressed<Event> {
  return { to: [seat], event };
}

export function eventsFor<Event>(events: readonly Addressed<Event>[], viewer: Viewer): Event[] {
  return events
    .filter(({ to }) => to === 'all' || (viewer !== 'spectator' && to.includes(viewer)))
    .map(({ event }) => event);
}
