import type { News } from '@foolsgold/protocol/server';
import { eventsFor } from '@foolsgold/rules';
import { shownClaims } from './sides.ts';
import { seatOf, type TableState } from './state.ts';

/** How far one socket has been told of the lists that only grow: events, claims and chat. */
export class Feed {
  readonly #person: number;
  /** Whose eyes on which match. When that changes, the lists start again. */
  #eyes: string | undefined;
  /** Counts everyone's events, and so is never sent. */
  #read = 0;
  #told = 0;
  #claims = 0;
  #judged = false;
  #line = 0;

  constructor(person: number) {
    this.#person = person;
  }

  /** What is new since the last call, with no field for a list in which this person has nothing new. */
  catchUp(state: TableState): News {
    const chat = state.chat.filter(({ id }) => id > this.#line);
    this.#line = chat.at(-1)?.id ?? this.#line;
    return { ...this.#ofMatch(state), ...(chat.length > 0 && { chat }) };
  }

  #ofMatch({ record, live }: TableState): News {
    if (!live) return {};
    const viewer = seatOf(record, this.#person) ?? 'spectator';
    const eyes = `${live.id}/${viewer}`;
    const isFresh = eyes !== this.#eyes;
    const isJudged = live.result !== null;
    if (isFresh) this.#read = this.#told = 0;
    if (isFresh || isJudged !== this.#judged) this.#claims = 0;

    const events = { from: this.#told, items: eventsFor(live.events.slice(this.#read), viewer) };
    const claims = { from: this.#claims, items: shownClaims(live, this.#claims) };
    this.#eyes = eyes;
    this.#judged = isJudged;
    this.#read = live.events.length;
    this.#told += events.items.length;
    this.#claims = live.claims.length;
    return { ...((isFresh || events.items.length > 0) && { events }), ...(claims.items.length > 0 && { claims }) };
  }
}
