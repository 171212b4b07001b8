import type { Event } from './event-types.ts';

/** The cards that were discarded, oldest first, with `null` for one that was not shown to all. */
class Discards {
  cards: (string | null)[] = [];
  /** This round's cards, by the blow's id. */
  readonly #table = new Map<number, string | null>();
  /** The risen throw cards away uncounted whenever they draw. */
  #areRisenDrawing = false;

  follow(event: Event): void {
    switch (event.type) {
      case 'set':
        return void this.#table.set(event.blow, null);
      case 'revealed':
        return void this.#table.set(event.blow.id, event.blow.face === 'up' ? event.blow.card : null);
      case 'discarded':
        return void this.cards.push(null);
      case 'used':
        return void this.cards.push(event.item);
      case 'cancelled':
      case 'resolved': {
        const { card, face, aim } = event.action;
        this.cards.push(face === 'up' ? card : null);
        if (event.type === 'resolved' && card === 'jostle' && this.#table.delete(aim.blows?.[0] ?? -1))
          this.cards.push(null);
        return;
      }
      case 'stirred':
        // The stone takes a card back, and which one is not worth following.
        if (event.cause === 'echo-stone') this.cards = [];
        return;
      case 'died':
        // A whole hand goes, and no event says how many cards that is.
        this.cards = [];
        return;
      case 'appeared':
        this.#areRisenDrawing ||= event.creatures.some(({ seat }) => seat !== null);
        return;
      case 'round':
      case 'cleared':
        this.cards.push(...this.#table.values());
        this.#table.clear();
        if (this.#areRisenDrawing) this.cards = [];
        this.#areRisenDrawing &&= event.type === 'round';
        return;
      default:
    }
  }

  latest(count: number): string[] {
    return this.#areRisenDrawing || count <= 0 ? [] : this.cards.slice(-count).filter((card) => card !== null);
  }
}

/**
 * The cards that everyone has seen go to the discards, and that lie there still. No event tells of a shuffle, but it
 * takes all the discards, so those that lie there now are the last `count` to have gone.
 */
export function knownDiscards(events: readonly Event[], count: number): string[] {
  const discards = new Discards();
  for (const event of events) discards.follow(event);
  return discards.latest(count);
}

/** The events and relics that have left the box. */
export function drawnFromBox(events: readonly Event[]): string[] {
  const drawn = events.filter((event) => event.type === 'event');
  return drawn.flatMap(({ id, relic }) => (relic === null ? [id] : [id, relic]));
}
