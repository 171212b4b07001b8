/** The event just before or after one, for a sentence that tells of both. */
export function eventBeside<Event>(
  event: Event,
  side: -1 | 1,
  scene: { readonly events: readonly Event[] },
): Event | undefined {
  const index = scene.events.lastIndexOf(event);
  return index < 0 ? undefined : scene.events[index + side];
}
