import { isSameEvent, type Story } from '../../../stage/playback.ts';

/** The event just before or after one, for a sentence that tells of both. */
export function eventBeside<Event>(event: Event, side: -1 | 1, scene: Omit<Story<Event>, 'id'>): Event | undefined {
  const events = scene.early ? [...scene.events, ...scene.early] : scene.events;
  let index = events.lastIndexOf(event);
  // A caption may hold an event that was shown early, of which the scene now has the server's copy.
  if (index < 0) index = events.findLastIndex((told) => isSameEvent(told, event));
  return index < 0 ? undefined : events[index + side];
}
